package dev.vkglue.tests.records;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.vkglue.annotations.ComputePipeline;
import dev.vkglue.annotations.Encoded;
import dev.vkglue.annotations.Encoding;
import dev.vkglue.annotations.VertexLayout;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.tests.GpuTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/**
 * Compares the packers with GLSL's own {@code packHalf2x16}, {@code packUnorm} and {@code
 * packSnorm}.
 */
class EncodingsTest extends GpuTest {
  private static final int FORMS = 5;

  /** Each form at the start of a word, as in the shader. */
  @VertexLayout
  record Forms(
      @Encoded(Encoding.HALF) float half,
      @Encoded(Encoding.UNORM16) float unorm16,
      @Encoded(Encoding.SNORM16) float snorm16,
      @Encoded(Encoding.UNORM8) float unorm8,
      @Encoded(Encoding.SNORM8) float snorm8) {}

  @ComputePipeline(shader = "encode.comp")
  interface Encode extends Pipeline {
    void run(Commands commands, Threads threads, Buffer<Float> values, Buffer<Integer> words);
  }

  @Test
  void everyNormalHalfHasTheDevicesBits() {
    List<Float> values = new ArrayList<>();
    for (int exponent = -14; exponent <= 15; exponent++) {
      for (int steps = 1024; steps < 2048; steps++) {
        values.add(Math.scalb((float) steps, exponent - 10));
        values.add(-Math.scalb((float) steps, exponent - 10));
      }
    }
    compare(values, 0, 0);
  }

  @Test
  void otherHalvesAreWithinTheOneStepThatRoundingMayDifferBy() {
    compare(
        new Random(1)
            .doubles(10_000, -14, 15)
            .mapToObj(power -> (float) Math.pow(2, power))
            .toList(),
        0,
        1);
  }

  @Test
  void normalizedFormsRoundAndClampAsTheDeviceDoes() {
    int[] steps = {65535, 32767, 255, 127};
    for (int form = 1; form < FORMS; form++) {
      int scale = steps[form - 1];
      // GLSL leaves the direction of a tie open.
      List<Float> values =
          new Random(form)
              .doubles(20_000, -1.2, 1.2)
              .filter(value -> Math.abs(value * scale - Math.rint(value * scale)) < 0.48)
              .mapToObj(value -> (float) value)
              .toList();
      compare(values, form, 0);
    }
  }

  private void compare(List<Float> values, int form, int tolerance) {
    List<Forms> forms = values.stream().map(v -> new Forms(v, v, v, v, v)).toList();
    try (Encode encode = EncodingsTest_EncodeGlue.builder(gpu).build();
        Buffer<Float> given = gpu.buffer(Layouts.FLOAT, values);
        Buffer<Integer> words = gpu.buffer(Layouts.UINT, FORMS * values.size());
        Buffer<Forms> packed = gpu.buffer(EncodingsTest_FormsGlue.LAYOUT, forms)) {
      try (Commands commands = gpu.commands()) {
        encode.run(commands, Threads.of(values.size()), given, words);
      }
      List<Integer> theirs = words.read();
      List<Integer> ours = packed.as(Layouts.UINT).read();
      for (int i = 0; i < values.size(); i++) {
        assertWithMessage("form %s of %s", form, values.get(i))
            .that(ours.get(FORMS * i + form))
            .isWithin(tolerance)
            .of(theirs.get(FORMS * i + form));
      }
    }
  }
}
