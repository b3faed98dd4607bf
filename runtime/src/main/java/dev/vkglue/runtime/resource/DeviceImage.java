package dev.vkglue.runtime.resource;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE;
import static org.lwjgl.util.vma.Vma.vmaCreateImage;
import static org.lwjgl.util.vma.Vma.vmaDestroyImage;
import static org.lwjgl.vulkan.VK10.VK_ERROR_FORMAT_NOT_SUPPORTED;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_GENERAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TILING_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_3D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_STORAGE_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D_ARRAY;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_3D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_CUBE;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_CUBE_ARRAY;
import static org.lwjgl.vulkan.VK10.vkCreateImageView;
import static org.lwjgl.vulkan.VK10.vkDestroyImageView;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceImageFormatProperties;

import dev.vkglue.annotations.ImageShape;
import dev.vkglue.runtime.device.Batch;
import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.Handles;
import dev.vkglue.runtime.device.Lifetime;
import dev.vkglue.runtime.device.UnsupportedException;
import dev.vkglue.runtime.device.VulkanException;
import java.nio.LongBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageFormatProperties;
import org.lwjgl.vulkan.VkImageViewCreateInfo;

/**
 * A {@code VkImage} and its views. Between steps it always has its <em>resting layout</em>: a pass
 * or a copy changes that and changes it back, so no command buffer needs to know of another.
 */
final class DeviceImage {
  private record ViewKey(Subresources range, ImageShape shape, int aspects) {}

  /** A view, with an id that no other has had. */
  record View(long id, long handle) {}

  final Device device;
  final Lifetime life;
  final long handle;
  final Format format;
  final int width;
  final int height;
  final int depth;
  final int samples;
  final int usage;
  final int formatFeatures;
  final int restingLayout;
  final Subresources all;

  private final Map<ViewKey, View> views = new HashMap<>();

  private DeviceImage(
      Device device, TextureSpec spec, int usage, long handle, long allocation, int restingLayout) {
    this.device = device;
    this.handle = handle;
    this.format = spec.format;
    this.width = spec.width;
    this.height = spec.height;
    this.depth = spec.depth;
    this.samples = spec.samples;
    this.usage = usage;
    this.formatFeatures = format.features(device);
    this.restingLayout = restingLayout;
    this.all = new Subresources(0, spec.levelCount(), 0, spec.layers);
    Map<ViewKey, View> made = views;
    Runnable destroy =
        () -> {
          made.values().forEach(view -> vkDestroyImageView(device.handle(), view.handle(), null));
          if (allocation != NULL) {
            vmaDestroyImage(device.memory().allocator(), handle, allocation);
          }
        };
    this.life = device.lifetimes().own("texture", destroy);
    if (allocation == NULL) {
      life.omitFromLeaks();
    }
  }

  /** An image that something else owns and destroys. */
  static DeviceImage borrow(
      Device device, TextureSpec spec, long handle, int usage, int restingLayout) {
    return new DeviceImage(device, spec, usage, handle, NULL, restingLayout);
  }

  /** A new image, whose layout is still undefined. The caller holds the device's monitor. */
  static DeviceImage create(Device device, TextureSpec spec) {
    device.requireOpen();
    try (MemoryStack stack = stackPush()) {
      VkImageCreateInfo info = describe(spec, stack);
      requireSupport(device, spec, info, stack);
      LongBuffer image = stack.mallocLong(1);
      PointerBuffer allocation = stack.mallocPointer(1);
      VmaAllocationCreateInfo placement =
          VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE);
      device
          .scheduler()
          .retryingWithMoreMemory(
              () ->
                  VulkanException.check(
                      vmaCreateImage(
                          device.memory().allocator(), info, placement, image, allocation, null),
                      "vmaCreateImage"));
      return new DeviceImage(
          device,
          spec,
          info.usage(),
          image.get(0),
          allocation.get(0),
          spec.storage ? VK_IMAGE_LAYOUT_GENERAL : VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
    }
  }

  boolean hasUsage(int bits) {
    return (usage & bits) != 0;
  }

  void transition(Batch batch, Subresources range, int from, int to) {
    batch
        .barriers()
        .transition(
            handle,
            format.aspects(),
            range.firstLevel(),
            range.levels(),
            range.firstLayer(),
            range.layers(),
            from,
            to);
  }

  View view(Subresources range, ImageShape shape, int aspects) {
    synchronized (device) {
      life.requireOpen();
      return views.computeIfAbsent(new ViewKey(range, shape, aspects), this::createView);
    }
  }

