package dev.vkglue.processor.shader;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vkglue.processor.diag.Message;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** The child JVM's program: it compiles each job that arrives, until its input ends. */
final class ShaderWorker implements ShaderCompiler {
  private final SourceCompiler sources = new SourceCompiler();

  public static void main(String[] args) throws IOException {
    Channel channel =
        new Channel(System.in, new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    System.setOut(System.err);
    ShaderWorker worker = new ShaderWorker();
    worker.warmUp();
    while (true) {
      Job job = (Job) channel.receive();
      try {
        channel.send(worker.compile(job, include -> ask(channel, include)));
      } catch (ShaderFault fault) {
        channel.send(fault);
      }
    }
  }

  /** glslang builds its tables for the first shader; that can happen before javac has one. */
  private void warmUp() {
    byte[] empty = "#version 450\nvoid main() {}".getBytes(UTF_8);
    compile(
        new Job(ShaderName.parse("first.vert"), empty, Map.of(), true),
        include -> new Source("", ""));
  }

  private static Source ask(Channel channel, Include include) {
    try {
      return (Source) channel.ask(include);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public CompiledShader compile(Job job, Function<Include, Source> includes) {
    ShaderName name = job.name();
    if (name.language() == ShaderName.Language.SPIRV) {
      Validator.validate(name.path(), job.content());
      ShaderInterface found = Reflector.reflect(name, job.content());
      return new CompiledShader(name.path(), job.content(), found, found, "");
    }
    // Optimising strips names and unused inputs, so the check gets a compilation of its own.
    SourceCompiler.Output plain = sources.compile(job, SourceCompiler.Purpose.CHECK, includes);
    // glslang only warns of this, and makes an entry point that does nothing.
    if (plain.warnings().contains("Entry point not found")) {
      throw new ShaderFault(
          Message.SHADER_ERROR,
          name.path()
              + ": error: it has no function "
              + Objects.requireNonNullElse(name.entryPoint(), "main")
              + " to be the entry point. Name one behind a #.");
    }
    ShaderInterface declared = Reflector.reflect(name, plain.bytes());
    byte[] shipped = sources.compile(job, SourceCompiler.Purpose.SHIP, includes).bytes();
    if (job.debug()) {
      Validator.validate(name.path(), shipped);
    }
    return new CompiledShader(
        name.path(), shipped, declared, Reflector.reflect(name, shipped), plain.warnings());
  }
}
