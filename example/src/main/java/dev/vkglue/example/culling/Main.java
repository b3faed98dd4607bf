package dev.vkglue.example.culling;

import dev.vkglue.annotations.ComputePipeline;
import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.Length;
import dev.vkglue.annotations.PushConstants;
import dev.vkglue.annotations.Rate;
import dev.vkglue.annotations.Storage;
import dev.vkglue.annotations.Uniform;
import dev.vkglue.annotations.VertexLayout;
import dev.vkglue.example.shapes.Camera;
import dev.vkglue.example.shapes.Mesh;
import dev.vkglue.example.shapes.MeshVertex;
import dev.vkglue.example.shapes.Shape;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.DrawIndexedCommand;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.pipeline.Cull;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.window.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;

@Storage
@VertexLayout(rate = Rate.INSTANCE)
record Ball(Vector3f center, float radius, Vector3f color) {}

@Uniform
record Frustum(@Length(6) List<Vector4f> planes) {}

@PushConstants
record View(Matrix4f camera) {}

@ComputePipeline(shader = "sieve.comp")
interface Sieve extends Pipeline {
  void run(
      Commands commands,
      Threads threads,
      Frustum frustum,
      Buffer<Ball> balls,
      Buffer<Ball> survivors,
      Buffer<DrawIndexedCommand> draws);
}

@GraphicsPipeline(shaders = {"balls.vert", "../shapes/lit.frag"})
interface Balls extends Pipeline {
  void drawAll(
      RenderPass pass,
      Buffer<MeshVertex> vertices,
      Buffer<Ball> balls,
      IndexBuffer indices,
      View view);

  void drawIndirect(
      RenderPass pass,
      Buffer<MeshVertex> vertices,
      Buffer<Ball> balls,
      IndexBuffer indices,
      View view,
      Buffer<DrawIndexedCommand> draws);
}

/** Frustum culling in a compute shader, into an indirect draw. */
public final class Main {
  private static final Camera CAMERA = new Camera(new Vector3f(0, 28, 22), new Vector3f(0, 0, 2));

  public static void main(String[] args) {
    List<Ball> field = new ArrayList<>();
    List<Ball> marks = new ArrayList<>();
    for (int z = -14; z <= 14; z++) {
      for (int x = -20; x <= 20; x++) {
        Vector3f color = new Vector3f((x + 20) / 40f, (z + 14) / 28f, (20 - x) / 40f);
        field.add(new Ball(new Vector3f(x, 0, z), 0.45f, color));
        marks.add(new Ball(new Vector3f(x, 0, z), 0.15f, new Vector3f(0.15f)));
      }
    }

    try (Gpu gpu = Gpu.create();
        Viewer viewer = Viewer.open(gpu, "Culling", 960, 540, args);
        Mesh sphere = Shape.sphere(6).upload(gpu);
        Mesh square = Shape.floor().upload(gpu);
        Buffer<Ball> all = gpu.buffer(BallGlue.LAYOUT, field);
        Buffer<Ball> places = gpu.buffer(BallGlue.LAYOUT, marks);
        Buffer<Ball> survivors = gpu.buffer(BallGlue.LAYOUT, field.size());
        Buffer<DrawIndexedCommand> draws = gpu.buffer(DrawIndexedCommand.LAYOUT, 1);
        Sieve sieve = SieveGlue.builder(gpu).build();
        Balls balls = BallsGlue.builder(gpu).target(viewer).cull(Cull.BACK).build()) {
      viewer.run(
          frame -> {
            draws.write(0, new DrawIndexedCommand(sphere.indices().count(), 0, 0, 0, 0));
            Frustum frustum = watcher(frame.seconds());
            sieve.run(frame.commands(), Threads.of(all.count()), frustum, all, survivors, draws);
            View view = new View(CAMERA.matrix(frame.aspect()));
            try (RenderPass pass = frame.render()) {
              balls.drawIndirect(pass, sphere.vertices(), survivors, sphere.indices(), view, draws);
              balls.drawAll(pass, square.vertices(), places, square.indices(), view);
            }
          });
    }
  }

  /** A second camera, which stands in the field and looks from side to side. */
  private static Frustum watcher(double seconds) {
    Matrix4f camera =
        new Matrix4f()
            .perspective((float) Math.toRadians(70), 1, 2, 23)
            .rotateY((float) Math.sin(seconds))
            .translate(0, 0, -13);
    return new Frustum(
        IntStream.range(0, 6).mapToObj(i -> camera.frustumPlane(i, new Vector4f())).toList());
  }

  private Main() {}
}
