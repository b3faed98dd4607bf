package dev.vkglue.processor.shader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memCalloc;
import static org.lwjgl.system.MemoryUtil.memUTF8;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compilation_status_success;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_into_preprocessed_text;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_into_spv;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_add_macro_definition;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_initialize;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_release;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_generate_debug_info;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_hlsl_functionality1;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_hlsl_io_mapping;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_hlsl_offsets;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_include_callbacks;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_optimization_level;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_source_language;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_target_env;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_target_spirv;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compiler_initialize;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compute_shader;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_env_version_vulkan_1_3;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_fragment_shader;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_geometry_shader;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_optimization_level_performance;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_bytes;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_compilation_status;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_error_message;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_release;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_source_language_hlsl;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_spirv_version_1_5;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_target_env_vulkan;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_tess_control_shader;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_tess_evaluation_shader;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_vertex_shader;

import dev.vkglue.processor.diag.Message;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.shaderc.ShadercIncludeResolve;
import org.lwjgl.util.shaderc.ShadercIncludeResult;
import org.lwjgl.util.shaderc.ShadercIncludeResultRelease;

/** GLSL and HLSL to SPIR-V, by shaderc. */
final class SourceCompiler {
  @SuppressWarnings("ArrayRecordComponent")
  record Output(byte[] bytes, String warnings) {}

  /** What a compilation is for. */
  enum Purpose {
    /** Keeps names, unused inputs and HLSL's semantics. */
    CHECK,
    SHIP
  }

  private static final String OPTIMISER_FAILED =
      "shaderc: internal error: compilation succeeded but failed to optimize: ";

  private final long compiler = shaderc_compiler_initialize();

  Output compile(
      ShaderCompiler.Job job,
      Purpose purpose,
      Function<ShaderCompiler.Include, ShaderCompiler.Source> includes) {
    ShaderName name = job.name();
    String text = ShaderFiles.text(name.path(), job.content());
    List<ByteBuffer> memory = new ArrayList<>();
    long options = options(job, purpose, memory);
    try (ShadercIncludeResolve resolve =
            ShadercIncludeResolve.create(
                (user, requested, type, from, depth) ->
                    result(
                        includes.apply(
                            new ShaderCompiler.Include(memUTF8(requested), memUTF8(from))),
                        memory));
        ShadercIncludeResultRelease release =
            ShadercIncludeResultRelease.create((user, result) -> {})) {
      shaderc_compile_options_set_include_callbacks(options, resolve, release, NULL);
      int kind = kind(requireNonNull(name.stage()));
      ByteBuffer source = utf8(text, false, memory);
      ByteBuffer path = utf8(name.path(), true, memory);
      ByteBuffer entry = utf8(Objects.requireNonNullElse(name.entryPoint(), "main"), true, memory);
      if (name.language() == ShaderName.Language.HLSL) {
        // A macro or an include may hold any part of a declaration.
        Output expanded =
            output(
                name,
                shaderc_compile_into_preprocessed_text(
                    compiler, source, kind, path, entry, options));
        String whole = new String(expanded.bytes(), UTF_8);
        String repaired = HlslRepairs.repair(whole);
        if (!repaired.equals(whole)) {
          source = utf8(repaired, false, memory);
        }
      }
      return output(name, shaderc_compile_into_spv(compiler, source, kind, path, entry, options));
    } finally {
      shaderc_compile_options_release(options);
      memory.forEach(MemoryUtil::memFree);
    }
  }

  private static long options(ShaderCompiler.Job job, Purpose purpose, List<ByteBuffer> memory) {
    long options = shaderc_compile_options_initialize();
    shaderc_compile_options_set_target_env(
        options, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_3);
    // 1.6 adds nothing that is needed here, and older tools stumble on its LocalSizeId.
    shaderc_compile_options_set_target_spirv(options, shaderc_spirv_version_1_5);
    if (job.name().language() == ShaderName.Language.HLSL) {
      shaderc_compile_options_set_source_language(options, shaderc_source_language_hlsl);
      shaderc_compile_options_set_hlsl_io_mapping(options, true);
      shaderc_compile_options_set_hlsl_offsets(options, true);
      shaderc_compile_options_set_hlsl_functionality1(options, purpose == Purpose.CHECK);
    }
    if (purpose == Purpose.SHIP && !job.debug()) {
      shaderc_compile_options_set_optimization_level(
          options, shaderc_optimization_level_performance);
    } else if (purpose == Purpose.SHIP) {
      shaderc_compile_options_set_generate_debug_info(options);
    }
    job.defines()
        .forEach(
            (macro, value) ->
                shaderc_compile_options_add_macro_definition(
                    options, utf8(macro, false, memory), utf8(value, false, memory)));
    return options;
  }

  private static Output output(ShaderName name, long result) {
    try {
      String messages = Objects.requireNonNullElse(shaderc_result_get_error_message(result), "");
      if (shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
        // Each error's last line only says that glslang gave up.
        throw new ShaderFault(
            Message.SHADER_ERROR,
            messages
                .lines()
                .filter(line -> !line.contains("compilation terminated"))
                .map(
                    line ->
                        line.replace(
                            OPTIMISER_FAILED,
                            name.path() + ": error: it compiles to SPIR-V that is not valid: "))
                .collect(joining("\n"))
                .strip());
      }
      ByteBuffer bytes = requireNonNull(shaderc_result_get_bytes(result));
      byte[] copy = new byte[bytes.remaining()];
      bytes.get(copy);
      return new Output(copy, messages);
    } finally {
      shaderc_result_release(result);
    }
  }

  private static long result(ShaderCompiler.Source source, List<ByteBuffer> memory) {
    ByteBuffer struct = memCalloc(ShadercIncludeResult.SIZEOF);
    memory.add(struct);
    return new ShadercIncludeResult(struct)
        .source_name(utf8(source.path(), false, memory))
        .content(utf8(source.text(), false, memory))
        .address();
  }

  private static ByteBuffer utf8(String text, boolean terminated, List<ByteBuffer> memory) {
    ByteBuffer bytes = memUTF8(text, true);
    memory.add(bytes);
    return terminated ? bytes : bytes.slice(0, bytes.remaining() - 1);
  }

  private static int kind(Stage stage) {
    return switch (stage) {
      case VERTEX -> shaderc_vertex_shader;
      case TESSELLATION_CONTROL -> shaderc_tess_control_shader;
      case TESSELLATION_EVALUATION -> shaderc_tess_evaluation_shader;
      case GEOMETRY -> shaderc_geometry_shader;
      case FRAGMENT -> shaderc_fragment_shader;
      case COMPUTE -> shaderc_compute_shader;
    };
  }
}
