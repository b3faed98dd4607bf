package dev.vkglue.processor.check;

import java.util.Locale;
import java.util.regex.Pattern;

/** What a name in a shader means, once the habits of people and compilers are taken off. */
final class ShaderNames {
  private static final Pattern VARYING_PREFIX =
      Pattern.compile(
          "^(?:(?:in|out)\\.var\\.|.*\\.|(?i:in|out|a|i|v|vs|attr|frag)_|(?:in|out|a|i|v|frag)(?=[A-Z]))");
  private static final Pattern TYPE_DECORATION =
      Pattern.compile(
          "^type[._]((RW)?StructuredBuffer[._]|(Push)?Constant(Buffer)?[._])?|^SLANG_ParameterGroup_|_(std140|std430|natural|scalar)$");

  private ShaderNames() {}

  /** An input or output without its prefix, and a semantic without the index 0. */
  static String bare(String varying) {
    String name = VARYING_PREFIX.matcher(varying).replaceFirst("");
    return varying.contains(".var.") ? name.replaceFirst("(?<!\\d)0$", "") : name;
  }

  /** The form in which the names of inputs and outputs are compared. */
  static String varyingKey(String varying) {
    return bare(varying).replace("_", "").toLowerCase(Locale.ROOT);
  }

  /** The form in which member paths are compared. */
  static String pathKey(String path) {
    return path.replace("[0]", "").toLowerCase(Locale.ROOT);
  }

  /** A struct's name as its author wrote it. */
  static String typeName(String name) {
    return TYPE_DECORATION.matcher(name).replaceAll("");
  }
}
