package dev.vkglue.tests.faults;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryUtil.memCopy;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memGetLong;
import static org.lwjgl.system.MemoryUtil.memPutAddress;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.system.MemoryUtil.nmemCalloc;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_CACHED_BIT;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT;

import dev.vkglue.tests.Interposer;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.lwjgl.vulkan.VkMappedMemoryRange;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkMemoryRequirements2;
import org.lwjgl.vulkan.VkMemoryType;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties2;

/**
 * A device of two memory types, for buffers. The first is the quicker but is not coherent: the host
 * maps a copy, which only an invalidation fills. Validation checks the ranges against the atom.
 */
final class IncoherentMemory {
  private static final int COHERENT =
      VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
  private static final int CACHED =
      VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT
          | VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT
          | VK_MEMORY_PROPERTY_HOST_CACHED_BIT;

  private record Mapping(long real, long copy) {}

  int invalidations;
  private final Map<Long, Long> sizes = new HashMap<>();
  private final Map<Long, Mapping> mappings = new HashMap<>();
  private int realType;

  long handle(Interposer.Call call) {
    long[] a = call.arguments;
    if (call.function.equals("vkAllocateMemory")) {
      return allocate(call);
    }
    long result = call.forward();
    switch (call.function) {
      case "vkGetPhysicalDeviceMemoryProperties2" ->
          describe(VkPhysicalDeviceMemoryProperties2.create(a[1]).memoryProperties());
      case "vkGetBufferMemoryRequirements2" ->
          memPutInt(
              a[2] + VkMemoryRequirements2.MEMORYREQUIREMENTS + VkMemoryRequirements.MEMORYTYPEBITS,
              0b11);
      case "vkMapMemory" -> {
        Long size = sizes.get(a[1]);
        if (size != null) {
          Mapping mapping = new Mapping(memGetAddress(a[5]), nmemCalloc(1, size));
          mappings.put(a[1], mapping);
          memPutAddress(a[5], mapping.copy());
        }
      }
      case "vkInvalidateMappedMemoryRanges" -> {
        for (VkMappedMemoryRange range : VkMappedMemoryRange.create(a[2], (int) a[1])) {
          Mapping mapping = requireNonNull(mappings.get(range.memory()));
          memCopy(mapping.real() + range.offset(), mapping.copy() + range.offset(), range.size());
          invalidations++;
        }
      }
      default -> {}
    }
    return result;
  }

  private long allocate(Interposer.Call call) {
    VkMemoryAllocateInfo info = VkMemoryAllocateInfo.create(call.arguments[1]);
    int type = info.memoryTypeIndex();
    info.memoryTypeIndex(realType);
    long result = call.forward();
    info.memoryTypeIndex(type);
    if (type == 0) {
      sizes.put(memGetLong(call.arguments[3]), info.allocationSize());
    }
    return result;
  }

  private void describe(VkPhysicalDeviceMemoryProperties memory) {
    realType =
        IntStream.range(0, memory.memoryTypeCount())
            .filter(i -> (memory.memoryTypes(i).propertyFlags() & COHERENT) == COHERENT)
            .findFirst()
            .orElseThrow();
    int heap = memory.memoryTypes(realType).heapIndex();
    memPutInt(memory.address() + VkPhysicalDeviceMemoryProperties.MEMORYTYPECOUNT, 2);
    for (int i = 0; i < 2; i++) {
      long type = memory.memoryTypes(i).address();
      memPutInt(type + VkMemoryType.PROPERTYFLAGS, i == 0 ? CACHED : COHERENT);
      memPutInt(type + VkMemoryType.HEAPINDEX, heap);
    }
  }
}
