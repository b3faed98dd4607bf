package dev.vkglue.example.tessellation;

import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.PushConstants;
import dev.vkglue.annotations.VertexLayout;
import dev.vkglue.example.shapes.Camera;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.window.Viewer;
import org.joml.Matrix4f;
import org.joml.Vector3f;

@VertexLayout
record Corner(Vector3f position) {}

@PushConstants
record Globe(Matrix4f camera, Vector3f center, float level, Vector3f color, float turn) {}

@GraphicsPipeline(shaders = {"globe.vert", "globe.tesc", "globe.tese", "globe.frag"})
interface Globes extends Pipeline {
  void draw(RenderPass pass, Buffer<Corner> corners, IndexBuffer indices, Globe globe);
}

/** One octahedron, tessellated into a sphere at four levels. */
public final class Main {
  private static final Camera CAMERA = new Camera(new Vector3f(0, 0, 24), new Vector3f());
  private static final float[] CORNERS = {1, 0, 0, 0, 0, -1, -1, 0, 0, 0, 0, 1, 0, 1, 0, 0, -1, 0};
  private static final int[] FACES = {
    0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4, 1, 0, 5, 2, 1, 5, 3, 2, 5, 0, 3, 5
  };
  private static final int[] LEVELS = {1, 3, 7, 32};

  public static void main(String[] args) {
    try (Gpu gpu = Gpu.create();
        Viewer viewer = Viewer.open(gpu, "Tessellation", 960, 320, args);
        Buffer<Corner> corners = gpu.buffer(CornerGlue.LAYOUT, CORNERS);
        IndexBuffer faces = gpu.indices(FACES);
        Globes globes = GlobesGlue.builder(gpu).target(viewer).patches(3).build()) {
      viewer.run(
          frame -> {
            // A long lens, so that the outer globes stay round.
            Matrix4f camera = CAMERA.matrix(frame.aspect()).scaleLocal(6, 6, 1);
            try (RenderPass pass = frame.render()) {
              for (int i = 0; i < LEVELS.length; i++) {
                Vector3f center = new Vector3f(2.3f * (i - 1.5f), 0, 0);
                Vector3f color = new Vector3f(1 - 0.3f * i, 0.3f + 0.1f * i, 0.1f + 0.3f * i);
                globes.draw(
                    pass,
                    corners,
                    faces,
                    new Globe(camera, center, LEVELS[i], color, (float) frame.seconds() / 2));
              }
            }
          });
    }
  }

  private Main() {}
}
