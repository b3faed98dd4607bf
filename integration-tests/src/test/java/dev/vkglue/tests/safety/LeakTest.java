package dev.vkglue.tests.safety;

import static com.google.common.truth.Truth.assertThat;
import static org.lwjgl.util.vma.Vma.vmaCalculateStatistics;

import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Draw;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.device.Pending;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.tests.DriverCalls;
import dev.vkglue.tests.GpuTest;
import dev.vkglue.tests.Refusals;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lwjgl.util.vma.VmaTotalStatistics;

/** What a thread or a closed Gpu leaves behind. */
class LeakTest extends GpuTest {
  @Test
  void commandsThatAThreadLeftOpenHoldNothingBack() throws InterruptedException {
    Kit kit = new Kit(gpu);
    Buffer<Dot> dots = kit.dots(3);
    AtomicReference<Pending<ByteBuffer>> owed = new AtomicReference<>();
    Thread careless =
        new Thread(
            () -> {
              RenderPass pass = gpu.commands().render(kit.target);
              owed.set(dots.readBytesLater());
              kit.stamp.draw(pass, dots, kit.blank, Kit.ZERO, Draw.vertices(1));
            });
    careless.start();
    careless.join();
    gpu.commands().close();
    Refusals.refused("never ran", owed.get()::get);
    gpu.awaitIdle();
    int before = allocations();
    gpu.buffer(Layouts.INT, 1 << 20).close();
    gpu.awaitIdle();
    assertThat(allocations()).isEqualTo(before);
    assertThat(Kit.texels(kit.target)[3]).isEqualTo(0);
  }

  @Test
  void aThreadKeepsNoClosedGpuAlive() throws InterruptedException {
    List<WeakReference<Object>> devices = List.of(usedAndClosed(true), usedAndClosed(false));
    for (int round = 0;
        round < 20 && devices.stream().anyMatch(device -> device.get() != null);
        round++) {
      System.gc();
      Thread.sleep(20);
      // A thread forgets the values of dead thread-locals as it gets new ones.
      for (int i = 0; i < 1000; i++) {
        new ThreadLocal<Integer>().set(i);
      }
    }
    devices.forEach(device -> assertThat(device.get()).isNull());
  }

  @Test
  void transfersOutsideCommandsAreSubmittedBeforeTheyPileUp() {
    // Validation would take minutes over so many.
    try (Gpu plain = Gpu.create(options().validation(false))) {
      Buffer<Integer> large = plain.buffer(Layouts.INT, 1 << 18);
      Buffer<Integer> word = large.slice(0, 1);
      List<Runnable> loops =
          List.of(
              () ->
                  IntStream.range(0, 40)
                      .mapToObj(i -> large.readBytesLater())
                      .forEach(dropped -> {}),
              () -> IntStream.range(0, 40_000).forEach(i -> word.zero()));
      for (Runnable loop : loops) {
        plain.awaitIdle();
        assertThat(DriverCalls.count(plain, "vkQueueSubmit2", loop)).isEqualTo(2);
      }
    }
  }

  private WeakReference<Object> usedAndClosed(boolean closesCommands) {
    try (Gpu used = Gpu.create(options())) {
      Kit kit = new Kit(used);
      Commands commands = used.commands();
      kit.stamp.draw(
          commands.render(kit.target), kit.dots(1), kit.blank, Kit.ZERO, Draw.vertices(1));
      if (closesCommands) {
        commands.close();
      }
      return new WeakReference<>(used.handle());
    }
  }

  private int allocations() {
    try (VmaTotalStatistics all = VmaTotalStatistics.calloc()) {
      vmaCalculateStatistics(gpu.allocator(), all);
      return all.total().statistics().allocationCount();
    }
  }
}
