package dev.vkglue.processor.pipelines;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vkglue.processor.Scratch;
import dev.vkglue.processor.random.Glslang;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.stream.Stream;

/** SPIR-V made and read by glslang and SPIRV-Tools, apart from the code under test. */
final class SpirvTools {
  private SpirvTools() {}

  static byte[] compile(String fileName, String glsl, String... options) {
    return make(
        fileName,
        "#version 460\n" + glsl,
        Stream.concat(Stream.of("glslangValidator", "-V"), Stream.of(options)));
  }

  static byte[] assemble(String assembly) {
    return make("a.txt", assembly, Stream.of("spirv-as", "--target-env", "spv1.3"));
  }

  /** The text of a module, which must be valid for Vulkan. */
  static String disassemble(byte[] spirv) {
    try (Scratch folder = new Scratch()) {
      folder.write("a.spv", spirv);
      Glslang.run(folder, "spirv-val", "--target-env", "vulkan1.3", "a.spv");
      return Glslang.run(folder, "spirv-dis", "a.spv");
    }
  }

  private static byte[] make(String fileName, String text, Stream<String> tool) {
    try (Scratch folder = new Scratch()) {
      folder.write(fileName, text.getBytes(UTF_8));
      Glslang.run(
          folder, Stream.concat(tool, Stream.of(fileName, "-o", "a.spv")).toArray(String[]::new));
      return Files.readAllBytes(folder.path().resolve("a.spv"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