  private View createView(ViewKey key) {
    int type =
        switch (key.shape()) {
          case FLAT -> VK_IMAGE_VIEW_TYPE_2D;
          case ARRAY -> VK_IMAGE_VIEW_TYPE_2D_ARRAY;
          case CUBE -> VK_IMAGE_VIEW_TYPE_CUBE;
          case CUBE_ARRAY -> VK_IMAGE_VIEW_TYPE_CUBE_ARRAY;
          case VOLUME -> VK_IMAGE_VIEW_TYPE_3D;
        };
    Subresources range = key.range();
    return new View(
        Lifetime.nextId(),
        Handles.create(
            "vkCreateImageView",
            (stack, out) -> {
              VkImageViewCreateInfo info =
                  VkImageViewCreateInfo.calloc(stack)
                      .sType$Default()
                      .image(handle)
                      .viewType(type)
                      .format(format.vulkan());
              info.subresourceRange()
                  .set(
                      key.aspects(),
                      range.firstLevel(),
                      range.levels(),
                      range.firstLayer(),
                      range.layers());
              return vkCreateImageView(device.handle(), info, null, out);
            }));
  }

  private static VkImageCreateInfo describe(TextureSpec spec, MemoryStack stack) {
    int attachment =
        spec.format.hasDepth()
            ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
            : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
    VkImageCreateInfo info =
        VkImageCreateInfo.calloc(stack)
            .sType$Default()
            .flags(spec.isCube() ? VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT : 0)
            .imageType(spec.shape == ImageShape.VOLUME ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D)
            .format(spec.format.vulkan())
            .mipLevels(spec.levelCount())
            .arrayLayers(spec.layers)
            .samples(spec.samples)
            .usage(
                VK_IMAGE_USAGE_SAMPLED_BIT
                    | VK_IMAGE_USAGE_TRANSFER_SRC_BIT
                    | VK_IMAGE_USAGE_TRANSFER_DST_BIT
                    | (spec.storage ? VK_IMAGE_USAGE_STORAGE_BIT : 0)
                    | (spec.renderable ? attachment : 0));
    info.extent().set(spec.width, spec.height, spec.depth);
    return info;
  }

  private static void requireSupport(
      Device device, TextureSpec spec, VkImageCreateInfo info, MemoryStack stack) {
    if (spec.samples > 1
        && (info.mipLevels() > 1 || spec.isCube() || spec.shape == ImageShape.VOLUME)) {
      throw new IllegalArgumentException(
          "A multisampled texture is 2D or an array, with one level.");
    }
    if (spec.renderable && spec.shape == ImageShape.VOLUME) {
      throw new IllegalArgumentException(
          "A 3D texture cannot be rendered to. Write it as a storage image.");
    }
    if (spec.shape == ImageShape.CUBE_ARRAY) {
      device.require("imageCubeArray", "an array of cubes");
    }
    if (spec.format.isCompressed()) {
      device.require(spec.format.compressionFeature(), "a texture of " + spec.format);
    }
    VkImageFormatProperties most = VkImageFormatProperties.calloc(stack);
    int result =
        vkGetPhysicalDeviceImageFormatProperties(
            device.handle().getPhysicalDevice(),
            info.format(),
            info.imageType(),
            VK_IMAGE_TILING_OPTIMAL,
            info.usage(),
            info.flags(),
            most);
    int needed =
        VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT
            | (spec.storage ? VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT : 0);
    if (result == VK_ERROR_FORMAT_NOT_SUPPORTED
        || (spec.format.features(device) & needed) != needed) {
      throw new UnsupportedException(
          "%s has no %s%s%s texture of %s. Use another format."
              .formatted(
                  device.name(),
                  spec.storage ? "storage " : "",
                  spec.renderable ? "renderable " : "",
                  spec.shape,
                  spec.format));
    }
    VulkanException.check(result, "vkGetPhysicalDeviceImageFormatProperties");
    String what = "A texture of " + spec.format;
    device.requireWithin(
        Math.max(spec.width, Math.max(spec.height, spec.depth)),
        most.maxExtent().width(),
        "largest side",
        what,
        "Make it smaller");
    device.requireWithin(
        spec.layers, most.maxArrayLayers(), "maxImageArrayLayers", what, "Use fewer layers");
    long bytes =
        spec.format.bytes(spec.width, spec.height) * spec.depth * spec.layers * spec.samples;
    for (long limit :
        List.of(most.maxResourceSize(), device.properties11().maxMemoryAllocationSize())) {
      if (Long.compareUnsigned(bytes, limit) > 0) {
        throw new UnsupportedException(
            "%s of %d bytes is past the maxResourceSize or maxMemoryAllocationSize of %s, %d. Make it smaller."
                .formatted(what, bytes, device.name(), limit));
      }
    }
    if ((most.sampleCounts() & spec.samples) == 0) {
      List<Integer> counts =
          IntStream.iterate(1, n -> n <= 64, n -> n * 2)
              .filter(n -> (most.sampleCounts() & n) != 0)
              .boxed()
              .toList();
      throw new UnsupportedException(
          "%s cannot give %s %d samples. Use one of %s."
              .formatted(device.name(), spec.format, spec.samples, counts));
    }
  }
}
