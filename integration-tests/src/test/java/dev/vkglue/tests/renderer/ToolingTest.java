package dev.vkglue.tests.renderer;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.tests.Picture.RED;

import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.device.Pending;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.tests.DriverCalls;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.vulkan.VkDebugUtilsObjectNameInfoEXT;

class ToolingTest extends PaintTest {
  @Test
  void theCacheIsSavedLoadedAndReplacedWhenDamaged(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("new folder/pipelines.bin");
    runWithCache(file);
    runWithCache(file);
    byte[] whole = Files.readAllBytes(file);
    for (byte[] unusable : List.of(Arrays.copyOf(whole, whole.length - 1), new byte[500])) {
      runWithCache(Files.write(file, unusable));
      // Behind a checksum lies Vulkan's header, which starts with its length of 32.
      byte[] saved = Files.readAllBytes(file);
      assertThat(saved).isNotEqualTo(unusable);
      assertThat(saved[Integer.BYTES]).isEqualTo(32);
    }
  }

  @Test
  void pipelinesAndTexturesCarryTheirNames() {
    List<String> names = new ArrayList<>();
    DriverCalls.watch(
        gpu,
        "vkSetDebugUtilsObjectNameEXT",
        info -> names.add(VkDebugUtilsObjectNameInfoEXT.create(info).pObjectNameString()),
        () -> {
          paint(target()).build();
          solid(RED).named("bricks");
        });
    assertThat(names).containsAtLeast("Paint", "bricks");
  }

  @Test
  void aTimingArrivesWithItsWorkAndLiesWithinTheHostsTime() {
    RenderTarget target = gpu.renderTarget(256, 256, COLOR);
    Paint paint = paint(target).build();
    for (int frame = 0; frame < 3; frame++) {
      long start = System.nanoTime();
      Pending<Duration> timing;
      try (Commands commands = gpu.commands()) {
        timing =
            commands.time(
                () ->
                    pass(target, Clear.BLACK, pass -> paint.draw(pass, everywhere(0), tint(RED))));
        assertThat(timing.isDone()).isFalse();
      }
      assertThat(timing.get()).isGreaterThan(Duration.ZERO);
      assertThat(timing.get()).isAtMost(Duration.ofNanos(System.nanoTime() - start));
    }
  }

  private void runWithCache(Path file) {
    try (Gpu cached = Gpu.create(options().pipelineCache(file));
        Commands commands = cached.commands()) {
      Buffer<Integer> number = cached.buffer(Layouts.INT, new int[] {1});
      AdvanceGlue.builder(cached).build().run(commands, number, number, Threads.of(1));
      assertThat(number.read()).containsExactly(2);
    }
  }
}
