package dev.vkglue.example.particles;

import dev.vkglue.annotations.ComputePipeline;
import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.PushConstants;
import dev.vkglue.annotations.Storage;
import dev.vkglue.annotations.VertexLayout;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.pipeline.Blend;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.pipeline.Topology;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.window.Viewer;
import java.nio.ByteBuffer;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A star on an ellipse. The compute shader sets its position, and the draw reads that. */
@Storage
@VertexLayout
record Particle(Vector3f position, float radius, Vector3f color, float phase, Vector3f scatter) {}

@PushConstants
record Tick(float seconds) {}

@PushConstants
record Camera(Matrix4f viewProj) {}

@ComputePipeline(shader = "orbit.comp")
interface Orbit extends Pipeline {
  void run(Commands commands, Threads threads, Buffer<Particle> particles, Tick tick);
}

@GraphicsPipeline(shaders = {"stars.vert", "stars.frag"})
interface Stars extends Pipeline {
  void draw(RenderPass pass, Buffer<Particle> particles, Camera camera);
}

/** A galaxy of a million stars, whose turned orbits crowd into arms. */
public final class Main {
  private static final int COUNT = 1_000_000;
  private static final Vector3fc CORE = new Vector3f(0.022f, 0.012f, 0.006f);
  private static final Vector3fc RIM = new Vector3f(0.016f, 0.042f, 0.11f);
  private static final Vector3fc NEBULA = new Vector3f(1, 0.25f, 0.5f);

  public static void main(String[] args) {
    Camera camera = new Camera(new Matrix4f());

    try (Gpu gpu = Gpu.create();
        Viewer viewer = Viewer.open(gpu, "Particles", 1280, 720, args);
        Buffer<Particle> particles = gpu.buffer(ParticleGlue.LAYOUT, galaxy());
        Orbit orbit = OrbitGlue.builder(gpu).build();
        Stars stars =
            StarsGlue.builder(gpu)
                .target(viewer)
                .topology(Topology.POINTS)
                .blend(Blend.ADD)
                .depthWrite(false)
                .build()) {
      viewer.run(
          frame -> {
            orbit.run(
                frame.commands(),
                Threads.of(COUNT),
                particles,
                new Tick((float) frame.deltaSeconds()));
            camera
                .viewProj()
                .setPerspective((float) Math.toRadians(32), frame.aspect(), 0.1f, 16, true)
                .lookAt(0, -2.2f, 1.8f, 0, 0, -0.05f, 0.25f, 0, 1);
            try (RenderPass pass = frame.render().flipY()) {
              stars.draw(pass, particles, camera);
            }
          });
    }
  }

  private static ByteBuffer galaxy() {
    ByteBuffer bytes = ParticleGlue.LAYOUT.allocate(COUNT);
    ParticleGlue.Cursor star = ParticleGlue.cursor(bytes);
    Random random = new Random(1);
    Vector3f color = new Vector3f();
    Vector3f scatter = new Vector3f();
    for (int i = 0; i < COUNT; i++) {
      float radius = 0.46f * (float) Math.abs(random.nextGaussian());
      CORE.lerp(RIM, Math.min(1, 2 * radius * radius), color);
      scatter.set(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
      star.at(i)
          .setRadius(radius)
          .setPhase(random.nextFloat(2 * (float) Math.PI))
          .setColor(i % 400 == 0 ? NEBULA : color)
          .setScatter(
              scatter.mul(0.008f + 0.014f * radius + 0.035f * (float) Math.exp(-10 * radius)));
    }
    return bytes;
  }

  private Main() {}
}
