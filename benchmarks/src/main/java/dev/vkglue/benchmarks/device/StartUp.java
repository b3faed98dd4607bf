package dev.vkglue.benchmarks.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memFloatBuffer;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO;
import static org.lwjgl.util.vma.Vma.vmaCreateAllocator;
import static org.lwjgl.util.vma.Vma.vmaCreateImage;
import static org.lwjgl.util.vma.Vma.vmaDestroyAllocator;
import static org.lwjgl.util.vma.Vma.vmaDestroyImage;
import static org.lwjgl.util.vma.Vma.vmaFlushAllocation;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK10.VK_WHOLE_SIZE;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdBindVertexBuffers;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImageToBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;
import static org.lwjgl.vulkan.VK10.vkCmdPushConstants;
import static org.lwjgl.vulkan.VK10.vkCreateDevice;
import static org.lwjgl.vulkan.VK10.vkCreateImageView;
import static org.lwjgl.vulkan.VK10.vkCreateInstance;
import static org.lwjgl.vulkan.VK10.vkDestroyDevice;
import static org.lwjgl.vulkan.VK10.vkDestroyImageView;
import static org.lwjgl.vulkan.VK10.vkDestroyInstance;
import static org.lwjgl.vulkan.VK10.vkEnumeratePhysicalDevices;
import static org.lwjgl.vulkan.VK10.vkGetDeviceQueue;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Draw;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.device.VulkanException;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.RenderTarget;
import java.nio.FloatBuffer;
import java.util.concurrent.TimeUnit;
import org.joml.Matrix4f;
import org.joml.Vector4f;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaVulkanFunctions;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageViewCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan13Features;
import org.lwjgl.vulkan.VkQueue;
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
  private static final float[] CORNERS = {-1, -1, 3, -1, -1, 3};

  @Benchmark
  public void vkglue() {
    try (Gpu gpu = Gpu.create()) {
      RenderTarget target = gpu.renderTarget(1, 1, Format.RGBA8_UNORM);
      Scene.Pushed pipeline = Scene_PushedGlue.builder(gpu).target(target).build();
      try (Commands commands = gpu.commands();
          RenderPass pass = commands.render(target)) {
        pipeline.draw(
            pass,
            gpu.buffer(Scene_CornerGlue.LAYOUT, CORNERS),
            gpu.indices(0, 1, 2),
            new Scene.Placement(new Matrix4f(), new Vector4f(1)),
            Draw.indices(3));
      }
      DeviceBenchmark.requireEqual(-1, target.color(0).read().getInt(0));
    }
  }

  /** The same picture, with nothing chosen or checked. */
  @Benchmark
  public void byHand() {
    try (MemoryStack stack = stackPush()) {
      PointerBuffer handle = stack.mallocPointer(1);
      VkDevice device = createDevice(stack, handle);
      VkInstance instance = device.getPhysicalDevice().getInstance();
      vmaCreateAllocator(
          VmaAllocatorCreateInfo.calloc(stack)
              .instance(instance)
              .physicalDevice(device.getPhysicalDevice())
              .device(device)
              .pVulkanFunctions(VmaVulkanFunctions.calloc(stack).set(instance, device)),
          handle);
      long allocator = handle.get(0);
      vkGetDeviceQueue(device, 0, 0, handle);
      try (Raw raw = new Raw(new VkQueue(handle.get(0), device), 0, allocator)) {
        DeviceBenchmark.requireEqual(-1, draw(raw, allocator, stack));
      }
      vmaDestroyAllocator(allocator);
      vkDestroyDevice(device, null);
      vkDestroyInstance(instance, null);
    }
  }

  private static VkDevice createDevice(MemoryStack stack, PointerBuffer handle) {
    VkInstanceCreateInfo info =
        VkInstanceCreateInfo.calloc(stack)
            .sType$Default()
            .pApplicationInfo(
                VkApplicationInfo.calloc(stack).sType$Default().apiVersion(VK_API_VERSION_1_3));
    VulkanException.check(vkCreateInstance(info, null, handle), "vkCreateInstance");
    VkInstance instance = new VkInstance(handle.get(0), info);
    VulkanException.check(
        vkEnumeratePhysicalDevices(instance, stack.ints(1), handle), "vkEnumeratePhysicalDevices");
    VkPhysicalDevice physical = new VkPhysicalDevice(handle.get(0), instance);
    VkDeviceCreateInfo deviceInfo =
        VkDeviceCreateInfo.calloc(stack)
            .sType$Default()
            .pNext(
                VkPhysicalDeviceVulkan13Features.calloc(stack)
                    .sType$Default()
                    .dynamicRendering(true))
            .pQueueCreateInfos(
                VkDeviceQueueCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .pQueuePriorities(stack.floats(1)));
    VulkanException.check(vkCreateDevice(physical, deviceInfo, null, handle), "vkCreateDevice");
    return new VkDevice(handle.get(0), physical, deviceInfo);
  }

  private static int draw(Raw raw, long allocator, MemoryStack stack) {
    long image = createImage(raw, allocator, stack);
    long view =
        raw.create(
            (inner, out) ->
                vkCreateImageView(
                    raw.device,
                    VkImageViewCreateInfo.calloc(inner)
                        .sType$Default()
                        .image(image)
                        .viewType(VK_IMAGE_VIEW_TYPE_2D)
                        .format(VK_FORMAT_R8G8B8A8_UNORM)
                        .subresourceRange(
                            range -> range.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1)),
                    null,
                    out),
            h -> vkDestroyImageView(raw.device, h, null));
    RawPipeline made =
        new RawPipeline(
            raw,
            RawPipeline.NO_DESCRIPTOR,
            0,
            VK_SHADER_STAGE_VERTEX_BIT,
            Scene_PlacementGlue.SIZE);
    Raw.Allocated host =
        raw.keep(
            64,
            VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT,
            Raw.HOST_READS);
    memFloatBuffer(host.mapped(), CORNERS.length).put(CORNERS);
    vmaFlushAllocation(allocator, host.allocation(), 0, VK_WHOLE_SIZE);
    FloatBuffer object = new Matrix4f().get(stack.mallocFloat(20));
    VkBufferImageCopy.Buffer copy = VkBufferImageCopy.calloc(1, stack);
    copy.imageSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
    copy.imageExtent().set(1, 1, 1);
    raw.begin();
    raw.beginPass(image, view, 1);
    vkCmdBindPipeline(
        raw.commands, VK_PIPELINE_BIND_POINT_GRAPHICS, made.graphics(Scene_PushedGlue.class, 1));
    vkCmdBindVertexBuffers(raw.commands, 0, stack.longs(host.buffer()), stack.longs(0));
    vkCmdPushConstants(
        raw.commands, made.layout, VK_SHADER_STAGE_VERTEX_BIT, 0, new Vector4f(1).get(16, object));
    vkCmdDraw(raw.commands, 3, 1, 0, 0);
    raw.endPass(image, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
    vkCmdCopyImageToBuffer(
        raw.commands, image, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, host.buffer(), copy);
    raw.awaitOnHost(host, Integer.BYTES);
    return memGetInt(host.mapped());
  }

  private static long createImage(Raw raw, long allocator, MemoryStack stack) {
    PointerBuffer allocation = stack.mallocPointer(1);
    return raw.create(
        (inner, out) ->
            vmaCreateImage(
                allocator,
                VkImageCreateInfo.calloc(inner)
                    .sType$Default()
                    .imageType(VK_IMAGE_TYPE_2D)
                    .format(VK_FORMAT_R8G8B8A8_UNORM)
                    .extent(extent -> extent.set(1, 1, 1))
                    .mipLevels(1)
                    .arrayLayers(1)
                    .samples(1)
                    .usage(VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT),
                VmaAllocationCreateInfo.calloc(inner).usage(VMA_MEMORY_USAGE_AUTO),
                out,
                allocation,
                null),
        h -> vmaDestroyImage(allocator, h, allocation.get(0)));
  }
}
