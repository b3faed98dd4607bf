package dev.vkglue.example.shadows;

import dev.vkglue.annotations.Attributes;
import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.Image;
import dev.vkglue.annotations.ImageUse;
import dev.vkglue.annotations.PushConstants;
import dev.vkglue.annotations.Uniform;
import dev.vkglue.example.shapes.Camera;
import dev.vkglue.example.shapes.Mesh;
import dev.vkglue.example.shapes.MeshVertex;
import dev.vkglue.example.shapes.Shape;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.pipeline.Cull;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Compare;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.runtime.resource.Sampler;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.resource.Wrap;
import dev.vkglue.runtime.window.Viewer;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

@Uniform
record Views(Matrix4f camera, Matrix4f sun) {}

@PushConstants
record Prop(Matrix4f model, Vector3f color) {}

@GraphicsPipeline(shaders = "caster.vert")
interface Caster extends Pipeline {
  void draw(
      RenderPass pass,
      @Attributes("position") Buffer<MeshVertex> vertices,
      IndexBuffer indices,
      Views views,
      Prop prop);
}

@GraphicsPipeline(shaders = {"receiver.vert", "receiver.frag"})
interface Receiver extends Pipeline {
  void draw(
      RenderPass pass,
      Buffer<MeshVertex> vertices,
      IndexBuffer indices,
      Views views,
      @Image(use = ImageUse.SHADOW) Texture shadowMap,
      Prop prop);
}

/** Shadow mapping: a depth-only pass, read through a comparing sampler. */
public final class Main {
  private static final Camera CAMERA = new Camera(new Vector3f(0, 6, 8), new Vector3f(0, 0.5f, 0));

  /** The sun looks along the direction that light.glsl shades with. */
  private static final Matrix4f SUN =
      new Matrix4f().ortho(-6, 6, -6, 6, 0, 40, true).lookAt(-10, 10, 5, 0, 0, 0, 0, 1, 0);

  private static final Sampler COMPARING =
      Sampler.LINEAR.wrap(Wrap.BORDER_ONE).compare(Compare.LESS_OR_EQUAL);

  private record Thing(Mesh mesh, Prop prop) {
    Thing(Mesh mesh, Matrix4f model, float red, float green, float blue) {
      this(mesh, new Prop(model, new Vector3f(red, green, blue)));
    }
  }

  public static void main(String[] args) {
    try (Gpu gpu = Gpu.create();
        Viewer viewer = Viewer.open(gpu, "Shadows", 960, 540, args);
        RenderTarget map = gpu.renderTarget(1024, 1024, Format.D32_FLOAT);
        Mesh floor = Shape.floor().upload(gpu);
        Mesh sphere = Shape.sphere(24).upload(gpu);
        Mesh cube = Shape.cube().upload(gpu);
        Mesh ring = Shape.ring(0.25).upload(gpu);
        Caster caster = CasterGlue.builder(gpu).target(map).depthBias(2, 3).build();
        Receiver receiver = ReceiverGlue.builder(gpu).target(viewer).cull(Cull.BACK).build()) {
      Texture depths = map.depth().with(COMPARING);
      viewer.run(
          frame -> {
            float turn = (float) frame.seconds();
            List<Thing> things =
                List.of(
                    new Thing(
                        sphere, new Matrix4f().translation(-3.5f, 1.5f, -1), 0.9f, 0.1f, 0.1f),
                    new Thing(
                        ring,
                        new Matrix4f().translation(-0.5f, 1.5f, 2).rotateZ(turn),
                        1,
                        0.6f,
                        0.1f),
                    new Thing(
                        cube,
                        new Matrix4f().translation(2.5f, 1, -2).rotateY(turn),
                        0.1f,
                        0.4f,
                        0.9f),
                    new Thing(floor, new Matrix4f().scaling(30), 0.7f, 0.7f, 0.7f));
            Views views = new Views(CAMERA.matrix(frame.aspect()), SUN);
            try (RenderPass pass = frame.commands().render(map)) {
              for (Thing it : things) {
                caster.draw(pass, it.mesh.vertices(), it.mesh.indices(), views, it.prop);
              }
            }
            try (RenderPass pass = frame.render()) {
              for (Thing it : things) {
                receiver.draw(pass, it.mesh.vertices(), it.mesh.indices(), views, depths, it.prop);
              }
            }
          });
    }
  }

  private Main() {}
}
