package dev.vkglue.tests.renderer;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.vkglue.annotations.ComputePipeline;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Texture;
import org.joml.Vector4f;

@ComputePipeline(
    shader = "probe.comp",
    defines = {"KIND=sampler2D", "LOOKUP=textureLod(image, p.xy, p.w)"})
interface FlatProbe {
  void run(Commands commands, Texture image, Buffer<Vector4f> points, Threads threads);
}

/** Tests that look up points of a texture in a compute shader. */
abstract class ProbeTest extends PaintTest {
  /** The method that all probing pipelines have. */
  interface Probe {
    void run(Commands commands, Texture image, Buffer<Vector4f> points, Threads threads);
  }

  final Probe flat() {
    return FlatProbeGlue.builder(gpu).build()::run;
  }

  /** What a probe finds at a point, whose fourth number is mostly the level. */
  final Vector4f lookUp(Probe probe, Texture image, double x, double y, double z, double w) {
    try (Commands commands = gpu.commands()) {
      Buffer<Vector4f> point =
          commands.buffer(Layouts.VEC4, new float[] {(float) x, (float) y, (float) z, (float) w});
      probe.run(commands, image, point, Threads.of(1));
      return point.read().get(0);
    }
  }

  static void expectColor(Vector4f found, int argb) {
    assertWithMessage("%s is %s", found, Integer.toHexString(argb))
        .that(found.equals(channels(argb), 0.01f))
        .isTrue();
  }
}
