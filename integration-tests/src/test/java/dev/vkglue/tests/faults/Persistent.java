package dev.vkglue.tests.faults;

import static com.google.common.truth.Truth.assertThat;
import static java.util.Objects.requireNonNull;

import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.device.GpuOptions;
import dev.vkglue.runtime.device.Pending;
import dev.vkglue.runtime.device.VulkanException;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.resource.TextureSpec;
import dev.vkglue.runtime.window.Frame;
import dev.vkglue.runtime.window.Window;
import dev.vkglue.tests.Picture;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;

/** Programs that repeat the one step that failed, and so must end with the right results. */
final class Persistent {
  private final FaultyDriver driver;

  Persistent(FaultyDriver driver) {
    this.driver = driver;
  }

  /** Each kind of transfer waits in the batch of uploads when a later step fails. */
  void transfers() {
    try (Gpu gpu = get(() -> Gpu.create(new GpuOptions().withoutDirectWrites()))) {
      Buffer<Integer> source = get(() -> gpu.buffer(Layouts.INT, new int[] {1, 2, 3, 4}));
      Buffer<Integer> copy = get(() -> gpu.buffer(Layouts.INT, 6));
      run(() -> source.write(1, 20));
      run(() -> source.slice(2, 1).zero());
      run(() -> source.copyTo(copy));
      ByteBuffer green = ByteBuffer.allocate(16);
      green.asIntBuffer().put(new int[] {0x00FF00FF, 0x00FF00FF, 0x00FF00FF, 0x00FF00FF});
      Texture texture =
          get(() -> gpu.texture(TextureSpec.of(2, 2, Format.RGBA8_UNORM).mipmaps(), green));
      RenderTarget target = get(() -> gpu.renderTarget(2, 2, Format.RGBA8_UNORM, Format.D32_FLOAT));
      Pending<List<Integer>> early = get(copy::readLater);
      run(
          () -> {
            try (Commands commands = gpu.commands()) {
              Pending<Duration> unused =
                  commands.time(() -> commands.render(target, Clear.color(1, 0, 0, 1)).close());
              copy.write(5, 60);
              // A read submits what came before it. If that fails, closing must say so.
              assertThat(get(source::read)).containsExactly(1, 20, 0, 4).inOrder();
            }
          });
      assertThat(get(copy::read)).containsExactly(1, 20, 0, 4, 0, 60).inOrder();
      get(() -> Picture.of(texture.level(1))).expect(0, 0, Picture.GREEN);
      get(() -> Picture.of(target.color(0))).expect(1, 1, Picture.RED);
      try {
        assertThat(get(early::get)).containsExactly(1, 20, 0, 4, 0, 0).inOrder();
      } catch (VulkanException.OutOfMemory e) {
        // The copy to the host is tried once, and says so if it fails.
        assertThat(e).hasMessageThat().contains("vmaInvalidateAllocation");
      }
      source.close();
      copy.close();
      texture.close();
      target.close();
      assertThat(gpu.openResources()).isEmpty();
    }
  }

  /** After a lost surface it opens another window; otherwise it keeps the one it has. */
  void window() {
    try (Gpu gpu = get(Gpu::create)) {
      run(
          () -> {
            try (Window window = Window.open(gpu, "Persistent", 64, 64)) {
              for (int i = 0; i < 6; i++) {
                boolean reads = i % 3 == 2;
                try {
                  frame(window, reads);
                } catch (VulkanException.OutOfMemory e) {
                  driver.heal();
                  frame(window, reads);
                }
              }
            }
          });
      assertThat(gpu.openResources()).isEmpty();
    }
  }

  private static void frame(Window window, boolean reads) {
    try (Frame frame = requireNonNull(window.nextFrame())) {
      frame.render(Clear.color(0, 1, 0, 1)).close();
      if (reads) {
        Picture.of(frame.image()).expect(5, 5, Picture.GREEN);
      }
    }
  }

  private void run(Runnable step) {
    get(
        () -> {
          step.run();
          return true;
        });
  }

  private <T> T get(Supplier<T> step) {
    try {
      return step.get();
    } catch (VulkanException.OutOfMemory | VulkanException.SurfaceLost e) {
      driver.heal();
      return step.get();
    }
  }
}
