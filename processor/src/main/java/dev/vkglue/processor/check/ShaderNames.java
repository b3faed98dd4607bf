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

  private static final Pattern MEMBER_PREFIX =
      Pattern.compile("(?<=^|\\.)(?:[ugm]_|[ug](?=[A-Z]))");
  private static final Pattern FILLER =
      Pattern.compile("(?:.*\\.)?(?:pad|padding|unused|reserved|dummy)\\d*");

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

  /**
   * The form in which a shader's member is taken for a component: {@code u_light_pos} is {@code
   * lightPos}.
   */
  static String memberKey(String path) {
    return pathKey(MEMBER_PREFIX.matcher(path).replaceAll("")).replace("_", "");
  }

  /** Whether a member's key only says that it fills a gap. */
  static boolean isFiller(String key) {
    return FILLER.matcher(key).matches();
  }

  /** A struct's name as its author wrote it. */
  static String typeName(String name) {
    return TYPE_DECORATION.matcher(name).replaceAll("");
  }
}
