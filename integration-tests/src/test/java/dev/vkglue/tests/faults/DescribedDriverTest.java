package dev.vkglue.tests.faults;

import static com.google.common.truth.Truth.assertThat;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memGetLong;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.system.MemoryUtil.memUTF8;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_TRANSFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHARING_MODE_EXCLUSIVE;

import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.device.GpuOptions;
import dev.vkglue.runtime.device.Pending;
import dev.vkglue.runtime.device.VulkanException;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.tests.ChildProgram;
import dev.vkglue.tests.Interposer;
import dev.vkglue.tests.Refusals;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.PointerBuffer;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkInstanceCreateInfo;

/** The real driver, made to look like ones that are not at hand. */
class DescribedDriverTest {
  private static final String SUBSET = "VK_KHR_portability_subset";

  @TempDir Path folder;

  public static void main(String[] args) {
    switch (args[0]) {
      case "extensions" -> manyExtensions();
      case "portability" -> portability();
      case "transfers" -> transferQueue();
      case "unloading" -> unloading();
      case "lost" -> lostDevice();
      case "memory" -> incoherentMemory();
      default -> throw new IllegalArgumentException(args[0]);
    }
  }

  @Test
  void aThousandMoreExtensionsOverflowNoStack() throws Exception {
    run("extensions");
  }

  @Test
  void aPortabilityDeviceIsEnumeratedAndGetsItsSubset() throws Exception {
    run("portability");
  }

  @Test
  void memoryThatIsNotCoherentIsInvalidatedInWholeAtomsAndNeverWrittenUnflushed() throws Exception {
    run("memory");
  }

  @Test
  void aLargeUploadGoesThroughAQueueThatOnlyTransfers() throws Exception {
    run("transfers");
  }

  @Test
  void aResultThatALostDeviceOwesThrowsAndNothingHangs() throws Exception {
    run("lost");
  }

  @Test
  void theThreadThatLoadedTheDriverUnloadsIt() throws Exception {
    run("unloading");
  }

  private void run(String driver) throws Exception {
    try (ChildProgram program =
        ChildProgram.start(folder, Map.of(), DescribedDriverTest.class, driver)) {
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

  private static void transferQueue() {
    ExtraFamily family = new ExtraFamily(VK_QUEUE_TRANSFER_BIT);
    Set<Long> pools = new HashSet<>();
    Set<Long> itsCommands = new HashSet<>();
    AtomicLong copied = new AtomicLong();
    Interposer.install(
        function ->
            ExtraFamily.changes(function)
                || function.matches(
                    "vk(CreateCommandPool|AllocateCommandBuffers|CreateBuffer|CmdCopyBuffer)"),
        call -> {
          long[] a = call.arguments;
          boolean its =
              call.function.equals("vkCreateCommandPool")
                  && VkCommandPoolCreateInfo.nqueueFamilyIndex(a[1]) == family.index();
          if (its) {
            VkCommandPoolCreateInfo.nqueueFamilyIndex(a[1], 0);
          } else if (call.function.equals("vkCreateBuffer")) {
            VkBufferCreateInfo.nsharingMode(a[1], VK_SHARING_MODE_EXCLUSIVE);
          } else if (call.function.equals("vkCmdCopyBuffer") && itsCommands.contains(a[0])) {
            copied.addAndGet(VkBufferCopy.nsize(a[4]));
          }
          long result = family.handle(call);
          if (its) {
            pools.add(memGetLong(a[3]));
          } else if (call.function.equals("vkAllocateCommandBuffers")
              && pools.contains(VkCommandBufferAllocateInfo.ncommandPool(a[1]))) {
            itsCommands.add(memGetLong(a[2]));
          }
          return result;
        });
    int[] words = new Random(1).ints(3 << 20).toArray();
    try (Gpu gpu = Gpu.create(new GpuOptions().withoutDirectWrites());
        Buffer<Integer> large = gpu.buffer(Layouts.INT, words)) {
      assertThat(large.readBytes().asIntBuffer().equals(IntBuffer.wrap(words))).isTrue();
      assertThat(copied.get()).isEqualTo(large.bytes());
    }
  }

  private static void unloading() {
    Map<String, Thread> callers = new ConcurrentHashMap<>();
    Interposer.install(
        function -> function.matches("vk(Create|Destroy)Instance"),
        call -> {
          callers.put(call.function, Thread.currentThread());
          return call.forward();
        });
    CompletableFuture.runAsync(Gpu.create()::close).join();
    assertThat(callers.get("vkDestroyInstance"))
        .isSameInstanceAs(requireNonNull(callers.get("vkCreateInstance")));
  }

  private static void lostDevice() {
    FaultyDriver driver = new FaultyDriver();
    Gpu gpu = Gpu.create();
    Buffer<Integer> numbers = gpu.buffer(Layouts.INT, 4);
    Pending<List<Integer>> owed = numbers.readLater();
    driver.strike(Fault.DEVICE_LOST);
    List<Executable> calls =
        List.of(
            owed::get,
            owed::isDone,
            owed::get,
            numbers::read,
            gpu::awaitIdle,
            () -> gpu.commands().close());
    calls.forEach(call -> assertThrows(VulkanException.DeviceLost.class, call));
    numbers.close();
    gpu.close();
    Refusals.refused("never ran", owed::get);
    assertThat(driver.live()).isEqualTo(0);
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
