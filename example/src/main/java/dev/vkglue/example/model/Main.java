package dev.vkglue.example.model;

import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.PushConstants;
import dev.vkglue.annotations.Uniform;
import dev.vkglue.example.shapes.Camera;
import dev.vkglue.example.shapes.Mesh;
import dev.vkglue.example.shapes.MeshVertex;
import dev.vkglue.example.shapes.Shape;
import dev.vkglue.example.shapes.Textures;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.pipeline.Cull;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.window.Viewer;
import dev.vkglue.runtime.window.WindowOptions;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;

@Uniform
record View(Matrix4f camera) {}

@PushConstants
record Part(Matrix4f model, Vector3f tint, Vector2f repeats) {}

@GraphicsPipeline(shaders = {"model.vert", "model.frag"})
interface Textured extends Pipeline {
  void draw(
      RenderPass pass,
      Buffer<MeshVertex> vertices,
      IndexBuffer indices,
      View view,
      Texture pattern,
      Part part);
}

/** A textured, mipmapped and multisampled chain, with depth. */
public final class Main {
  private static final Camera CAMERA = new Camera(new Vector3f(0, 2, 6), new Vector3f(0, 1.5f, 0));
  private static final Part FLOOR =
      new Part(new Matrix4f().scaling(100), new Vector3f(0.6f), new Vector2f(100));
  private static final List<Vector3f> TINTS =
      List.of(
          new Vector3f(1, 0.06f, 0.04f),
          new Vector3f(1, 0.7f, 0.04f),
          new Vector3f(0.06f, 0.7f, 0.04f));

  public static void main(String[] args) {
    try (Gpu gpu = Gpu.create();
        Viewer viewer = Viewer.open(gpu, "Model", 960, 540, new WindowOptions().samples(4), args);
        Mesh ring = Shape.ring(0.25).upload(gpu);
        Mesh floor = Shape.floor().upload(gpu);
        Texture checks =
            Textures.paint(gpu, 128, (x, y) -> (x < 64) == (y < 64) ? 0xFFFFFF : 0x808080);
        Textured textured = TexturedGlue.builder(gpu).target(viewer).cull(Cull.BACK).build()) {
      viewer.run(
          frame -> {
            View view = new View(CAMERA.matrix(frame.aspect()));
            try (RenderPass pass = frame.render(Clear.color(0.2f, 0.45f, 0.9f, 1))) {
              for (int i = 0; i < TINTS.size(); i++) {
                Part link = link(i, frame.seconds());
                textured.draw(pass, ring.vertices(), ring.indices(), view, checks, link);
              }
              textured.draw(pass, floor.vertices(), floor.indices(), view, checks, FLOOR);
            }
          });
    }
  }

  private static Part link(int index, double seconds) {
    Matrix4f model =
        new Matrix4f()
            .translation(1.45f * (index - 1), 1.7f, 0)
            .rotateX((float) Math.toRadians(45 + 90 * index + 30 * seconds));
    return new Part(model, TINTS.get(index), new Vector2f(12, 3));
  }

  private Main() {}
}
