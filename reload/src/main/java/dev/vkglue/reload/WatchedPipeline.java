package dev.vkglue.reload;

import static java.util.Objects.requireNonNull;

import dev.vkglue.processor.shader.PipelineShaders;
import dev.vkglue.runtime.pipeline.PipelineDescription;
import dev.vkglue.runtime.pipeline.ReloadablePipeline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One pipeline interface: the files that its shaders read, and all that was built from it. */
final class WatchedPipeline {
  private final Class<?> glue;
  private final List<Path> statedRoots;
  private final Supplier<PipelineShaders> compiler;
  private final List<ReloadablePipeline> instances = new ArrayList<>();
  private final ShaderStamps stamps = new ShaderStamps();
  private @Nullable PipelineSource source;
  private @Nullable DescriptionLoader loader;
  private @Nullable PipelineDescription newest;
  private boolean begun;

  WatchedPipeline(Class<?> glue, List<Path> statedRoots, Supplier<PipelineShaders> compiler) {
    this.glue = glue;
    this.statedRoots = statedRoots;
    this.compiler = compiler;
  }

  /** One that is built after an edit starts with the build's shaders, so it catches up. */
  void add(ReloadablePipeline instance) {
    instances.add(instance);
    PipelineDescription description = newest;
    if (description != null) {
      update(instance, description);
    }
  }

  void poll() {
    instances.removeIf(ReloadablePipeline::isClosed);
    try {
      if (!begun) {
        begun = true;
        source = PipelineSource.of(glue, statedRoots);
        loader = new DescriptionLoader(glue, source.javac());
        // This finds the files and warms javac, and picks up what was saved since the build.
        reload(false);
      } else if (stamps.haveSettledAfterChange()) {
        reload(true);
      }
    } catch (RuntimeException e) {
      refuse(e);
    }
  }

  private void reload(boolean saved) {
    Recheck check = new Recheck(requireNonNull(source), compiler.get(), stamps);
    Optional<Recheck.Passed> passed = check.run();
    if (saved || passed.isEmpty()) {
      check.messages().forEach(System.err::println);
    }
    if (passed.isEmpty()) {
      System.err.println("vkglue: " + name() + " keeps its old shaders.");
      return;
    }
    PipelineDescription description = requireNonNull(loader).load(passed.get());
    newest = description;
    if (instances.stream().filter(instance -> update(instance, description)).count() > 0) {
      System.err.println("vkglue: reloaded " + name() + ".");
    }
  }

  private boolean update(ReloadablePipeline instance, PipelineDescription description) {
    try {
      if (instance.runs(description)) {
        return false;
      }
      instance.replace(description);
      return true;
    } catch (RuntimeException e) {
      if (!instance.isClosed()) {
        refuse(e);
      }
      return false;
    }
  }

  private void refuse(RuntimeException cause) {
    System.err.println(
        "vkglue: "
            + name()
            + " keeps its old shaders. "
            + Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
  }

  private String name() {
    return PipelineSource.interfaceOf(glue).getSimpleName();
  }
}
