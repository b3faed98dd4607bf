package dev.vkglue.tests.engine;

import static com.google.common.truth.Truth.assertThat;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memByteBuffer;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTDebugUtils.vkCreateDebugUtilsMessengerEXT;
import static org.lwjgl.vulkan.EXTDebugUtils.vkDestroyDebugUtilsMessengerEXT;
import static org.lwjgl.vulkan.EXTValidationFeatures.VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTValidationFeatures.VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_HOST_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_MEMORY_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_MEMORY_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_TRANSFER_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_CLEAR;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FALSE;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_HOST_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_TRANSFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUBPASS_CONTENTS_INLINE;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.vkAllocateCommandBuffers;
import static org.lwjgl.vulkan.VK10.vkAllocateMemory;
import static org.lwjgl.vulkan.VK10.vkBeginCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkBindBufferMemory;
import static org.lwjgl.vulkan.VK10.vkBindImageMemory;
import static org.lwjgl.vulkan.VK10.vkCmdBeginRenderPass;
import static org.lwjgl.vulkan.VK10.vkCmdClearColorImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImageToBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdEndRenderPass;
import static org.lwjgl.vulkan.VK10.vkCmdPipelineBarrier;
import static org.lwjgl.vulkan.VK10.vkCreateBuffer;
import static org.lwjgl.vulkan.VK10.vkCreateCommandPool;
import static org.lwjgl.vulkan.VK10.vkCreateDevice;
import static org.lwjgl.vulkan.VK10.vkCreateFramebuffer;
import static org.lwjgl.vulkan.VK10.vkCreateImage;
import static org.lwjgl.vulkan.VK10.vkCreateImageView;
import static org.lwjgl.vulkan.VK10.vkCreateInstance;
import static org.lwjgl.vulkan.VK10.vkCreateRenderPass;
import static org.lwjgl.vulkan.VK10.vkDestroyBuffer;
import static org.lwjgl.vulkan.VK10.vkDestroyCommandPool;
import static org.lwjgl.vulkan.VK10.vkDestroyDevice;
import static org.lwjgl.vulkan.VK10.vkDestroyFramebuffer;
import static org.lwjgl.vulkan.VK10.vkDestroyImage;
import static org.lwjgl.vulkan.VK10.vkDestroyImageView;
import static org.lwjgl.vulkan.VK10.vkDestroyInstance;
import static org.lwjgl.vulkan.VK10.vkDestroyRenderPass;
import static org.lwjgl.vulkan.VK10.vkEndCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkEnumeratePhysicalDevices;
import static org.lwjgl.vulkan.VK10.vkFreeMemory;
import static org.lwjgl.vulkan.VK10.vkGetBufferMemoryRequirements;
import static org.lwjgl.vulkan.VK10.vkGetDeviceQueue;
import static org.lwjgl.vulkan.VK10.vkGetImageMemoryRequirements;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceMemoryProperties;
import static org.lwjgl.vulkan.VK10.vkMapMemory;
import static org.lwjgl.vulkan.VK10.vkQueueSubmit;
import static org.lwjgl.vulkan.VK10.vkQueueWaitIdle;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;
import static org.lwjgl.vulkan.VK13.vkCmdBeginRendering;
import static org.lwjgl.vulkan.VK13.vkCmdEndRendering;

import dev.vkglue.tests.Picture;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkAttachmentDescription;
import org.lwjgl.vulkan.VkAttachmentReference;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkClearColorValue;
import org.lwjgl.vulkan.VkClearValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkFramebufferCreateInfo;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkImageViewCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan12Features;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan13Features;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkRenderPassBeginInfo;
import org.lwjgl.vulkan.VkRenderPassCreateInfo;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;
import org.lwjgl.vulkan.VkSubmitInfo;
import org.lwjgl.vulkan.VkSubpassDescription;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;

/** A small engine in raw LWJGL, with its own instance, device, render pass and command buffer. */
final class RawEngine implements AutoCloseable {
  static final int SIDE = 8;

  final List<String> messages = new CopyOnWriteArrayList<>();
  final VkDevice device;
  final VkQueue queue;
  final VkCommandBuffer commands;
  final long renderPass;

  /** Memory that the host sees. */
  record Mapped(long buffer, ByteBuffer bytes) {}

