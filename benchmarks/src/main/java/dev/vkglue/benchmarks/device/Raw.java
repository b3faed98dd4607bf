package dev.vkglue.benchmarks.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_MAPPED_BIT;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO;
import static org.lwjgl.util.vma.Vma.vmaCreateBuffer;
import static org.lwjgl.util.vma.Vma.vmaDestroyBuffer;
import static org.lwjgl.util.vma.Vma.vmaInvalidateAllocation;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_HOST_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_MEMORY_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_MEMORY_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_TRANSFER_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_TRANSFER_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_CLEAR;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_POOL_CREATE_TRANSIENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_HOST_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_TRANSFER_BIT;
import static org.lwjgl.vulkan.VK10.vkAllocateCommandBuffers;
import static org.lwjgl.vulkan.VK10.vkBeginCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdPipelineBarrier;
import static org.lwjgl.vulkan.VK10.vkCreateCommandPool;
import static org.lwjgl.vulkan.VK10.vkCreateFence;
import static org.lwjgl.vulkan.VK10.vkDestroyCommandPool;
import static org.lwjgl.vulkan.VK10.vkDestroyFence;
import static org.lwjgl.vulkan.VK10.vkEndCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkQueueSubmit;
import static org.lwjgl.vulkan.VK10.vkResetCommandPool;
import static org.lwjgl.vulkan.VK10.vkResetFences;
import static org.lwjgl.vulkan.VK10.vkWaitForFences;
import static org.lwjgl.vulkan.VK13.vkCmdBeginRendering;
import static org.lwjgl.vulkan.VK13.vkCmdEndRendering;

import dev.vkglue.runtime.device.Handles;
import dev.vkglue.runtime.device.VulkanException;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.LongConsumer;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;
import org.lwjgl.vulkan.VkSubmitInfo;

/** Hand-written LWJGL: one command buffer, one fence, and VMA buffers. */
final class Raw implements AutoCloseable {
  static final int HOST_WRITES =
      VMA_ALLOCATION_CREATE_MAPPED_BIT | VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT;
  static final int HOST_READS =
      VMA_ALLOCATION_CREATE_MAPPED_BIT | VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT;

  /** A buffer with its allocation, and where the host sees it. */
  record Allocated(long buffer, long allocation, long mapped) {}

  final VkDevice device;
  final VkCommandBuffer commands;

  private final long allocator;
  private final VkQueue queue;
  private final long pool;
  private final long fence;
  private final Deque<Runnable> cleanup = new ArrayDeque<>();
  private final VkBufferCreateInfo bufferInfo = VkBufferCreateInfo.create().sType$Default();
  private final VmaAllocationCreateInfo placement =
      VmaAllocationCreateInfo.create().usage(VMA_MEMORY_USAGE_AUTO);
  private final VmaAllocationInfo placed = VmaAllocationInfo.create();
  private final VkBufferCopy.Buffer region = VkBufferCopy.create(1);
  private final LongBuffer handle = BufferUtils.createLongBuffer(1);
  private final PointerBuffer pointer = BufferUtils.createPointerBuffer(1);

  Raw(VkQueue queue, int family, long allocator) {
    this.device = queue.getDevice();
    this.allocator = allocator;
    this.queue = queue;
    pool =
        create(
            (stack, out) ->
                vkCreateCommandPool(
                    device,
                    VkCommandPoolCreateInfo.calloc(stack)
                        .sType$Default()
                        .flags(VK_COMMAND_POOL_CREATE_TRANSIENT_BIT)
                        .queueFamilyIndex(family),
                    null,
                    out),
            h -> vkDestroyCommandPool(device, h, null));
    fence =
        create(
            (stack, out) ->
                vkCreateFence(device, VkFenceCreateInfo.calloc(stack).sType$Default(), null, out),
            h -> vkDestroyFence(device, h, null));
    try (MemoryStack stack = stackPush()) {
      VulkanException.check(
          vkAllocateCommandBuffers(
              device,
              VkCommandBufferAllocateInfo.calloc(stack)
                  .sType$Default()
                  .commandPool(pool)
                  .commandBufferCount(1),
              pointer),
          "vkAllocateCommandBuffers");
    }
    commands = new VkCommandBuffer(pointer.get(0), device);
  }

  /** Creates an object that lasts until this closes. */
  long create(Handles.Creation creation, LongConsumer destroy) {
    long created = Handles.create("A raw call", creation);
    cleanup.push(() -> destroy.accept(created));
    return created;
  }

