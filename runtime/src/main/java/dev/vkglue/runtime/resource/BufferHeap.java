package dev.vkglue.runtime.resource;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.vmaCreateVirtualBlock;
import static org.lwjgl.util.vma.Vma.vmaDestroyVirtualBlock;
import static org.lwjgl.util.vma.Vma.vmaIsVirtualBlockEmpty;
import static org.lwjgl.util.vma.Vma.vmaVirtualAllocate;
import static org.lwjgl.util.vma.Vma.vmaVirtualFree;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;

import dev.vkglue.runtime.device.Block;
import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.Lifetime;
import dev.vkglue.runtime.device.Memory;
import dev.vkglue.runtime.device.Ring;
import dev.vkglue.runtime.device.VulkanException;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaVirtualAllocationCreateInfo;
import org.lwjgl.util.vma.VmaVirtualBlockCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;

/**
 * Gives a large buffer a block of its own, and carves small ones from shared blocks. The device's
 * monitor guards it.
 */
final class BufferHeap {
  /** Robust access may round a range up to this, and a stray write must stay in its own buffer. */
  static final int LEAST_ALIGNMENT = 256;

  private static final long SHARED_BLOCK = 16L << 20;
  private static final long LARGEST_CARVED = 1L << 20;

  private record Shared(Block block, long carver) {}

  private final Device device;
  private final int alignment;

  private final boolean shares;
  private final boolean sharesFrameData;
  private final List<Shared> shared = new ArrayList<>();
  private final VmaVirtualAllocationCreateInfo request = VmaVirtualAllocationCreateInfo.create();
  private final PointerBuffer carved = BufferUtils.createPointerBuffer(1);
  private final LongBuffer offset = BufferUtils.createLongBuffer(1);

  BufferHeap(Device device) {
    this.device = device;
    VkPhysicalDeviceLimits limits = device.limits();
    this.alignment =
        (int)
            Math.max(
                LEAST_ALIGNMENT,
                Math.max(
                    limits.minUniformBufferOffsetAlignment(),
                    limits.minStorageBufferOffsetAlignment()));
    // Only the second feature promises to stop at a range's end; the first, at the VkBuffer's.
    boolean robust = device.has("robustBufferAccess");
    this.sharesFrameData = !robust || device.has("robustBufferAccess2");
    // Old lavapipe has both, but reads vertices up to the end of the VkBuffer.
    this.shares = !robust || (sharesFrameData && !Lavapipe.isOld(device));
    device.lifetimes().keep(() -> shared.forEach(this::destroy));
  }

  /** Bytes of a batch's streaming memory, for the thread that records it. */
  Span streamed(long size, Ring ring, Lifetime life) {
    if (!sharesFrameData) {
      return new Span(life, ring.reserveAlone(padded(size)), 0, size);
    }
    long at = ring.reserve(padded(size), alignment);
    return new Span(life, ring.block(), at, size);
  }

  Span allocate(long size, boolean alone) {
    device.requireOpen();
    long padded = padded(size);
    if (alone || !shares || size > LARGEST_CARVED) {
      Block block = block(padded, size > LARGEST_CARVED);
      return new Span(
          device.lifetimes().own("buffer", () -> device.memory().free(block)), block, 0, size);
    }
    request.size(padded).alignment(alignment);
    Shared from = carve();
    long allocation = carved.get(0);
    return new Span(
        device.lifetimes().own("buffer", () -> free(from, allocation)),
        from.block(),
        offset.get(0),
        size);
  }

  private long padded(long size) {
    return (Math.max(size, 1) + alignment - 1) & -alignment;
  }

  private Shared carve() {
    for (int i = shared.size() - 1; i >= 0; i--) {
      if (vmaVirtualAllocate(shared.get(i).carver(), request, carved, offset) == VK_SUCCESS) {
        return shared.get(i);
      }
    }
    Block block = block(SHARED_BLOCK, false);
    try (MemoryStack stack = stackPush()) {
      VulkanException.check(
          vmaCreateVirtualBlock(VmaVirtualBlockCreateInfo.calloc(stack).size(SHARED_BLOCK), carved),
          "vmaCreateVirtualBlock");
    } catch (VulkanException e) {
      device.memory().free(block);
      throw e;
    }
    shared.add(new Shared(block, carved.get(0)));
    return carve();
  }

  private Block block(long size, boolean forTransferQueue) {
    return device
        .scheduler()
        .retryingWithMoreMemory(
            () -> device.memory().allocate(size, Memory.Purpose.RESIDENT, forTransferQueue));
  }

  private void free(Shared from, long allocation) {
    vmaVirtualFree(from.carver(), allocation);
    if (shared.size() > 1 && vmaIsVirtualBlockEmpty(from.carver())) {
      shared.remove(from);
      destroy(from);
    }
  }

  private void destroy(Shared block) {
    vmaDestroyVirtualBlock(block.carver());
    device.memory().free(block.block());
  }
}
