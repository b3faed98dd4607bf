package dev.vkglue.processor.shader;

import java.util.regex.Pattern;

/** Steers preprocessed HLSL around the faults of glslang's front end. Lines keep their numbers. */
final class HlslRepairs {
  /** A declaration of push constants, and the register that ends it. */
  private static final Pattern ROOT_CONSTANTS =
      Pattern.compile("(\\bpush_constant\\s*[\\])][^;{]*?):\\s*register\\s*\\([^)]*\\)");

  /** The space ahead of the bracket, the type, the name, and any register. */
  private static final Pattern CONSTANT_BUFFER =
      Pattern.compile("\\bConstantBuffer(\\s*)<\\s*(\\w+)\\s*>\\s*(\\w+)(\\s*(?::[^;{]*)?);");

  private static final String PUSH = "(\\[\\s*\\[\\s*vk\\s*::\\s*push_constant\\s*]\\s*])";

  /** The attribute, the space behind it, the type, and the name. */
  private static final Pattern PUSHED_VARIABLE =
      Pattern.compile(PUSH + "(\\s*)(\\w+)\\s+(\\w+)\\s*;");

  /** The attribute, a struct's declaration, its name, and the variable's. */
  private static final Pattern PUSHED_STRUCT =
      Pattern.compile(PUSH + "(\\s*struct\\s+(\\w+)\\s*\\{[^{}]*})\\s*(\\w+)\\s*;");

  private HlslRepairs() {}

  static String repair(String hlsl) {
    // glslang gives push constants the binding of their register, which Vulkan forbids.
    String unbound = ROOT_CONSTANTS.matcher(hlsl).replaceAll("$1");
    // It takes a variable that is no buffer for a plain uniform, whatever its attribute says.
    String split = PUSHED_STRUCT.matcher(unbound).replaceAll("$2; $1 $3 $4;");
    String blocks = PUSHED_VARIABLE.matcher(split).replaceAll("$1$2 cbuffer $4 { $3 $4; };");
    // It drops row_major from the members of a ConstantBuffer<T>, but not of a T in a cbuffer.
    return hlsl.contains("row_major")
        ? CONSTANT_BUFFER.matcher(blocks).replaceAll("cbuffer$1 $3$4 { $2 $3; };")
        : blocks;
  }
}
