package dev.vkglue.runtime.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memPutAddress;
import static org.lwjgl.system.MemoryUtil.memPutLong;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.vkCreateSemaphore;
import static org.lwjgl.vulkan.VK10.vkDestroyCommandPool;
import static org.lwjgl.vulkan.VK10.vkDestroySemaphore;
import static org.lwjgl.vulkan.VK10.vkEndCommandBuffer;
import static org.lwjgl.vulkan.VK12.VK_SEMAPHORE_TYPE_TIMELINE;
import static org.lwjgl.vulkan.VK12.VK_STRUCTURE_TYPE_SEMAPHORE_WAIT_INFO;
import static org.lwjgl.vulkan.VK12.nvkWaitSemaphores;
import static org.lwjgl.vulkan.VK12.vkGetSemaphoreCounterValue;
import static org.lwjgl.vulkan.VK13.VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT;
import static org.lwjgl.vulkan.VK13.vkQueueSubmit2;

import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBufferSubmitInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSemaphoreCreateInfo;
import org.lwjgl.vulkan.VkSemaphoreSubmitInfo;
import org.lwjgl.vulkan.VkSemaphoreTypeCreateInfo;
import org.lwjgl.vulkan.VkSemaphoreWaitInfo;
import org.lwjgl.vulkan.VkSubmitInfo2;

/** A queue, and the timeline semaphore that counts its finished batches. */
final class Lane {
  final int family;
  final VkQueue queue;
  final Deque<Batch> idle = new ArrayDeque<>();

  private final VkDevice device;
  private final long timeline;
  private final VkSemaphoreSubmitInfo.Buffer waits = VkSemaphoreSubmitInfo.create(2);
  private final VkSemaphoreSubmitInfo.Buffer signals = VkSemaphoreSubmitInfo.create(2);
  private final VkCommandBufferSubmitInfo.Buffer buffers =
      VkCommandBufferSubmitInfo.create(1).sType$Default();
  private final VkSubmitInfo2.Buffer submission =
      VkSubmitInfo2.create(1).sType$Default().pCommandBufferInfos(buffers);
  private final LongBuffer counter = BufferUtils.createLongBuffer(1);
  private long submitted;

  Lane(Device device, int family) {
    this.family = family;
    this.device = device.handle();
    this.queue = device.queue(family);
    this.timeline =
        Handles.create(
            "vkCreateSemaphore",
            (stack, out) ->
                vkCreateSemaphore(
                    device.handle(),
                    VkSemaphoreCreateInfo.calloc(stack)
                        .sType$Default()
                        .pNext(
                            VkSemaphoreTypeCreateInfo.calloc(stack)
                                .sType$Default()
                                .semaphoreType(VK_SEMAPHORE_TYPE_TIMELINE)),
                    null,
                    out));
  }

  /**
   * Submits a batch, behind all that another lane has been given.
   *
   * @param wait a binary semaphore, or none
   * @param signal a binary semaphore, or none
   */
  void submit(Batch batch, @Nullable Lane after, long wait, long signal) {
    VulkanException.check(vkEndCommandBuffer(batch.commands()), "vkEndCommandBuffer");
    waits.clear();
    signals.clear();
    if (after != null && after.submitted > 0) {
      add(waits, after.timeline, after.submitted);
    }
    add(waits, wait, 0);
    add(signals, timeline, submitted + 1);
    add(signals, signal, 0);
    buffers.commandBuffer(batch.commands());
    submission.pWaitSemaphoreInfos(waits.flip()).pSignalSemaphoreInfos(signals.flip());
    VulkanException.check(vkQueueSubmit2(queue, submission, VK_NULL_HANDLE), "vkQueueSubmit2");
    batch.doneAt = ++submitted;
  }

  /** How many batches are done. */
  long done() {
    VulkanException.check(
        vkGetSemaphoreCounterValue(device, timeline, counter), "vkGetSemaphoreCounterValue");
    return counter.get(0);
  }

  /** Waits until that many batches are done. It needs no lock. */
  void await(long count) {
    try (MemoryStack stack = stackPush()) {
      long values = stack.nmalloc(Long.BYTES, 2 * Long.BYTES);
      memPutLong(values, timeline);
      memPutLong(values + Long.BYTES, count);
      // By address, since a frame waits here and must leave no garbage.
      long info = stack.ncalloc(VkSemaphoreWaitInfo.ALIGNOF, 1, VkSemaphoreWaitInfo.SIZEOF);
      VkSemaphoreWaitInfo.nsType(info, VK_STRUCTURE_TYPE_SEMAPHORE_WAIT_INFO);
      VkSemaphoreWaitInfo.nsemaphoreCount(info, 1);
      memPutAddress(info + VkSemaphoreWaitInfo.PSEMAPHORES, values);
      memPutAddress(info + VkSemaphoreWaitInfo.PVALUES, values + Long.BYTES);
      VulkanException.check(nvkWaitSemaphores(device, info, -1L), "vkWaitSemaphores");
    }
  }

  long submitted() {
    return submitted;
  }

  void awaitAll() {
    await(submitted);
  }

  void close() {
    idle.forEach(batch -> vkDestroyCommandPool(device, batch.pool, null));
    vkDestroySemaphore(device, timeline, null);
  }

  private static void add(VkSemaphoreSubmitInfo.Buffer list, long semaphore, long value) {
    if (semaphore != VK_NULL_HANDLE) {
      list.sType$Default()
          .semaphore(semaphore)
          .value(value)
          .stageMask(VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT)
          .position(list.position() + 1);
    }
  }
}