  Allocated allocate(long size, int usage, int flags) {
    VulkanException.check(
        vmaCreateBuffer(
            allocator,
            bufferInfo.size(size).usage(usage),
            placement.flags(flags),
            handle,
            pointer,
            placed),
        "vmaCreateBuffer");
    return new Allocated(handle.get(0), pointer.get(0), placed.pMappedData());
  }

  /** A buffer that lasts until this closes. */
  Allocated keep(long size, int usage, int flags) {
    Allocated buffer = allocate(size, usage, flags);
    cleanup.push(() -> free(buffer));
    return buffer;
  }

  void free(Allocated buffer) {
    vmaDestroyBuffer(allocator, buffer.buffer(), buffer.allocation());
  }

  void begin() {
    try (MemoryStack stack = stackPush()) {
      vkResetCommandPool(device, pool, 0);
      vkBeginCommandBuffer(
          commands,
          VkCommandBufferBeginInfo.calloc(stack)
              .sType$Default()
              .flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT));
    }
  }

  void copy(long from, long fromOffset, long to, long toOffset, long size) {
    vkCmdCopyBuffer(
        commands, from, to, region.srcOffset(fromOffset).dstOffset(toOffset).size(size));
  }

  void barrier(int fromStage, int fromAccess, int toStage, int toAccess) {
    try (MemoryStack stack = stackPush()) {
      vkCmdPipelineBarrier(
          commands,
          fromStage,
          toStage,
          0,
          VkMemoryBarrier.calloc(1, stack)
              .sType$Default()
              .srcAccessMask(fromAccess)
              .dstAccessMask(toAccess),
          null,
          null);
    }
  }

  void transition(long image, int firstLevel, int levels, int from, int to) {
    try (MemoryStack stack = stackPush()) {
      VkImageMemoryBarrier.Buffer barrier =
          VkImageMemoryBarrier.calloc(1, stack)
              .sType$Default()
              .image(image)
              .oldLayout(from)
              .newLayout(to)
              .srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT)
              .dstAccessMask(VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT);
      barrier.subresourceRange().set(VK_IMAGE_ASPECT_COLOR_BIT, firstLevel, levels, 0, 1);
      vkCmdPipelineBarrier(
          commands,
          VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
          VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
          0,
          null,
          null,
          barrier);
    }
  }

  /** Begins a pass that clears a square image. */
  void beginPass(long image, long view, int side) {
    transition(image, 0, 1, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
    try (MemoryStack stack = stackPush()) {
      VkRenderingInfo info =
          VkRenderingInfo.calloc(stack)
              .sType$Default()
              .layerCount(1)
              .pColorAttachments(
                  VkRenderingAttachmentInfo.calloc(1, stack)
                      .sType$Default()
                      .imageView(view)
                      .imageLayout(VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL)
                      .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR));
      info.renderArea().extent().set(side, side);
      vkCmdBeginRendering(commands, info);
    }
  }

  void endPass(long image, int layout) {
    vkCmdEndRendering(commands);
    transition(image, 0, 1, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL, layout);
  }

  void submitAndWait() {
    try (MemoryStack stack = stackPush()) {
      vkEndCommandBuffer(commands);
      VulkanException.check(
          vkQueueSubmit(
              queue,
              VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands)),
              fence),
          "vkQueueSubmit");
      VulkanException.check(vkWaitForFences(device, fence, true, -1), "vkWaitForFences");
      vkResetFences(device, fence);
    }
  }

  /** Copies a buffer to a mapped one, and waits. */
  void download(long buffer, long offset, Allocated to, int size) {
    begin();
    barrier(
        VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
        VK_ACCESS_MEMORY_WRITE_BIT,
        VK_PIPELINE_STAGE_TRANSFER_BIT,
        VK_ACCESS_TRANSFER_READ_BIT | VK_ACCESS_TRANSFER_WRITE_BIT);
    copy(buffer, offset, to.buffer(), 0, size);
    awaitOnHost(to, size);
  }

  /** Submits, and waits until the host sees what was copied to a mapped buffer. */
  void awaitOnHost(Allocated to, int size) {
    barrier(
        VK_PIPELINE_STAGE_TRANSFER_BIT,
        VK_ACCESS_TRANSFER_WRITE_BIT,
        VK_PIPELINE_STAGE_HOST_BIT,
        VK_ACCESS_HOST_READ_BIT);
    submitAndWait();
    vmaInvalidateAllocation(allocator, to.allocation(), 0, size);
  }

  @Override
  public void close() {
    cleanup.forEach(Runnable::run);
  }
}