  private final Deque<Runnable> cleanup = new ArrayDeque<>();
  private final long image;
  private final long view;
  private final long framebuffer;
  private final Mapped pixels;

  RawEngine(boolean dynamicRendering) {
    try (MemoryStack stack = stackPush()) {
      device = createDevice(createInstance(stack), dynamicRendering, stack);
      PointerBuffer handle = stack.mallocPointer(1);
      vkGetDeviceQueue(device, 0, 0, handle);
      queue = new VkQueue(handle.get(0), device);
      long pool =
          create(
              out ->
                  vkCreateCommandPool(
                      device,
                      VkCommandPoolCreateInfo.calloc(stack)
                          .sType$Default()
                          .flags(VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT),
                      null,
                      out),
              h -> vkDestroyCommandPool(device, h, null));
      check(
          vkAllocateCommandBuffers(
              device,
              VkCommandBufferAllocateInfo.calloc(stack)
                  .sType$Default()
                  .commandPool(pool)
                  .commandBufferCount(1),
              handle));
      commands = new VkCommandBuffer(handle.get(0), device);
      image = image(VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT);
      VkImageViewCreateInfo viewInfo =
          VkImageViewCreateInfo.calloc(stack)
              .sType$Default()
              .image(image)
              .viewType(VK_IMAGE_VIEW_TYPE_2D)
              .format(VK_FORMAT_R8G8B8A8_UNORM)
              .subresourceRange(whole(stack));
      view =
          create(
              out -> vkCreateImageView(device, viewInfo, null, out),
              h -> vkDestroyImageView(device, h, null));
      renderPass = createRenderPass(stack);
      framebuffer =
          create(
              out ->
                  vkCreateFramebuffer(
                      device,
                      VkFramebufferCreateInfo.calloc(stack)
                          .sType$Default()
                          .renderPass(renderPass)
                          .pAttachments(stack.longs(view))
                          .width(SIDE)
                          .height(SIDE)
                          .layers(1),
                      null,
                      out),
              h -> vkDestroyFramebuffer(device, h, null));
      pixels = buffer(SIDE * SIDE * 4, VK_BUFFER_USAGE_TRANSFER_DST_BIT);
    }
  }

  Mapped buffer(int size, int usage) {
    try (MemoryStack stack = stackPush()) {
      long buffer =
          create(
              out ->
                  vkCreateBuffer(
                      device,
                      VkBufferCreateInfo.calloc(stack).sType$Default().size(size).usage(usage),
                      null,
                      out),
              h -> vkDestroyBuffer(device, h, null));
      VkMemoryRequirements needs = VkMemoryRequirements.malloc(stack);
      vkGetBufferMemoryRequirements(device, buffer, needs);
      long memory =
          allocate(
              needs,
              VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT,
              stack);
      check(vkBindBufferMemory(device, buffer, memory, 0));
      PointerBuffer mapped = stack.mallocPointer(1);
      check(vkMapMemory(device, memory, 0, size, 0, mapped));
      return new Mapped(buffer, memByteBuffer(mapped.get(0), size));
    }
  }

  /** An image of one colour, ready for shaders to read. */
  long filledImage(float red, float green, float blue) {
    long filled = image(VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT);
    submit(
        stack -> {
          transition(
              filled, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, stack);
          vkCmdClearColorImage(
              commands,
              filled,
              VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
              VkClearColorValue.calloc(stack).float32(stack.floats(red, green, blue, 1)),
              whole(stack));
          transition(
              filled,
              VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
              VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL,
              stack);
        });
    return filled;
  }

