package dev.vkglue.runtime.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_POOL_CREATE_TRANSIENT_BIT;
import static org.lwjgl.vulkan.VK10.vkAllocateCommandBuffers;
import static org.lwjgl.vulkan.VK10.vkBeginCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdFillBuffer;
import static org.lwjgl.vulkan.VK10.vkCreateCommandPool;
import static org.lwjgl.vulkan.VK10.vkDestroyCommandPool;
import static org.lwjgl.vulkan.VK10.vkResetCommandPool;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDevice;

/**
 * A command buffer with the memory that its commands read. It is recorded, submitted, and used
 * again once the GPU is done with it.
 *
 * @hidden
 */
public final class Batch {
  private static final long MAX_HOST_BYTES = 16L << 20;
  private static final int MAX_TRANSFERS = 1 << 14;

  final Lane lane;
  final long pool;
  Ring streaming;
  long number;
  long doneAt;

  /** The engine's command buffer, once the batch is whole in it; else 0. */
  long handedOver;

  /** Whether its submission failed, so that it only waits for those before it. */
  boolean dropped;

  /** Whether it gathers the uploads of many calls, and so must outlast a failed submission. */
  boolean shared;

  /** Whether a failure may have left its command buffer invalid. */
  boolean spoiled;

  private final ArrayList<Runnable> transfers = new ArrayList<>();
  private long readBack;
  private final VkCommandBuffer own;
  private VkCommandBuffer commands;
  private final Barriers barriers;
  private final Ring staging;
  private final PendingCopies uploads;
  private final VkCommandBufferBeginInfo begin =
      VkCommandBufferBeginInfo.create()
          .sType$Default()
          .flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
  private final VkBufferCopy.Buffer region = VkBufferCopy.create(1);
  private final Deque<Completion> completions = new ArrayDeque<>();

  /** What to do when a batch ends; the device's monitor is held. */
  public interface Completion {
    /** Called once, with whether the GPU ran the batch. */
    void ended(boolean ran);
  }

  Batch(Device device, Lane lane) {
    VkDevice handle = device.handle();
    this.lane = lane;
    this.staging = new Ring(device, device.chunks().staging());
    this.streaming = new Ring(device, device.chunks().streaming());
    this.pool =
        Handles.create(
            "vkCreateCommandPool",
            (stack, out) ->
                vkCreateCommandPool(
                    handle,
                    VkCommandPoolCreateInfo.calloc(stack)
                        .sType$Default()
                        .flags(VK_COMMAND_POOL_CREATE_TRANSIENT_BIT)
                        .queueFamilyIndex(lane.family),
                    null,
                    out));
    try (MemoryStack stack = stackPush()) {
      PointerBuffer created = stack.mallocPointer(1);
      VulkanException.check(
          vkAllocateCommandBuffers(
              handle,
              VkCommandBufferAllocateInfo.calloc(stack)
                  .sType$Default()
                  .commandPool(pool)
                  .commandBufferCount(1),
              created),
          "vkAllocateCommandBuffers");
      this.own = new VkCommandBuffer(created.get(0), handle);
      this.commands = own;
    } catch (VulkanException e) {
      vkDestroyCommandPool(handle, pool, null);
      throw e;
    }
    this.barriers = new Barriers(commands);
    this.uploads = new PendingCopies(barriers);
  }

  public VkCommandBuffer commands() {
    uploads.record(commands);
    return commands;
  }

  public Barriers barriers() {
    uploads.record(commands);
    return barriers;
  }

  /** Copies from the block of the last staging reservation, behind all that was recorded before. */
  public void upload(long fromOffset, Block to, long toOffset, long size) {
    Block from = staging.block();
    transfer(() -> uploads.add(commands, from, fromOffset, to, toOffset, size));
  }

  /**
   * Records the commands of a transfer. They may be recorded again after a failure, so they depend
   * on nothing that changes.
   */
  public void transfer(Runnable record) {
    record.run();
    if (shared) {
      transfers.add(record);
    }
  }

  /** Records the transfers of a spoiled batch anew, with the widest barriers in place of theirs. */
  void mend() {
    if (spoiled) {
      begin(null);
      for (Runnable transfer : transfers) {
        barriers().useEverything().step();
        transfer.run();
      }
      barriers().toHost();
      spoiled = false;
    }
  }

  /** Memory to copy from. */
  public Ring staging() {
    return staging;
  }

  /** Memory for shaders to read. */
  public Ring streaming() {
    return streaming;
  }

  /** Tells this use of the batch from all others. */
  public long number() {
    return number;
  }

  public void copy(Block from, long fromOffset, Block to, long toOffset, long size) {
    transfer(
        () ->
            vkCmdCopyBuffer(
                commands(),
                from.handle(),
                to.handle(),
                region.srcOffset(fromOffset).dstOffset(toOffset).size(size)));
  }

  /** Zeroes whole words. */
  public void zero(Block block, long offset, long size) {
    transfer(() -> vkCmdFillBuffer(commands(), block.handle(), offset, size, 0));
  }

  /** Notes bytes that it will copy to the host. */
  public void readsBack(long bytes) {
    readBack += bytes;
  }

  /** Whether it holds so much memory that it should be submitted ahead of another transfer. */
  boolean isFull() {
    return staging.held() + readBack >= MAX_HOST_BYTES || transfers.size() >= MAX_TRANSFERS;
  }

  public void whenEnded(Completion completion) {
    completions.add(completion);
  }

  /** Whether it is recorded into an engine's command buffer, which vkglue does not submit. */
  @SuppressWarnings("ReferenceEquality")
  public boolean isEngines() {
    return commands != own;
  }

  void begin(@Nullable VkCommandBuffer engines) {
    commands = engines == null ? own : engines;
    if (engines == null) {
      VulkanException.check(vkResetCommandPool(own.getDevice(), pool, 0), "vkResetCommandPool");
      VulkanException.check(vkBeginCommandBuffer(own, begin), "vkBeginCommandBuffer");
    }
    barriers.start(commands);
    uploads.clear();
    doneAt = 0;
    handedOver = 0;
  }

  void end(boolean ran) {
    dropped = false;
    shared = false;
    spoiled = false;
    transfers.clear();
    readBack = 0;
    staging.release();
    streaming.release();
    while (!completions.isEmpty()) {
      completions.remove().ended(ran);
    }
  }
}
