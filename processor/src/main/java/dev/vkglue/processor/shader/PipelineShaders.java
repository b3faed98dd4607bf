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
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Compiles the shaders of pipelines. Closing it ends the child JVM, if one was started. */
public final class PipelineShaders implements AutoCloseable {
  private final WorkerProcess compiler = new WorkerProcess();
  private final boolean debug;
  private final Consumer<Problem> problems;

  public PipelineShaders(boolean debug, Consumer<Problem> problems) {
    this.debug = debug;
    this.problems = problems;
  }

  /** Starts the compiler, so that it loads while other work is done. */
  public void warmUp() {
    compiler.warmUp();
  }

  /** Those of a pipeline's shaders that compile. The others are reported. */
  public List<CompiledShader> compile(
      PipelineModel pipeline, List<Path> roots, Map<String, Supplier<GlslInclude>> generated) {
    List<CompiledShader> compiled = new ArrayList<>();
    for (String name : pipeline.shaders()) {
      ShaderFiles files = new ShaderFiles(roots);
      IncludeResolver includes = new IncludeResolver(files, pipeline.site(), generated);
      try {
        CompiledShader shader =
            compiler.compile(job(pipeline, ShaderName.parse(name), files), includes);
        if (!shader.warnings().isBlank()) {
          problems.accept(
              Message.SHADER_WARNING.on(
                  pipeline.site(), files.withWholePaths(shader.warnings().strip())));
        }
        compiled.add(shader);
      } catch (ShaderFault fault) {
        problems.accept(
            includes.problem().orElseGet(() -> fault.on(pipeline.site(), files::withWholePaths)));
      }
    }
    compiled.sort(Comparator.comparing(CompiledShader::stage));
    return compiled;
  }

  private ShaderCompiler.Job job(PipelineModel pipeline, ShaderName name, ShaderFiles files) {
    String path = ShaderFiles.resolve(pipeline.name().packageName().replace('.', '/'), name.path());
    byte[] content =
        files.read(path).orElseThrow(() -> files.missing(name.path(), List.of(path), List.of()));
    return new ShaderCompiler.Job(name.at(path), content, pipeline.defines(), debug);
  }

  @Override
  public void close() {
    compiler.close();
  }
}
