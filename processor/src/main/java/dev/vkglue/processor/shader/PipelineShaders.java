package dev.vkglue.processor.shader;

import dev.vkglue.processor.diag.Message;
import dev.vkglue.processor.diag.Problem;
import dev.vkglue.processor.model.GlslInclude;
import dev.vkglue.processor.model.PipelineModel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Compiles the shaders of pipelines. Closing it ends the child JVM, if one was started. */
public final class PipelineShaders implements AutoCloseable {
  private final WorkerProcess compiler = new WorkerProcess();
  private final boolean debug;
  private final ExecutorService thread = Executors.newSingleThreadExecutor();

  /**
   * Those of a pipeline's shaders that compiled, in the order of their stages, and all problems.
   */
  public record Outcome(List<CompiledShader> compiled, List<Problem> problems) {}

  public PipelineShaders(boolean debug) {
    this.debug = debug;
  }

  /** Starts the compiler, so that it loads while other work is done. */
  public void warmUp() {
    compiler.warmUp();
  }

  /**
   * Compiles a pipeline's shaders while javac's own thread goes on.
   *
   * @param sought is told of each place, on the compiling thread, before a file is looked for there
   */
  public CompletableFuture<Outcome> start(
      PipelineModel pipeline,
      List<Path> roots,
      Map<String, Supplier<GlslInclude>> generated,
      Consumer<Path> sought) {
    return CompletableFuture.supplyAsync(
        () -> compile(pipeline, new ShaderFiles(roots, sought), generated), thread);
  }

  private Outcome compile(
      PipelineModel pipeline, ShaderFiles files, Map<String, Supplier<GlslInclude>> generated) {
    List<CompiledShader> compiled = new ArrayList<>();
    List<Problem> problems = new ArrayList<>();
    for (String name : pipeline.shaders()) {
      IncludeResolver includes = new IncludeResolver(files, pipeline.site(), generated);
      try {
        CompiledShader shader =
            compiler.compile(job(pipeline, ShaderName.parse(name), files), includes);
        if (!shader.warnings().isBlank()) {
          problems.add(
              Message.SHADER_WARNING.on(
                  pipeline.site(), files.withWholePaths(shader.warnings().strip())));
        }
        compiled.add(shader);
      } catch (ShaderFault fault) {
        problems.add(
            includes.problem().orElseGet(() -> fault.on(pipeline.site(), files::withWholePaths)));
      }
    }
    compiled.sort(Comparator.comparing(CompiledShader::stage));
    return new Outcome(compiled, problems);
  }

  private ShaderCompiler.Job job(PipelineModel pipeline, ShaderName name, ShaderFiles files) {
    String path = ShaderFiles.resolve(pipeline.name().packageName().replace('.', '/'), name.path());
    byte[] content =
        files.read(path).orElseThrow(() -> files.missing(name.path(), List.of(path), List.of()));
    return new ShaderCompiler.Job(name.at(path), content, pipeline.defines(), debug);
  }

  @Override
  public void close() {
    thread.shutdownNow();
    compiler.close();
  }
}
