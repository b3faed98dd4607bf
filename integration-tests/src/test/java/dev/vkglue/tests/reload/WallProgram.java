package dev.vkglue.tests.reload;

import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.VertexLayout;
import dev.vkglue.reload.HotReload;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.pipeline.GraphicsBuilder;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.pipeline.Topology;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.window.Window;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;

@VertexLayout
record Corner(Vector2f position, Vector3f color) {}

@GraphicsPipeline(shaders = {"wall.vert", "wall.frag"})
interface Wall extends Pipeline {
  void draw(RenderPass pass, Buffer<Corner> corners, Lamp lamp);
}

/** Fills a window with blue corners, whose colour its first shaders do not read. */
final class WallProgram {
  public static void main(String[] args) {
    Vector3f blue = new Vector3f(0, 0, 1);
    List<Corner> cover =
        List.of(
            new Corner(new Vector2f(-1, -1), blue),
            new Corner(new Vector2f(3, -1), blue),
            new Corner(new Vector2f(-1, 3), blue));
    Lamp off = new Lamp(new Vector4f(0, 0, 0, 0));
    try (Gpu gpu = Gpu.create();
        Window window = Window.open(gpu, "Wall", 64, 64);
        Buffer<Corner> corners = gpu.buffer(CornerGlue.LAYOUT, cover)) {
      HotReload.watch(gpu, Path.of(args[0]), Path.of(args[1]));
      GraphicsBuilder<Wall> builder = WallGlue.builder(gpu).target(window);
      try (Wall wall = builder.build()) {
        // A reloaded pipeline must keep the settings that it was built with.
        builder.topology(Topology.LINES);
        window.run(
            frame -> {
              try (RenderPass pass = frame.render()) {
                wall.draw(pass, corners, off);
              }
              LockSupport.parkNanos(10_000_000);
              if (Files.exists(Path.of("stop"))) {
                window.stop();
              }
            });
      }
    }
  }
}
