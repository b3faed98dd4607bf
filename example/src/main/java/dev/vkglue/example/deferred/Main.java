package dev.vkglue.example.deferred;

import dev.vkglue.annotations.DescriptorSet;
import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.Length;
import dev.vkglue.annotations.PushConstants;
import dev.vkglue.annotations.Rate;
import dev.vkglue.annotations.Uniform;
import dev.vkglue.annotations.VertexLayout;
import dev.vkglue.example.shapes.Camera;
import dev.vkglue.example.shapes.Mesh;
import dev.vkglue.example.shapes.MeshVertex;
import dev.vkglue.example.shapes.Shape;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Draw;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.pipeline.Cull;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.window.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** A mesh's place, with its colour; an alpha of 1 makes it glow. */
@VertexLayout(rate = Rate.INSTANCE)
record Prop(Vector3f center, float scale, Vector4f color) {}

@PushConstants
record View(Matrix4f camera) {}

record Light(Vector3f position, Vector3f color) {}

@Uniform
record Lights(Matrix4f clipToWorld, @Length(Main.LIGHTS) List<Light> each) {}

@DescriptorSet
record Surfaces(Texture colors, Texture normals, Texture depths) {}

@GraphicsPipeline(shaders = {"geometry.vert", "geometry.frag"})
interface Geometry extends Pipeline {
  void draw(
      RenderPass pass,
      Buffer<MeshVertex> vertices,
      Buffer<Prop> props,
      IndexBuffer indices,
      View view);
}

@GraphicsPipeline(shaders = {"screen.vert", "lighting.frag"})
interface Lighting extends Pipeline {
  void draw(RenderPass pass, Draw draw, Lights lights, Surfaces surfaces);
}

@GraphicsPipeline(shaders = {"screen.vert", "develop.frag"})
interface Develop extends Pipeline {
  void draw(RenderPass pass, Draw draw, Texture radiance);
}

/** Deferred shading with twelve lights, then tone mapping and a vignette. */
public final class Main {
  static final int LIGHTS = 12;

  private static final int WIDTH = 960;
  private static final int HEIGHT = 540;
  private static final Camera CAMERA = new Camera(new Vector3f(0, 8, 10), new Vector3f(0, 0, 0.5f));
  private static final Vector4f CHALK = new Vector4f(1, 1, 1, 0);
  private static final List<Prop> GROUND = List.of(new Prop(new Vector3f(), 30, CHALK));

  public static void main(String[] args) {
    try (Gpu gpu = Gpu.create();
        Viewer viewer = Viewer.open(gpu, "Deferred", WIDTH, HEIGHT, args);
        RenderTarget gBuffer =
            gpu.renderTarget(
                WIDTH, HEIGHT, Format.RGBA8_SRGB, Format.RGBA16_FLOAT, Format.D32_FLOAT);
        RenderTarget lit = gpu.renderTarget(WIDTH, HEIGHT, Format.RGBA16_FLOAT);
        Mesh floor = Shape.floor().upload(gpu);
        Mesh sphere = Shape.sphere(16).upload(gpu);
        Buffer<Prop> ground = gpu.buffer(PropGlue.LAYOUT, GROUND);
        Geometry geometry = GeometryGlue.builder(gpu).target(gBuffer).cull(Cull.BACK).build();
        Lighting lighting = LightingGlue.builder(gpu).target(lit).build();
        Develop develop = DevelopGlue.builder(gpu).target(viewer).build()) {
      Surfaces surfaces = new Surfaces(gBuffer.color(0), gBuffer.color(1), gBuffer.depth());
      viewer.run(
          frame -> {
            Commands commands = frame.commands();
            View view = new View(CAMERA.matrix(frame.aspect()));
            List<Light> lights =
                IntStream.range(0, LIGHTS).mapToObj(i -> light(i, frame.seconds())).toList();
            Buffer<Prop> balls = commands.buffer(PropGlue.LAYOUT, balls(lights));
            try (RenderPass pass = commands.render(gBuffer)) {
              geometry.draw(pass, sphere.vertices(), balls, sphere.indices(), view);
              geometry.draw(pass, floor.vertices(), ground, floor.indices(), view);
            }
            try (RenderPass pass = commands.render(lit)) {
              Matrix4f clipToWorld = view.camera().invert(new Matrix4f());
              lighting.draw(pass, Draw.vertices(3), new Lights(clipToWorld, lights), surfaces);
            }
            try (RenderPass pass = frame.render()) {
              develop.draw(pass, Draw.vertices(3), lit.color(0));
            }
          });
    }
  }

  /** The lights take turns between two circles, whose paths miss the spheres. */
  private static Light light(int index, double seconds) {
    float hue = (float) (2 * Math.PI * index / LIGHTS);
    Vector3f position =
        new Vector3f(index % 2 == 0 ? 5 : 2, 0.7f, 0).rotateY(hue + (float) seconds / 2);
    return new Light(position, new Vector3f(lobe(hue, 0), lobe(hue, 1), lobe(hue, 2)));
  }

  private static float lobe(float hue, int channel) {
    return (float) Math.pow(0.5 + 0.5 * Math.cos(hue - 2 * Math.PI * channel / 3), 3);
  }

  private static List<Prop> balls(List<Light> lights) {
    List<Prop> balls = new ArrayList<>(List.of(new Prop(new Vector3f(0, 1, 0), 1, CHALK)));
    for (int i = 0; i < 10; i++) {
      balls.add(
          new Prop(new Vector3f(3.5f, 0.5f, 0).rotateY((float) Math.PI * i / 5), 0.5f, CHALK));
    }
    lights.forEach(
        light -> balls.add(new Prop(light.position(), 0.1f, new Vector4f(light.color(), 1))));
    return balls;
  }

  private Main() {}
}
