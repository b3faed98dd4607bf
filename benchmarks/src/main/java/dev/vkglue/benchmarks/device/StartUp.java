package dev.vkglue.benchmarks.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.vkCreateDevice;
import static org.lwjgl.vulkan.VK10.vkCreateInstance;
import static org.lwjgl.vulkan.VK10.vkDestroyDevice;
import static org.lwjgl.vulkan.VK10.vkDestroyInstance;
import static org.lwjgl.vulkan.VK10.vkEnumeratePhysicalDevices;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Draw;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.device.VulkanException;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.RenderTarget;
import java.util.concurrent.TimeUnit;
import org.joml.Matrix4f;
import org.joml.Vector4f;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** From a new JVM's first call to the first picture's pixels. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@Fork(5)
public class StartUp {
  @Benchmark
  public void vkglue() {
    try (Gpu gpu = Gpu.create()) {
      RenderTarget target = gpu.renderTarget(1, 1, Format.RGBA8_UNORM);
      Scene.Pushed pipeline = Scene_PushedGlue.builder(gpu).target(target).build();
      try (Commands commands = gpu.commands();
          RenderPass pass = commands.render(target)) {
        pipeline.draw(
            pass,
            gpu.buffer(Scene_CornerGlue.LAYOUT, new float[] {-1, -1, 3, -1, -1, 3}),
            gpu.indices(0, 1, 2),
            new Scene.Placement(new Matrix4f(), new Vector4f(1)),
            Draw.indices(3));
      }
      DeviceBenchmark.requireEqual(-1, target.color(0).read().getInt(0));
    }
  }

  /**
   * Only the instance and the device, and nothing drawn: the part that no program can leave out.
   */
  @Benchmark
  public void deviceByHand() {
    try (MemoryStack stack = stackPush()) {
      PointerBuffer handle = stack.mallocPointer(1);
      VkInstanceCreateInfo info =
          VkInstanceCreateInfo.calloc(stack)
              .sType$Default()
              .pApplicationInfo(
                  VkApplicationInfo.calloc(stack).sType$Default().apiVersion(VK_API_VERSION_1_3));
      VulkanException.check(vkCreateInstance(info, null, handle), "vkCreateInstance");
      VkInstance instance = new VkInstance(handle.get(0), info);
      VulkanException.check(
          vkEnumeratePhysicalDevices(instance, stack.ints(1), handle),
          "vkEnumeratePhysicalDevices");
      VkPhysicalDevice physical = new VkPhysicalDevice(handle.get(0), instance);
      VkDeviceCreateInfo deviceInfo =
          VkDeviceCreateInfo.calloc(stack)
              .sType$Default()
              .pQueueCreateInfos(
                  VkDeviceQueueCreateInfo.calloc(1, stack)
                      .sType$Default()
                      .pQueuePriorities(stack.floats(1)));
      VulkanException.check(vkCreateDevice(physical, deviceInfo, null, handle), "vkCreateDevice");
      vkDestroyDevice(new VkDevice(handle.get(0), physical, deviceInfo), null);
      vkDestroyInstance(instance, null);
    }
  }
}
