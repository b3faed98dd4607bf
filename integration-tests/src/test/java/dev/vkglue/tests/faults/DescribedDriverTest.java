package dev.vkglue.tests.faults;

import static com.google.common.truth.Truth.assertThat;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.device.GpuOptions;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.window.Frame;
import dev.vkglue.runtime.window.Window;
import dev.vkglue.tests.ChildProgram;
import dev.vkglue.tests.Interposer;
import dev.vkglue.tests.VirtualDisplay;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.PointerBuffer;
import org.lwjgl.vulkan.KHRSwapchain;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkQueueFamilyProperties;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** The real driver, made to look like ones that are not at hand. */
class DescribedDriverTest {
  private static final String SUBSET = "VK_KHR_portability_subset";

  @TempDir Path folder;

  public static void main(String[] args) {
    switch (args[0]) {
      case "extensions" -> manyExtensions();
      case "portability" -> portability();
      case "memory" -> incoherentMemory();
      default -> separatePresentQueue();
    }
  }

  @Test
  void aThousandMoreExtensionsOverflowNoStack() throws Exception {
    run("extensions", Map.of());
  }

  @Test
  void aPortabilityDeviceIsEnumeratedAndGetsItsSubset() throws Exception {
    run("portability", Map.of());
  }

  @Test
  void memoryThatIsNotCoherentIsInvalidatedInWholeAtomsAndNeverWrittenUnflushed() throws Exception {
    run("memory", Map.of());
  }

  @Test
  @Tag("host-tools")
  void aSeparatePresentQueueSharesTheImagesOfEachNewSwapchain() throws Exception {
    try (VirtualDisplay display = new VirtualDisplay(folder, 64, 64)) {
      run("present", display.environment());
    }
  }

  private void run(String driver, Map<String, String> environment) throws Exception {
    try (ChildProgram program =
        ChildProgram.start(folder, environment, DescribedDriverTest.class, driver)) {
      assertThat(program.finish()).doesNotContainMatch("Validation|VUID|Exception|Error");
    }
  }

  private static void manyExtensions() {
    List<String> more = IntStream.range(0, 1000).mapToObj(i -> "VK_EXT_number_" + i).toList();
    Interposer.install("vkEnumerateDeviceExtensionProperties"::equals, call -> listing(call, more));
    roundTrip(new GpuOptions());
  }

  private static void portability() {
    AtomicInteger flags = new AtomicInteger();
    List<String> enabled = new ArrayList<>();
    Interposer.install(
        function ->
            function.matches("vkEnumerateDeviceExtensionProperties|vkCreate(Device|Instance)"),
        call -> {
          if (call.function.equals("vkCreateInstance")) {
            flags.set(VkInstanceCreateInfo.nflags(call.arguments[0]));
          } else if (call.function.equals("vkCreateDevice")) {
            VkDeviceCreateInfo info = VkDeviceCreateInfo.create(call.arguments[1]);
            PointerBuffer names = requireNonNull(info.ppEnabledExtensionNames());
            int kept = 0;
            for (int i = 0; i < names.limit(); i++) {
              enabled.add(memUTF8(names.get(i)));
              if (!enabled.get(i).equals(SUBSET)) {
                names.put(kept++, names.get(i));
              }
            }
            info.ppEnabledExtensionNames(names.limit(kept));
          } else {
            return listing(call, List.of(SUBSET));
          }
          return call.forward();
        });
    // The layer sees the real device, and would refuse the subset's features.
    roundTrip(new GpuOptions().validation(false));
    assertThat(flags.get())
        .isEqualTo(
            org.lwjgl.vulkan.KHRPortabilityEnumeration
                .VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR);
    assertThat(enabled).contains(SUBSET);
  }

  private static void incoherentMemory() {
    IncoherentMemory memory = new IncoherentMemory();
    Interposer.install(function -> function.contains("Memory"), memory::handle);
    roundTrip(new GpuOptions());
    assertThat(memory.invalidations).isGreaterThan(0);
  }

