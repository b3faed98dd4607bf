package dev.vkglue.processor.diag;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;

/**
 * The catalogue of messages. Each has a cause and a fix, which draw on the same numbered arguments;
 * its tag is its name in upper camel case, and docs/errors.md has an entry for it.
 */
public enum Message {
  // Records.
  NOT_A_RECORD("%1$s is not a record, so it cannot be @%2$s.", "Declare it as a record."),
  GENERIC_TYPE("%1$s has type parameters, and GPU code has none.", "Remove them."),
  INACCESSIBLE(
      "Generated code in %2$s cannot reach %1$s.", "Make it, and each class around it, %3$s."),
  EMPTY_RECORD("%1$s has no components, and shaders have no empty struct.", "Give it a component."),
  RECURSIVE_RECORD(
      "%1$s holds a %2$s within a %2$s, which would never end.",
      "Hold an index or an Address<%2$s> instead."),
  UNSUPPORTED_TYPE("%1$s is a %2$s, which shaders have no form of.", "Use %3$s."),
  MISSING_TYPE(
      "%1$s refers to a type or constant that does not exist, and no processor generated it.",
      "Import it, or add the dependency or processor that provides it."),
  MISPLACED_ANNOTATION("@%2$s has no meaning on %1$s.", "Remove it: it is for %3$s."),
  BAD_LENGTH(
      "%1$s %2$s.",
      "Give @Length one positive length for each dimension. Only the last component of a record that is just @Storage may leave out its outermost."),
  BAD_OFFSET("%1$s cannot lie at byte %2$s: %3$s.", "The next offset that it can take is %4$s."),
  BAD_SIZE("%1$s cannot take %2$s bytes.", "%3$s."),
  BAD_NUMBER("%1$s cannot have %2$s %3$s.", "Use a number from 0 to %4$s."),
  NUMBER_CLASH("%1$s and %2$s both take %3$s.", "Renumber one of them with @%4$s."),
  PACKING_CONFLICT(
      "%1$s is stated to be both %2$s and %3$s, but a record has one layout.",
      "State one packing, or use two records."),
  TOO_LARGE("%1$s is past the limit of %2$s.", "%3$s."),
  NAME_CLASH(
      "%1$s needs the name %2$s for its generated class, and that is taken.",
      "Rename one of the two."),
  // Pipelines.
  NOT_AN_INTERFACE(
      "%1$s cannot be a pipeline: %2$s.",
      "Put one of @GraphicsPipeline and @ComputePipeline on an interface that is not sealed."),
  BAD_METHOD("%1$s cannot record a call: %2$s.", "Declare it as: void %3$s, ...)."),
  BAD_PARAMETER("%1$s %2$s.", "%3$s."),
  NO_COUNT("%1$s does not say how much to %2$s.", "Add a parameter: %3$s."),
  METHODS_DIFFER(
      "%1$s and %2$s feed the shaders different inputs.",
      "Give both the same streams, resources and push constants, in the same order."),
  MISSING_GLUE(
      "%1$s was compiled without the vkglue processor, so %2$s does not exist.",
      "Run the processor in the module that declares it."),
  BAD_DEFINE(
      "\"%1$s\" is not a macro definition.", "Write \"NAME\" or \"NAME=value\", on one line."),
  // Shader files.
  BAD_SHADER_NAME(
      "The shader name \"%1$s\" %2$s.",
      "Write it like a.vert, a.frag.glsl, a.spv, a.spv#entry, frag:a.glsl or vert:a.hlsl#mainVS."),
  MISSING_SHADER("%1$s was not found. It was sought in:%2$s", "%3$s"),
  UNREADABLE_SHADER("%1$s cannot be read: %2$s.", "Save it as %3$s."),
  SHADER_ERROR("%1$s", "Mend the shader."),
  SHADER_WARNING(false, "%1$s", "Mend the shader, or leave it if it is meant."),
  INCLUDE_CYCLE(
      "Includes are nested more than %1$s deep: %2$s.",
      "Break the cycle, or guard the files with #ifndef."),
  NOT_INCLUDABLE("%1$s cannot be generated: %2$s.", "%3$s."),
  BAD_SPIRV(
      "%1$s is not valid SPIR-V for Vulkan: %2$s",
      "Compile it again, and copy it as a binary file: Maven's resource filtering garbles one."),
  BAD_ENTRY_POINT("%1$s %2$s. Its entry points are: %3$s.", "Name one of them behind a #."),
  BAD_STAGES(
      "%1$s %2$s.",
      "A compute pipeline has one compute shader. A graphics pipeline has a vertex shader and at most one of each other stage, tessellation's two together."),
  COMPILER_FAILED("The shader compiler %2$s on %1$s.", "%3$s."),
  CANNOT_WRITE(
      "%1$s cannot be written: %2$s.", "Check that the build folder is writable and has room."),
  // The check.
  LAYOUT_MISMATCH("%1$s.", "%2$s."),
  UNCHECKED_LENGTH(
      false,
      "%1$s sizes %2$s by an expression of specialization constants, so its length is not checked.",
      "Size it by one constant."),
  MISSING_INPUT("%1$s uses %2$s, which %3$s does not give it.", "Add:\n%4$s"),
  UNSUPPORTED_INPUT("%1$s uses %2$s, which vkglue cannot feed.", "Use %3$s."),
  ATTRIBUTE_MISMATCH("%1$s gives %2$s at location %3$s, but %4$s reads %5$s there.", "%6$s."),
  COMPONENT_COUNT(
      false, "%1$s has %2$s components, but %3$s reads %4$s.", "Use the same count on both sides."),
  MISPLACED_NAME(
      "%1$s is at %2$s, but %3$s has %4$s at %5$s.",
      "Give both the same number. If they are different things, rename one."),
  RESOURCE_MISMATCH(
      "%1$s is %2$s, but %3$s uses %4$s at %5$s.", "Change the shader, or declare:\n%6$s"),
  UNUSED_INPUT(false, "No shader of %2$s uses %1$s.", "Remove it, or use it."),
  STAGE_MISMATCH(
      "%1$s reads %2$s at location %3$s, but %4$s writes %5$s there.",
      "Declare the same type at the same location in both."),
  CONSTANT_MISMATCH(
      "%1$s is %2$s, but constant %3$s of %4$s is %5$s.", "Use the same type on both sides.");

  private final boolean error;
  private final String format;

  Message(String cause, String fix) {
    this(true, cause, fix);
  }

  Message(boolean error, String cause, String fix) {
    this.error = error;
    this.format = cause + "\n" + fix;
  }

  public boolean isError() {
    return error;
  }

  /** The stable name that a message starts with, such as {@code LayoutMismatch}. */
  public String tag() {
    return Arrays.stream(name().split("_"))
        .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
        .collect(joining());
  }

  /** The problem of this kind on an element. */
  public Problem on(Site site, Object... arguments) {
    return new Problem(site, this, "[vkglue:" + tag() + "] " + format.formatted(arguments));
  }
}
