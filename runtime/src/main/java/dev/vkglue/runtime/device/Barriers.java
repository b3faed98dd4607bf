package dev.vkglue.runtime.device;

import static org.lwjgl.vulkan.VK10.VK_QUEUE_FAMILY_IGNORED;
import static org.lwjgl.vulkan.VK13.VK_ACCESS_2_HOST_READ_BIT;
import static org.lwjgl.vulkan.VK13.VK_ACCESS_2_MEMORY_READ_BIT;
import static org.lwjgl.vulkan.VK13.VK_ACCESS_2_MEMORY_WRITE_BIT;
import static org.lwjgl.vulkan.VK13.VK_ACCESS_2_SHADER_READ_BIT;
import static org.lwjgl.vulkan.VK13.VK_ACCESS_2_SHADER_WRITE_BIT;
import static org.lwjgl.vulkan.VK13.VK_ACCESS_2_UNIFORM_READ_BIT;
import static org.lwjgl.vulkan.VK13.VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT;
import static org.lwjgl.vulkan.VK13.VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT;
import static org.lwjgl.vulkan.VK13.VK_PIPELINE_STAGE_2_HOST_BIT;
import static org.lwjgl.vulkan.VK13.vkCmdPipelineBarrier2;

import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDependencyInfo;
import org.lwjgl.vulkan.VkImageMemoryBarrier2;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkMemoryBarrier2;

/**
 * Orders the steps of one command buffer. A step names what it reads and writes; where that
 * conflicts with a step since the last barrier, one global barrier goes between them, so steps on
 * different resources still overlap.
 *
 * @hidden
 */
public final class Barriers {
  private static final int CAPACITY = 64;
  private static final long EVERY_ACCESS =
      VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_MEMORY_WRITE_BIT;

  private static final long DISPATCH_ACCESS =
      VK_ACCESS_2_SHADER_READ_BIT | VK_ACCESS_2_SHADER_WRITE_BIT | VK_ACCESS_2_UNIFORM_READ_BIT;

  private VkCommandBuffer commands;
  private final VkMemoryBarrier2.Buffer memory = VkMemoryBarrier2.create(1);
  private final VkImageMemoryBarrier2.Buffer image = VkImageMemoryBarrier2.create(1);
  private final VkImageSubresourceRange range = image.subresourceRange();
  private final VkDependencyInfo ofMemory =
      VkDependencyInfo.create().sType$Default().pMemoryBarriers(memory);
  private final VkDependencyInfo ofImage =
      VkDependencyInfo.create().sType$Default().pImageMemoryBarriers(image);

  /** Each resource's id, negated if it is written: of earlier steps first, then of this one. */
  private final long[] uses = new long[CAPACITY];

  private int earlier;
  private int count;
  private boolean conflict;
  private boolean usesEverything;
  private boolean usedEverything;

  /** Whether every step since the last full barrier was a dispatch. */
  private boolean onlyDispatches;

  /** Whether steps have left {@link #uses} behind a barrier that only dispatches heed. */
  private boolean orderedForDispatchesOnly;

  Barriers(VkCommandBuffer commands) {
    this.commands = commands;
    memory.sType$Default();
    image
        .sType$Default()
        .srcStageMask(VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT)
        .srcAccessMask(VK_ACCESS_2_MEMORY_WRITE_BIT)
        .dstStageMask(VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT)
        .dstAccessMask(EVERY_ACCESS)
        .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
        .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED);
  }

  /** Notes a resource that the next step uses. */
  public Barriers use(Lifetime resource, boolean writes) {
    long id = resource.id();
    for (int i = 0; i < earlier; i++) {
      conflict |= uses[i] == -id || (writes && uses[i] == id);
    }
    if (count == CAPACITY) {
      return useEverything();
    }
    uses[count++] = writes ? -id : id;
    return this;
  }

  /** Notes that the next step may use any resource. */
  public Barriers useEverything() {
    usesEverything = true;
    return this;
  }

  /** Places the barrier that the next step needs, if it needs one. */
  public void step() {
    step(false);
  }

  /**
   * As {@link #step()}, for a direct dispatch. Between those, a barrier costs half if it names just
   * their stage.
   */
  public void dispatchStep() {
    step(true);
  }

  private void step(boolean dispatch) {
    if (conflict
        || usedEverything
        || (usesEverything && earlier > 0)
        || (orderedForDispatchesOnly && !dispatch)) {
      orderedForDispatchesOnly = dispatch && onlyDispatches;
      if (orderedForDispatchesOnly) {
        barrier(
            VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT,
            VK_ACCESS_2_SHADER_WRITE_BIT,
            VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT,
            DISPATCH_ACCESS);
      } else {
        behindAll(VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, EVERY_ACCESS);
      }
      onlyDispatches = true;
      count -= earlier;
      System.arraycopy(uses, earlier, uses, 0, count);
    }
    onlyDispatches &= dispatch;
    earlier = count;
    usedEverything = usesEverything;
    usesEverything = false;
    conflict = false;
  }

  /** Makes all writes so far visible to the host, once the batch is done. */
  public void toHost() {
    behindAll(VK_PIPELINE_STAGE_2_HOST_BIT, VK_ACCESS_2_HOST_READ_BIT);
  }

  /** Changes the layout of a part of an image, after all work on it and before any more. */
  public void transition(
      long handle,
      int aspects,
      int firstLevel,
      int levels,
      int firstLayer,
      int layers,
      int from,
      int to) {
    range.set(aspects, firstLevel, levels, firstLayer, layers);
    image.image(handle).oldLayout(from).newLayout(to);
    vkCmdPipelineBarrier2(commands, ofImage);
  }

  /** Starts a command buffer, before which anything may have been submitted. */
  void start(VkCommandBuffer in) {
    commands = in;
    earlier = 0;
    count = 0;
    conflict = false;
    usesEverything = false;
    usedEverything = true;
    onlyDispatches = false;
  }

  private void behindAll(long stages, long access) {
    barrier(VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, VK_ACCESS_2_MEMORY_WRITE_BIT, stages, access);
  }

  private void barrier(long fromStages, long fromAccess, long toStages, long toAccess) {
    memory
        .srcStageMask(fromStages)
        .srcAccessMask(fromAccess)
        .dstStageMask(toStages)
        .dstAccessMask(toAccess);
    vkCmdPipelineBarrier2(commands, ofMemory);
  }
}