  /** A last family that alone presents, on a surface that is now and then out of date or empty. */
  private static void separatePresentQueue() {
    AtomicInteger real = new AtomicInteger();
    AtomicInteger acquisitions = new AtomicInteger();
    AtomicInteger presentations = new AtomicInteger();
    AtomicInteger queries = new AtomicInteger();
    List<List<Integer>> sharing = new ArrayList<>();
    Interposer.install(
        function ->
            function.matches(
                "vk(GetPhysicalDevice(QueueFamilyProperties|Surface(Support|Capabilities)KHR)"
                    + "|CreateDevice|GetDeviceQueue|(CreateSwapchain|AcquireNextImage|QueuePresent)KHR)"),
        call -> {
          long[] a = call.arguments;
          switch (call.function) {
            case "vkGetPhysicalDeviceQueueFamilyProperties" -> {
              call.forward();
              real.set(memGetInt(a[1]));
              memPutInt(a[1], real.get() + 1);
              if (a[2] != 0) {
                memPutInt(a[2] + (long) real.get() * VkQueueFamilyProperties.SIZEOF, 0);
              }
              return 0;
            }
            case "vkGetPhysicalDeviceSurfaceSupportKHR" -> {
              memPutInt(a[3], (int) a[1] == real.get() ? 1 : 0);
              return 0;
            }
            case "vkGetPhysicalDeviceSurfaceCapabilitiesKHR" -> {
              long result = call.forward();
              if (queries.incrementAndGet() == 2) {
                VkSurfaceCapabilitiesKHR.create(a[2]).currentExtent().set(0, 0);
              }
              return result;
            }
            case "vkAcquireNextImageKHR" -> {
              return acquisitions.incrementAndGet() == 3
                  ? KHRSwapchain.VK_ERROR_OUT_OF_DATE_KHR
                  : call.forward();
            }
            case "vkQueuePresentKHR" -> {
              long result = call.forward();
              return switch (presentations.incrementAndGet()) {
                case 4 -> KHRSwapchain.VK_SUBOPTIMAL_KHR;
                case 6 -> KHRSwapchain.VK_ERROR_OUT_OF_DATE_KHR;
                default -> result;
              };
            }
            case "vkCreateDevice" -> VkDeviceCreateInfo.nqueueCreateInfoCount(a[1], real.get());
            case "vkGetDeviceQueue" -> a[1] = (int) a[1] == real.get() ? 0 : a[1];
            default -> {
              VkSwapchainCreateInfoKHR info = VkSwapchainCreateInfoKHR.create(a[1]);
              IntBuffer families = requireNonNull(info.pQueueFamilyIndices());
              sharing.add(List.of(info.imageSharingMode(), families.get(0), families.get(1)));
              info.imageSharingMode(VK10.VK_SHARING_MODE_EXCLUSIVE);
            }
          }
          return call.forward();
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
                  4, List.of(VK10.VK_SHARING_MODE_CONCURRENT, gpu.queueFamily(), real.get())));
    }
  }

  /** Lists the device's extensions, and more. */
  private static long listing(Interposer.Call call, List<String> more) {
    long result = call.forward();
    int real = memGetInt(call.arguments[2]);
    memPutInt(call.arguments[2], real + more.size());
    for (int i = 0; i < more.size() && call.arguments[3] != 0; i++) {
      long entry = call.arguments[3] + (long) (real + i) * VkExtensionProperties.SIZEOF;
      memUTF8(more.get(i), true, VkExtensionProperties.nextensionName(entry));
    }
    return result;
  }

  private static void roundTrip(GpuOptions options) {
    try (Gpu gpu = Gpu.create(options);
        Buffer<Integer> numbers = gpu.buffer(Layouts.INT, new int[] {1, 2, 3})) {
      assertThat(numbers.read()).containsExactly(1, 2, 3).inOrder();
      try (Commands commands = gpu.commands()) {
        commands.buffer(Layouts.INT, List.of(4, 5)).copyTo(numbers);
      }
      numbers.write(2, 6);
      assertThat(numbers.read()).containsExactly(4, 5, 6).inOrder();
    }
  }
}