  /** Runs one frame, whose pass is cleared to zeros, and returns its pixels. */
  Picture frame(boolean dynamicRendering, Runnable insidePass) {
    submit(
        stack -> {
          VkRect2D area = VkRect2D.calloc(stack).extent(extent -> extent.set(SIDE, SIDE));
          transition(
              image, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL, stack);
          if (dynamicRendering) {
            vkCmdBeginRendering(
                commands,
                VkRenderingInfo.calloc(stack)
                    .sType$Default()
                    .renderArea(area)
                    .layerCount(1)
                    .pColorAttachments(
                        VkRenderingAttachmentInfo.calloc(1, stack)
                            .sType$Default()
                            .imageView(view)
                            .imageLayout(VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL)
                            .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR)));
            insidePass.run();
            vkCmdEndRendering(commands);
          } else {
            vkCmdBeginRenderPass(
                commands,
                VkRenderPassBeginInfo.calloc(stack)
                    .sType$Default()
                    .renderPass(renderPass)
                    .framebuffer(framebuffer)
                    .renderArea(area)
                    .pClearValues(VkClearValue.calloc(1, stack)),
                VK_SUBPASS_CONTENTS_INLINE);
            insidePass.run();
            vkCmdEndRenderPass(commands);
          }
          transition(
              image,
              VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL,
              VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
              stack);
          vkCmdCopyImageToBuffer(
              commands,
              image,
              VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
              pixels.buffer(),
              VkBufferImageCopy.calloc(1, stack)
                  .imageSubresource(layers -> layers.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1))
                  .imageExtent(extent -> extent.set(SIDE, SIDE, 1)));
          vkCmdPipelineBarrier(
              commands,
              VK_PIPELINE_STAGE_TRANSFER_BIT,
              VK_PIPELINE_STAGE_HOST_BIT,
              0,
              VkMemoryBarrier.calloc(1, stack)
                  .sType$Default()
                  .srcAccessMask(VK_ACCESS_TRANSFER_WRITE_BIT)
                  .dstAccessMask(VK_ACCESS_HOST_READ_BIT),
              null,
              null);
        });
    return Picture.of(
        ByteBuffer.allocate(SIDE * SIDE * 4).put(0, pixels.bytes(), 0, SIDE * SIDE * 4), SIDE);
  }

  @Override
  public void close() {
    cleanup.forEach(Runnable::run);
  }

  private void submit(Consumer<MemoryStack> record) {
    try (MemoryStack stack = stackPush()) {
      check(vkBeginCommandBuffer(commands, VkCommandBufferBeginInfo.calloc(stack).sType$Default()));
      record.accept(stack);
      check(vkEndCommandBuffer(commands));
      check(
          vkQueueSubmit(
              queue,
              VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands)),
              VK_NULL_HANDLE));
      check(vkQueueWaitIdle(queue));
    }
  }

  private VkInstance createInstance(MemoryStack stack) {
    VkInstanceCreateInfo info =
        VkInstanceCreateInfo.calloc(stack)
            .sType$Default()
            .pApplicationInfo(
                VkApplicationInfo.calloc(stack).sType$Default().apiVersion(VK_API_VERSION_1_3))
            .ppEnabledLayerNames(stack.pointers(stack.UTF8("VK_LAYER_KHRONOS_validation")))
            .ppEnabledExtensionNames(
                stack.pointers(
                    stack.UTF8(VK_EXT_DEBUG_UTILS_EXTENSION_NAME),
                    stack.UTF8(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME)))
            .pNext(
                VkValidationFeaturesEXT.calloc(stack)
                    .sType$Default()
                    .pEnabledValidationFeatures(
                        stack.ints(VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)));
    PointerBuffer handle = stack.mallocPointer(1);
    check(vkCreateInstance(info, null, handle));
    VkInstance instance = new VkInstance(handle.get(0), info);
    VkDebugUtilsMessengerCallbackEXT callback =
        VkDebugUtilsMessengerCallbackEXT.create(
            (severity, types, data, user) -> {
              messages.add(VkDebugUtilsMessengerCallbackDataEXT.create(data).pMessageString());
              return VK_FALSE;
            });
    cleanup.push(callback::free);
    cleanup.push(() -> vkDestroyInstance(instance, null));
    create(
        out ->
            vkCreateDebugUtilsMessengerEXT(
                instance,
                VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                    .sType$Default()
                    .messageSeverity(
                        VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT
                            | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
                    .messageType(
                        VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT
                            | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT)
                    .pfnUserCallback(callback),
                null,
                out),
        h -> vkDestroyDebugUtilsMessengerEXT(instance, h, null));
    return instance;
  }

  private VkDevice createDevice(VkInstance instance, boolean dynamicRendering, MemoryStack stack) {
    PointerBuffer handle = stack.mallocPointer(1);
    check(vkEnumeratePhysicalDevices(instance, stack.ints(1), handle));
    VkPhysicalDevice physical = new VkPhysicalDevice(handle.get(0), instance);
    VkDeviceCreateInfo info =
        VkDeviceCreateInfo.calloc(stack)
            .sType$Default()
            .pQueueCreateInfos(
                VkDeviceQueueCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .pQueuePriorities(stack.floats(1)))
            .pNext(
                VkPhysicalDeviceVulkan12Features.calloc(stack)
                    .sType$Default()
                    .timelineSemaphore(true))
            .pNext(
                VkPhysicalDeviceVulkan13Features.calloc(stack)
                    .sType$Default()
                    .synchronization2(true)
                    .dynamicRendering(dynamicRendering));
    check(vkCreateDevice(physical, info, null, handle));
    VkDevice created = new VkDevice(handle.get(0), physical, info);
    cleanup.push(() -> vkDestroyDevice(created, null));
    return created;
  }

  private long createRenderPass(MemoryStack stack) {
    int layout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
    VkRenderPassCreateInfo info =
        VkRenderPassCreateInfo.calloc(stack)
            .sType$Default()
            .pAttachments(
                VkAttachmentDescription.calloc(1, stack)
                    .format(VK_FORMAT_R8G8B8A8_UNORM)
                    .samples(1)
                    .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR)
                    .initialLayout(layout)
                    .finalLayout(layout))
            .pSubpasses(
                VkSubpassDescription.calloc(1, stack)
                    .colorAttachmentCount(1)
                    .pColorAttachments(VkAttachmentReference.calloc(1, stack).layout(layout)));
    return create(
        out -> vkCreateRenderPass(device, info, null, out),
        h -> vkDestroyRenderPass(device, h, null));
  }

  private long image(int usage) {
    try (MemoryStack stack = stackPush()) {
      VkImageCreateInfo info =
          VkImageCreateInfo.calloc(stack)
              .sType$Default()
              .imageType(VK_IMAGE_TYPE_2D)
              .format(VK_FORMAT_R8G8B8A8_UNORM)
              .extent(extent -> extent.set(SIDE, SIDE, 1))
              .mipLevels(1)
              .arrayLayers(1)
              .samples(1)
              .usage(usage);
      long created =
          create(
              out -> vkCreateImage(device, info, null, out), h -> vkDestroyImage(device, h, null));
      VkMemoryRequirements needs = VkMemoryRequirements.malloc(stack);
      vkGetImageMemoryRequirements(device, created, needs);
      check(vkBindImageMemory(device, created, allocate(needs, 0, stack), 0));
      return created;
    }
  }

  private long allocate(VkMemoryRequirements needs, int flags, MemoryStack stack) {
    VkPhysicalDeviceMemoryProperties types = VkPhysicalDeviceMemoryProperties.malloc(stack);
    vkGetPhysicalDeviceMemoryProperties(device.getPhysicalDevice(), types);
    int type =
        IntStream.range(0, types.memoryTypeCount())
            .filter(
                i ->
                    ((needs.memoryTypeBits() >> i) & 1) != 0
                        && (types.memoryTypes(i).propertyFlags() & flags) == flags)
            .findFirst()
            .orElseThrow();
    return create(
        out ->
            vkAllocateMemory(
                device,
                VkMemoryAllocateInfo.calloc(stack)
                    .sType$Default()
                    .allocationSize(needs.size())
                    .memoryTypeIndex(type),
                null,
                out),
        h -> vkFreeMemory(device, h, null));
  }

  private void transition(long of, int from, int to, MemoryStack stack) {
    vkCmdPipelineBarrier(
        commands,
        VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
        VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
        0,
        null,
        null,
        VkImageMemoryBarrier.calloc(1, stack)
            .sType$Default()
            .image(of)
            .oldLayout(from)
            .newLayout(to)
            .subresourceRange(whole(stack))
            .srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT)
            .dstAccessMask(VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT));
  }

  private static VkImageSubresourceRange whole(MemoryStack stack) {
    return VkImageSubresourceRange.calloc(stack).set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1);
  }

  private long create(ToIntFunction<long[]> call, LongConsumer destroy) {
    long[] handle = new long[1];
    check(call.applyAsInt(handle));
    cleanup.push(() -> destroy.accept(handle[0]));
    return handle[0];
  }

  private static void check(int result) {
    assertThat(result).isAtLeast(VK_SUCCESS);
  }
}
