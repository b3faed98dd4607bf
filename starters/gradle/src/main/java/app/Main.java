package app;

import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.Uniform;
import dev.vkglue.annotations.VertexLayout;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.pipeline.Cull;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.window.Viewer;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

@VertexLayout
record Vertex(Vector3f position, Vector3f color) {}

@Uniform
record UboVS(Matrix4f model, Matrix4f view, Matrix4f proj) {}

@GraphicsPipeline(shaders = {"triangle.vert", "triangle.frag"})
interface Triangle extends Pipeline {
  void draw(RenderPass pass, Buffer<Vertex> vertices, IndexBuffer indices, UboVS ubo);
}

/** A triangle that turns by 60 degrees a second. */
public final class Main {
  public static void main(String[] args) {
    Vertex red = new Vertex(new Vector3f(1, 1, 0), new Vector3f(1, 0, 0));
    Vertex green = new Vertex(new Vector3f(-1, 1, 0), new Vector3f(0, 1, 0));
    Vertex blue = new Vertex(new Vector3f(0, -1, 0), new Vector3f(0, 0, 1));
    UboVS ubo = new UboVS(new Matrix4f(), new Matrix4f().translation(0, 0, -5), new Matrix4f());

    try (Gpu gpu = Gpu.create();
        Viewer viewer = Viewer.open(gpu, "Triangle", 1280, 720, args);
        Buffer<Vertex> vertices = gpu.buffer(VertexGlue.LAYOUT, List.of(red, green, blue));
        IndexBuffer indices = gpu.indices(0, 1, 2);
        Triangle triangle = TriangleGlue.builder(gpu).target(viewer).cull(Cull.BACK).build()) {
      viewer.run(
          frame -> {
            ubo.model().rotationZ((float) Math.toRadians(60 * frame.seconds()));
            ubo.proj().setPerspective((float) Math.toRadians(60), frame.aspect(), 0.1f, 256, true);
            try (RenderPass pass = frame.render().flipY()) {
              triangle.draw(pass, vertices, indices, ubo);
            }
          });
    }
  }

  private Main() {}
}
