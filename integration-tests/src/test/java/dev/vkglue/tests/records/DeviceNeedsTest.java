package dev.vkglue.tests.records;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.primitives.Floats;
import dev.vkglue.annotations.ComputePipeline;
import dev.vkglue.annotations.Length;
import dev.vkglue.annotations.Packing;
import dev.vkglue.annotations.PushConstants;
import dev.vkglue.annotations.Storage;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.device.UnsupportedException;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.tests.GpuTest;
import dev.vkglue.tests.Needs;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a layout asks of the device: features, and room for push constants. */
class DeviceNeedsTest extends GpuTest {
  @Storage(packing = Packing.SCALAR)
  record Wide(byte tiny, short small, double huge, long count) {}

  @ComputePipeline(shader = "wide.comp")
  interface Widen extends Pipeline {
    void run(Commands commands, Threads threads, Buffer<Wide> data);
  }

  @PushConstants
  record Of136(Matrix4f first, Matrix4f second, @Length(2) List<Float> rest) {}

  @PushConstants
  record Of200(Matrix4f first, Matrix4f second, @Length(18) List<Float> rest) {}

  @ComputePipeline(shader = "push.comp", defines = "REST=2")
  interface Push136 extends Pipeline {
    void run(Commands commands, Threads threads, Buffer<Float> seen, Of136 push);
  }

  @ComputePipeline(shader = "push.comp", defines = "REST=18")
  interface Push200 extends Pipeline {
    void run(Commands commands, Threads threads, Buffer<Float> seen, Of200 push);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "shaderFloat64",
        "shaderInt64",
        "scalarBlockLayout",
        "storageBuffer8BitAccess",
        "storageBuffer16BitAccess"
      })
  void theBuilderNamesAFeatureThatTheDeviceLacks(String feature) {
    assertThat(DeviceNeedsTest_WideGlue.LAYOUT.features()).contains(feature);
    try (Gpu weak = Gpu.create(options().without(feature))) {
      UnsupportedException refusal =
          assertThrows(
              UnsupportedException.class, () -> DeviceNeedsTest_WidenGlue.builder(weak).build());
      assertThat(refusal).hasMessageThat().contains(feature);
      assertThat(refusal).hasMessageThat().contains("Widen");
    }
  }

  @Test
  void withItsFeaturesTheSamePipelineRuns() {
    Wide given = new Wide((byte) -3, (short) -300, 1e300, 1L << 60);
    try (Widen widen = DeviceNeedsTest_WidenGlue.builder(gpu).build();
        Buffer<Wide> data = gpu.buffer(DeviceNeedsTest_WideGlue.LAYOUT, 2)) {
      data.write(1, given);
      try (Commands commands = gpu.commands()) {
        widen.run(commands, Threads.of(1), data);
      }
      assertThat(data.read())
          .containsExactly(new Wide((byte) -3, (short) -300, 2e300, (1L << 60) + 1), given)
          .inOrder();
    }
  }

  @Test
  @Needs("maxPushConstantsSize")
  void pushConstantsOf136BytesArriveWhole() {
    try (Push136 push = DeviceNeedsTest_Push136Glue.builder(gpu).build()) {
      Of136 value = new Of136(matrix(0), matrix(16), counting(32, 2));
      expectCounting(136, (commands, seen) -> push.run(commands, Threads.of(1), seen, value));
    }
  }

  @Test
  @Needs("maxPushConstantsSize")
  void pushConstantsOf200BytesArriveWhole() {
    try (Push200 push = DeviceNeedsTest_Push200Glue.builder(gpu).build()) {
      Of200 value = new Of200(matrix(0), matrix(16), counting(32, 18));
      expectCounting(200, (commands, seen) -> push.run(commands, Threads.of(1), seen, value));
    }
  }

  private void expectCounting(int bytes, BiConsumer<Commands, Buffer<Float>> run) {
    try (Buffer<Float> seen = gpu.buffer(Layouts.FLOAT, bytes / Float.BYTES);
        Commands commands = gpu.commands()) {
      run.accept(commands, seen);
      assertThat(seen.read()).isEqualTo(counting(0, seen.count()));
    }
  }

  private static Matrix4f matrix(int first) {
    return new Matrix4f().set(Floats.toArray(counting(first, 16)));
  }

  private static List<Float> counting(int first, int length) {
    return IntStream.range(first, first + length).mapToObj(i -> (float) i).toList();
  }
}
