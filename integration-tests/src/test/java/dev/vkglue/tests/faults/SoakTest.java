package dev.vkglue.tests.faults;

import static com.google.common.truth.Truth.assertThat;

import dev.vkglue.annotations.ComputePipeline;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.device.GpuOptions;
import dev.vkglue.runtime.device.Pending;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.tests.ChildProgram;
import dev.vkglue.tests.Interposer;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.util.vma.Vma;
import org.lwjgl.util.vma.VmaTotalStatistics;

/** Frames that create and close resources; {@code -Dvkglue.soak.frames} says how many. */
class SoakTest {
  private static final int WARM_UP = 1000;

  @ComputePipeline(shader = "churn.comp")
  interface Churn extends Pipeline {
    void run(Commands commands, Threads threads, Buffer<Integer> numbers, Texture picture);
  }

  /** In bytes, but for the last two. */
  record Usage(
      long heap, long direct, long nativeMemory, long device, int allocations, int objects) {}

  @Test
  void heapNativeAndDeviceMemoryStayFlat(@TempDir Path folder) throws Exception {
    String frames = System.getProperty("vkglue.soak.frames", "5000");
    // Under validation, the layer's own records would be most of what is measured.
    try (ChildProgram program =
        ChildProgram.start(folder, Map.of("VKGLUE_VALIDATION", "0"), SoakTest.class, frames)) {
      String output = program.finish();
      assertThat(output).contains("After " + frames + " more");
      output.lines().filter(line -> line.startsWith("After")).forEach(System.out::println);
    }
  }

  public static void main(String[] args) throws InterruptedException {
    NativeMemory.track();
    AtomicInteger objects = new AtomicInteger();
    Interposer.install(
        function -> function.matches("vk(Create|Destroy).*"),
        call -> {
          objects.addAndGet(call.function.startsWith("vkCreate") ? 1 : -1);
          return call.forward();
        });
    try (Gpu gpu = Gpu.create(new GpuOptions().withoutDirectWrites())) {
      frames(gpu, WARM_UP);
      Usage before = usage(gpu, objects.get());
      frames(gpu, Integer.parseInt(args[0]));
      Usage after = usage(gpu, objects.get());
      System.out.printf(
          "After %d frames: %s%nAfter %s more: %s%n", WARM_UP, before, args[0], after);
      // The slack is for classes that load late, and for where the caches are between two sweeps.
      assertThat(after.heap()).isAtMost(before.heap() + (256 << 10));
      assertThat(after.direct()).isAtMost(before.direct() + (16 << 10));
      assertThat(after.nativeMemory()).isAtMost(before.nativeMemory() + (16 << 10));
      assertThat(after.device()).isAtMost(before.device());
      assertThat(after.allocations()).isAtMost(before.allocations());
      assertThat(after.objects()).isAtMost(before.objects());
    }
    assertThat(objects.get()).isEqualTo(0);
  }

  private static void frames(Gpu gpu, int count) {
    for (int frame = 0; frame < count; frame += 250) {
      try (Churn churn = SoakTest_ChurnGlue.builder(gpu).build()) {
        for (int i = frame; i < Math.min(count, frame + 250); i++) {
          frame(gpu, churn, i);
        }
      }
    }
  }

  private static void frame(Gpu gpu, Churn churn, int number) {
    int[] words = new int[number % 100 == 0 ? 300_000 : 1 + number % 777];
    words[0] = number;
    Pending<List<Integer>> result;
    try (Buffer<Integer> numbers = gpu.buffer(Layouts.INT, words);
        IndexBuffer indices = gpu.indices(0, 1, 2);
        RenderTarget target = gpu.renderTarget(1 + number % 20, 8, Format.RGBA8_UNORM);
        Commands commands = gpu.commands()) {
      commands.render(target, Clear.color(1, 0, 0, 1)).close();
      commands.buffer(Layouts.FLOAT, new float[indices.count()]);
      Pending<Duration> unused =
          commands.time(() -> churn.run(commands, Threads.of(1), numbers, target.color(0)));
      result = numbers.slice(0, 1).readLater();
    }
    // A wait in each frame keeps the pools' sizes independent of the device's speed.
    assertThat(result.get()).containsExactly(number + 1);
  }

  private static Usage usage(Gpu gpu, int objects) throws InterruptedException {
    gpu.awaitIdle();
    // Direct buffers go a little after the collection that finds them.
    for (int i = 0; i < 3; i++) {
      System.gc();
      Thread.sleep(100);
    }
    long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    try (VmaTotalStatistics all = VmaTotalStatistics.calloc()) {
      Vma.vmaCalculateStatistics(gpu.allocator(), all);
      return new Usage(
          heap,
          ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
              .mapToLong(BufferPoolMXBean::getMemoryUsed)
              .sum(),
          NativeMemory.bytes(),
          all.total().statistics().blockBytes(),
          all.total().statistics().allocationCount(),
          objects);
    }
  }
}
