package dev.vkglue.example.skinning;

import dev.vkglue.annotations.ComputePipeline;
import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.PushConstants;
import dev.vkglue.annotations.Storage;
import dev.vkglue.annotations.VertexLayout;
import dev.vkglue.example.shapes.Camera;
import dev.vkglue.example.shapes.MeshVertex;
import dev.vkglue.example.shapes.Shape;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.layout.Address;
import dev.vkglue.runtime.pipeline.Cull;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.window.Viewer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A vertex at rest, which follows {@code bone} and, by {@code blend}, the next. */
@Storage
record Rest(Vector3f position, int bone, Vector3f normal, float blend) {}

@Storage
record Bone(Matrix4f pose, Vector3f color) {}

@Storage
@VertexLayout
record Posed(Vector3f position, Vector3f normal, Vector3f color) {}

@PushConstants
record Job(Address<Rest> rest, Address<Bone> bones, Address<Posed> posed, int count) {}

@PushConstants
record View(Matrix4f camera) {}

@ComputePipeline(shader = "skin.comp")
interface Skin extends Pipeline {
  void run(Commands commands, Threads threads, Job job);
}

@GraphicsPipeline(shaders = {"arm.vert", "../shapes/lit.frag"})
interface Arm extends Pipeline {
  void draw(RenderPass pass, Buffer<Posed> vertices, IndexBuffer indices, View view);
}

/** Skinning in a compute shader, which reaches all its data by buffer addresses. */
public final class Main {
  private static final int ARMS = 7;
  private static final int BONES = 8;
  private static final float BONE_LENGTH = 0.5f;
  private static final Camera CAMERA = new Camera(new Vector3f(0, 2, 8), new Vector3f(0, 2, 0));

  public static void main(String[] args) {
    Shape tube = Shape.of(24, 96, Main::tube);
    int count = tube.vertices().size();

    try (Gpu gpu = Gpu.create();
        Viewer viewer = Viewer.open(gpu, "Skinning", 960, 540, args);
        Buffer<Rest> rest =
            gpu.buffer(RestGlue.LAYOUT, tube.vertices().stream().map(Main::rig).toList());
        IndexBuffer indices = gpu.indices(tube.indices());
        Buffer<Bone> bones = gpu.buffer(BoneGlue.LAYOUT, ARMS * BONES);
        Buffer<Posed> posed = gpu.buffer(PosedGlue.LAYOUT, ARMS * count);
        Skin skin = SkinGlue.builder(gpu).build();
        Arm arm = ArmGlue.builder(gpu).target(viewer).cull(Cull.BACK).build()) {
      viewer.run(
          frame -> {
            for (int i = 0; i < ARMS; i++) {
              Buffer<Bone> own = bones.slice(i * BONES, BONES);
              own.write(0, skeleton(i, frame.seconds()));
              Job job =
                  new Job(
                      rest.address(),
                      own.address(),
                      posed.slice(i * count, count).address(),
                      count);
              skin.run(frame.commands(), Threads.of(count), job);
            }
            View view = new View(CAMERA.matrix(frame.aspect()));
            try (RenderPass pass = frame.render(Clear.color(0, 0.01f, 0.03f, 1))) {
              for (int i = 0; i < ARMS; i++) {
                arm.draw(pass, posed.slice(i * count, count), indices, view);
              }
            }
          });
    }
  }

  /** An upright tube, closed at both ends. */
  private static Vector3d tube(double u, double v) {
    double radius = 0.25 * Math.sqrt(1 - Math.pow(2 * v - 1, 16));
    return new Vector3d(0, v * BONES * BONE_LENGTH, radius).rotateY(2 * Math.PI * u);
  }

  /** The middle of a bone follows it alone. */
  private static Rest rig(MeshVertex vertex) {
    float along = Math.max(0, vertex.position().y / BONE_LENGTH - 0.5f);
    int bone = Math.min((int) along, BONES - 2);
    return new Rest(vertex.position(), bone, vertex.normal(), Math.min(along - bone, 1));
  }

  private static List<Bone> skeleton(int arm, double seconds) {
    int side = arm - ARMS / 2;
    float bend = (float) (-0.09 * side + 0.1 * Math.sin(2 * seconds));
    Matrix4f joint = new Matrix4f().translation(0.8f * side, 0, 0);
    List<Bone> bones = new ArrayList<>();
    for (int i = 0; i < BONES; i++) {
      Matrix4f pose = joint.rotateZ(bend).translate(0, -i * BONE_LENGTH, 0, new Matrix4f());
      bones.add(
          new Bone(
              pose, new Vector3f(i / (BONES - 1f), arm / (ARMS - 1f), i % 2 == 0 ? 0.9f : 0.1f)));
      joint.translate(0, BONE_LENGTH, 0);
    }
    return bones;
  }

  private Main() {}
}
