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
import static org.lwjgl.vulkan.VK10.VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FALSE;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.vkAllocateCommandBuffers;
import static org.lwjgl.vulkan.VK10.vkAllocateMemory;
import static org.lwjgl.vulkan.VK10.vkBeginCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkBindBufferMemory;
import static org.lwjgl.vulkan.VK10.vkBindImageMemory;
import static org.lwjgl.vulkan.VK10.vkCreateBuffer;
import static org.lwjgl.vulkan.VK10.vkCreateCommandPool;
import static org.lwjgl.vulkan.VK10.vkCreateDevice;
import static org.lwjgl.vulkan.VK10.vkCreateImage;
import static org.lwjgl.vulkan.VK10.vkCreateInstance;
import static org.lwjgl.vulkan.VK10.vkDestroyBuffer;
import static org.lwjgl.vulkan.VK10.vkDestroyCommandPool;
import static org.lwjgl.vulkan.VK10.vkDestroyDevice;
import static org.lwjgl.vulkan.VK10.vkDestroyImage;
import static org.lwjgl.vulkan.VK10.vkDestroyInstance;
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
import org.lwjgl.vulkan.VkBufferCreateInfo;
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
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan12Features;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan13Features;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSubmitInfo;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;

/** An engine's own instance, device, queue and command buffer, and the memory that it allocates. */
final class RawDevice implements AutoCloseable {
  /** Memory that the host sees. */
  record Mapped(long buffer, ByteBuffer bytes) {}

  final List<String> messages = new CopyOnWriteArrayList<>();
  final VkDevice device;
  final VkQueue queue;
  final VkCommandBuffer commands;

  private final Deque<Runnable> cleanup = new ArrayDeque<>();

  RawDevice(boolean dynamicRendering) {
    try (MemoryStack stack = stackPush()) {
      device = createDevice(createInstance(stack), dynamicRendering, stack);
      PointerBuffer handle = stack.mallocPointer(1);
      vkGetDeviceQueue(device, 0, 0, handle);
      queue = new VkQueue(handle.get(0), device);
      commands = createCommandBuffer(stack);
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

  /** A square of RGBA8. */
  long image(int side, int usage) {
    try (MemoryStack stack = stackPush()) {
      VkImageCreateInfo info =
          VkImageCreateInfo.calloc(stack)
              .sType$Default()
              .imageType(VK_IMAGE_TYPE_2D)
              .format(VK_FORMAT_R8G8B8A8_UNORM)
              .extent(extent -> extent.set(side, side, 1))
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

  /** Records into the command buffer, and waits until it has run. */
  void submit(Consumer<MemoryStack> record) {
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

  /** Creates an object that lasts until this closes. */
  long create(ToIntFunction<long[]> call, LongConsumer destroy) {
    long[] handle = new long[1];
    check(call.applyAsInt(handle));
    cleanup.push(() -> destroy.accept(handle[0]));
    return handle[0];
  }

  @Override
  public void close() {
    cleanup.forEach(Runnable::run);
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

  private VkCommandBuffer createCommandBuffer(MemoryStack stack) {
    VkCommandPoolCreateInfo info =
        VkCommandPoolCreateInfo.calloc(stack)
            .sType$Default()
            .flags(VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT);
    long pool =
        create(
            out -> vkCreateCommandPool(device, info, null, out),
            h -> vkDestroyCommandPool(device, h, null));
    PointerBuffer handle = stack.mallocPointer(1);
    check(
        vkAllocateCommandBuffers(
            device,
            VkCommandBufferAllocateInfo.calloc(stack)
                .sType$Default()
                .commandPool(pool)
                .commandBufferCount(1),
            handle));
    return new VkCommandBuffer(handle.get(0), device);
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

  private static void check(int result) {
    assertThat(result).isAtLeast(VK_SUCCESS);
  }
}
