package dev.vkglue.tests.faults;

import static com.google.common.truth.Truth.assertThat;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.vulkan.KHRSwapchain.VK_ERROR_OUT_OF_DATE_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_SUBOPTIMAL_KHR;
import static org.lwjgl.vulkan.VK10.VK_SHARING_MODE_CONCURRENT;
import static org.lwjgl.vulkan.VK10.VK_SHARING_MODE_EXCLUSIVE;

import com.google.common.collect.Range;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.window.Frame;
import dev.vkglue.runtime.window.Window;
import dev.vkglue.runtime.window.WindowOptions;
import dev.vkglue.tests.ChildProgram;
import dev.vkglue.tests.Interposer;
import dev.vkglue.tests.Picture;
import dev.vkglue.tests.Refusals;
import dev.vkglue.tests.VirtualDisplay;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** A real window, on a driver that is made to look like ones that are not at hand. */
@Tag("host-tools")
class DescribedSurfaceTest {
  private static final String CAPABILITIES = "vkGetPhysicalDeviceSurfaceCapabilitiesKHR";

  @TempDir Path folder;

  public static void main(String[] args) {
    if (args[0].equals("present")) {
      separatePresentQueue();
    } else {
      windowWithoutArea();
    }
  }

  @Test
  void aSeparatePresentQueueSharesTheImagesOfEachNewSwapchain() throws Exception {
    run("present");
  }

  @Test
  void aWindowWithNoAreaWaitsWithoutSpinningAndRefusesSlips() throws Exception {
    run("hidden");
  }

  private void run(String driver) throws Exception {
    try (VirtualDisplay display = new VirtualDisplay(folder, 64, 64);
        ChildProgram program =
            ChildProgram.start(folder, display.environment(), DescribedSurfaceTest.class, driver)) {
      assertThat(program.finish()).doesNotContainMatch("Validation|VUID|Exception|Error");
    }
  }

  /** A last family that alone presents, on a surface that is now and then out of date or empty. */
  private static void separatePresentQueue() {
    ExtraFamily family = new ExtraFamily(0);
    AtomicInteger acquisitions = new AtomicInteger();
    AtomicInteger presentations = new AtomicInteger();
    AtomicInteger queries = new AtomicInteger();
    List<List<Integer>> sharing = new ArrayList<>();
    Interposer.install(
        function ->
            ExtraFamily.changes(function)
                || function.matches(
                    "vk(GetPhysicalDeviceSurface(Support|Capabilities)|CreateSwapchain|AcquireNextImage|QueuePresent)KHR"),
        call -> {
          long[] a = call.arguments;
          switch (call.function) {
            case "vkGetPhysicalDeviceSurfaceSupportKHR" -> {
              memPutInt(a[3], (int) a[1] == family.index() ? 1 : 0);
              return 0;
            }
            case CAPABILITIES -> {
              return capabilities(call, queries.incrementAndGet() == 2);
            }
            case "vkAcquireNextImageKHR" -> {
              return acquisitions.incrementAndGet() == 3
                  ? VK_ERROR_OUT_OF_DATE_KHR
                  : call.forward();
            }
            case "vkQueuePresentKHR" -> {
              long result = call.forward();
              return switch (presentations.incrementAndGet()) {
                case 4 -> VK_SUBOPTIMAL_KHR;
                case 6 -> VK_ERROR_OUT_OF_DATE_KHR;
                default -> result;
              };
            }
            case "vkCreateSwapchainKHR" -> {
              VkSwapchainCreateInfoKHR info = VkSwapchainCreateInfoKHR.create(a[1]);
              IntBuffer families = requireNonNull(info.pQueueFamilyIndices());
              sharing.add(List.of(info.imageSharingMode(), families.get(0), families.get(1)));
              info.imageSharingMode(VK_SHARING_MODE_EXCLUSIVE);
            }
            default -> {}
          }
          return family.handle(call);
        });
    try (Gpu gpu = Gpu.create();
        Window window = Window.open(gpu, "Presented", 64, 64)) {
      for (int i = 0; i < 8; i++) {
        try (Frame frame = requireNonNull(window.nextFrame())) {
          assertThat(frame.number()).isEqualTo(i);
          frame.render(Clear.color(0, 0, 1, 1)).close();
        }
      }
      assertThat(presentations.get()).isEqualTo(8);
      assertThat(sharing)
          .isEqualTo(
              Collections.nCopies(
                  4, List.of(VK_SHARING_MODE_CONCURRENT, gpu.queueFamily(), family.index())));
    }
  }

  /**
   * The surface is empty for a second from the first question on. A slow machine only asks less.
   */
  private static void windowWithoutArea() {
    List<Long> asked = new ArrayList<>();
    Interposer.install(
        CAPABILITIES::equals,
        call -> {
          asked.add(System.nanoTime());
          return capabilities(call, System.nanoTime() - asked.get(0) < 1_000_000_000L);
        });
    try (Gpu gpu = Gpu.create();
        Window window = Window.open(gpu, "Empty", 64, 64)) {
      Frame frame = requireNonNull(window.nextFrame());
      Texture image;
      try (frame) {
        frame.render(Clear.color(0, 1, 0, 1)).close();
        image = frame.image();
        frame.commands().close();
        frame.image().close();
        frame.commands().raw(commands -> {});
        CompletableFuture.runAsync(() -> slipsFromAnotherThread(gpu, frame, image)).join();
        Picture.of(image).expect(5, 5, Picture.GREEN);
      }
      assertThat(asked.size()).isIn(Range.closed(2, 40));
      Refusals.refused("is a closed texture", image::read);
      Refusals.refused("largest side", () -> Window.open(gpu, "Wide", 65536, 8));
      Refusals.refused(
          "fewer samples", () -> Window.open(gpu, "Fine", 8, 8, new WindowOptions().samples(128)));
      window.title("Long".repeat(100_000));
    }
  }

  @SuppressWarnings("try")
  private static void slipsFromAnotherThread(Gpu gpu, Frame frame, Texture image) {
    try (Commands own = gpu.commands()) {
      Refusals.refused("thread", frame::close);
      Refusals.refused("thread", image::read);
    }
  }

  private static long capabilities(Interposer.Call call, boolean empty) {
    long result = call.forward();
    if (empty) {
      VkSurfaceCapabilitiesKHR.create(call.arguments[2]).currentExtent().set(0, 0);
    }
    return result;
  }
}
