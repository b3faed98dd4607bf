package dev.vkglue.reload;

import dev.vkglue.processor.shader.PipelineShaders;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.pipeline.ReloadablePipeline;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * Rebuilds a pipeline when one of its shaders, or a file that they include, is saved. An edit that
 * the build would refuse prints the build's message, and changes nothing.
 */
public final class HotReload {
  private static final long POLL_MILLIS = 40;

  private final Thread starter = Thread.currentThread();
  private final Device device;
  private final List<Path> roots;
  private final Queue<ReloadablePipeline> built = new ConcurrentLinkedQueue<>();
  private final Map<Class<?>, WatchedPipeline> watched = new LinkedHashMap<>();
  private @Nullable PipelineShaders compiler;

  private HotReload(Device device, List<Path> roots) {
    this.device = device;
    this.roots = roots;
  }

  /**
   * Watches the shaders of each pipeline that is built from now on, until the {@code Gpu} closes.
   *
   * @param roots folders of shaders and Java sources, other than the {@code src/main/java} and
   *     {@code src/main/resources} of each pipeline's project
   */
  public static void watch(Gpu gpu, Path... roots) {
    if (ToolProvider.getSystemJavaCompiler() == null) {
      throw new IllegalStateException(
          "Hot reload needs javac, which this Java lacks. Run the program on a JDK.");
    }
    List<Path> folders =
        Arrays.stream(roots).map(root -> root.toAbsolutePath().normalize()).toList();
    for (Path folder : folders) {
      if (!Files.isDirectory(folder)) {
        throw new IllegalArgumentException(
            folder + " is no folder. Name the root of the shaders or of the Java sources.");
      }
    }
    HotReload reload = new HotReload(gpu.resources().device(), folders);
    gpu.pipelines().makeReloadable(reload.built::add);
    Thread thread = new Thread(reload::run, "vkglue-reload");
    thread.setDaemon(true);
    thread.start();
  }

  /** It polls: the JDK's own watcher on macOS does too, but only every few seconds. */
  private void run() {
    try {
      while (!device.isClosed()) {
        for (ReloadablePipeline next = built.poll(); next != null; next = built.poll()) {
          watched
              .computeIfAbsent(
                  next.glue(), glue -> new WatchedPipeline(glue, roots, this::compiler))
              .add(next);
        }
        watched.values().forEach(WatchedPipeline::poll);
        // The compiler's thread must not keep alive a program that never closes its Gpu.
        if (!starter.isAlive()) {
          closeCompiler();
        }
        Thread.sleep(POLL_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      closeCompiler();
    }
  }

  /** It stays running, as starting it takes longer than all the rest. */
  private PipelineShaders compiler() {
    if (compiler == null) {
      compiler = new PipelineShaders(false);
      compiler.warmUp();
    }
    return compiler;
  }

  private void closeCompiler() {
    if (compiler != null) {
      compiler.close();
      compiler = null;
    }
  }
}
