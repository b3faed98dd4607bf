package dev.vkglue.runtime.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_HOST_ACCESS_ALLOW_TRANSFER_INSTEAD_BIT;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_MAPPED_BIT;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATOR_CREATE_BUFFER_DEVICE_ADDRESS_BIT;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE;
import static org.lwjgl.util.vma.Vma.vmaCreateAllocator;
import static org.lwjgl.util.vma.Vma.vmaCreateBuffer;
import static org.lwjgl.util.vma.Vma.vmaDestroyAllocator;
import static org.lwjgl.util.vma.Vma.vmaDestroyBuffer;
import static org.lwjgl.util.vma.Vma.vmaGetAllocationMemoryProperties;
import static org.lwjgl.util.vma.Vma.vmaInvalidateAllocations;
import static org.lwjgl.vulkan.EXTTransformFeedback.VK_BUFFER_USAGE_TRANSFORM_FEEDBACK_BUFFER_BIT_EXT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHARING_MODE_CONCURRENT;
import static org.lwjgl.vulkan.VK12.VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Set;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaVulkanFunctions;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkInstance;

/**
 * Device memory, through VMA. Whatever the host writes is coherent, which every device offers, so
 * nothing needs a flush.
 *
 * @hidden
 */
public final class Memory implements AutoCloseable {
  /** What a block is for. */
  public enum Purpose {
    /** Read and written by the device, and mapped where that costs the device nothing. */
    RESIDENT,
    /** Written by the host, and read once by shaders. */
    STREAMING,
    /** Written by the host, and copied from. */
    STAGING,
    /** Copied to, and read by the host. */
    READ_BACK
  }

  private static final int COHERENT =
      VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;

  private final long allocator;
  private final int shaderUsage;
  private final boolean directWrites;
  private final int[] families;
  private final String deviceName;
  private final long largest;

  Memory(
      VkDevice device, Set<String> features, boolean directWrites, Adapter adapter, long largest) {
    this.deviceName = adapter.name();
    this.largest = largest;
    boolean addresses = features.contains("bufferDeviceAddress");
    this.directWrites = directWrites;
    this.families =
        IntStream.concat(adapter.mainFamily().stream(), adapter.transferFamily().stream())
            .toArray();
    this.shaderUsage =
        VK_BUFFER_USAGE_TRANSFER_SRC_BIT
            | VK_BUFFER_USAGE_TRANSFER_DST_BIT
            | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT
            | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
            | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT
            | VK_BUFFER_USAGE_INDEX_BUFFER_BIT
            | VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT
            | (addresses ? VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT : 0)
            | (features.contains("transformFeedback")
                ? VK_BUFFER_USAGE_TRANSFORM_FEEDBACK_BUFFER_BIT_EXT
                : 0);
    try (MemoryStack stack = stackPush()) {
      VkInstance instance = device.getPhysicalDevice().getInstance();
      VmaAllocatorCreateInfo info =
          VmaAllocatorCreateInfo.calloc(stack)
              .flags(addresses ? VMA_ALLOCATOR_CREATE_BUFFER_DEVICE_ADDRESS_BIT : 0)
              .instance(instance)
              .physicalDevice(device.getPhysicalDevice())
              .device(device)
              .vulkanApiVersion(VK_API_VERSION_1_3)
              // Zeroed, since VMA calls whatever is not null.
              .pVulkanFunctions(VmaVulkanFunctions.calloc(stack).set(instance, device));
      PointerBuffer created = stack.mallocPointer(1);
      VulkanException.check(vmaCreateAllocator(info, created), "vmaCreateAllocator");
      this.allocator = created.get(0);
    }
  }

  public long allocator() {
    return allocator;
  }

  /**
   * A new block.
   *
   * @param forTransferQueue whether a dedicated transfer queue, if there is one, may use it
   */
  public Block allocate(long size, Purpose purpose, boolean forTransferQueue) {
    if (size > largest) {
      throw new UnsupportedException(
          "A buffer of %d bytes is past the maxBufferSize or maxMemoryAllocationSize of %s, %d. Split it."
              .formatted(size, deviceName, largest));
    }
    try (MemoryStack stack = stackPush()) {
      VkBufferCreateInfo info =
          VkBufferCreateInfo.calloc(stack).sType$Default().size(size).usage(usage(purpose));
      boolean concurrent = forTransferQueue && families.length > 1;
      if (concurrent) {
        info.sharingMode(VK_SHARING_MODE_CONCURRENT)
            .queueFamilyIndexCount(families.length)
            .pQueueFamilyIndices(stack.ints(families));
      }
      LongBuffer buffer = stack.mallocLong(1);
      PointerBuffer allocation = stack.mallocPointer(1);
      VmaAllocationInfo placed = VmaAllocationInfo.calloc(stack);
      VulkanException.check(
          vmaCreateBuffer(allocator, info, placement(purpose, stack), buffer, allocation, placed),
          "vmaCreateBuffer");
      IntBuffer flags = stack.mallocInt(1);
      vmaGetAllocationMemoryProperties(allocator, allocation.get(0), flags);
      boolean usable = purpose == Purpose.READ_BACK || (flags.get(0) & COHERENT) == COHERENT;
      return new Block(
          Lifetime.nextId(),
          buffer.get(0),
          allocation.get(0),
          size,
          usable ? placed.pMappedData() : 0,
          concurrent);
    }
  }

  /**
   * Makes what the device wrote to a read-back block visible to the host. VMA rounds to whole
   * atoms.
   */
  public void invalidate(Block block) {
    // LWJGL drops the result of the call for one allocation.
    try (MemoryStack stack = stackPush()) {
      VulkanException.check(
          vmaInvalidateAllocations(allocator, stack.pointers(block.allocation()), null, null),
          "vmaInvalidateAllocations");
    }
  }

  public void free(Block block) {
    vmaDestroyBuffer(allocator, block.handle(), block.allocation());
  }

  private int usage(Purpose purpose) {
    return switch (purpose) {
      case RESIDENT, STREAMING -> shaderUsage;
      case STAGING -> VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
      case READ_BACK -> VK_BUFFER_USAGE_TRANSFER_DST_BIT;
    };
  }

  private VmaAllocationCreateInfo placement(Purpose purpose, MemoryStack stack) {
    int written =
        VMA_ALLOCATION_CREATE_MAPPED_BIT | VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT;
    VmaAllocationCreateInfo info =
        VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO);
    return switch (purpose) {
      case RESIDENT ->
          info.flags(
                  directWrites
                      ? written | VMA_ALLOCATION_CREATE_HOST_ACCESS_ALLOW_TRANSFER_INSTEAD_BIT
                      : 0)
              .usage(VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE);
      case STREAMING, STAGING -> info.flags(written).requiredFlags(COHERENT);
      case READ_BACK ->
          info.flags(
              VMA_ALLOCATION_CREATE_MAPPED_BIT | VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT);
    };
  }

  @Override
  public void close() {
    vmaDestroyAllocator(allocator);
  }
}
