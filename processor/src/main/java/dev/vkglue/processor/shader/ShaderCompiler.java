package dev.vkglue.processor.shader;

import java.io.Serializable;
import java.util.Map;
import java.util.function.Function;

/** Turns one shader into SPIR-V and an interface. */
interface ShaderCompiler {
  /**
   * A shader to compile.
   *
   * @param debug whether to keep debug information, and not to optimise
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Job(ShaderName name, byte[] content, Map<String, String> defines, boolean debug)
      implements Serializable {}

  /** An {@code #include} of {@code name} in the file {@code from}. */
  record Include(String name, String from) implements Serializable {}

  /** The answer to an include; an empty path refuses it. */
  record Source(String path, String text) implements Serializable {}

  /**
   * Compiles a shader, and asks for each file that it includes.
   *
   * @throws ShaderFault if the shader is wrong
   */
  CompiledShader compile(Job job, Function<Include, Source> includes);
}
