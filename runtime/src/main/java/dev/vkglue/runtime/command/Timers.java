package dev.vkglue.runtime.command;

import static org.lwjgl.vulkan.VK10.VK_QUERY_RESULT_64_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUERY_RESULT_WAIT_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUERY_TYPE_TIMESTAMP;
import static org.lwjgl.vulkan.VK10.vkCmdResetQueryPool;
import static org.lwjgl.vulkan.VK10.vkCreateQueryPool;
import static org.lwjgl.vulkan.VK10.vkDestroyQueryPool;
import static org.lwjgl.vulkan.VK10.vkGetQueryPoolResults;
import static org.lwjgl.vulkan.VK13.VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT;
import static org.lwjgl.vulkan.VK13.vkCmdWriteTimestamp2;

import dev.vkglue.runtime.device.Batch;
import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.Handles;
import dev.vkglue.runtime.device.Pending;
import dev.vkglue.runtime.device.UnsupportedException;
import dev.vkglue.runtime.device.VulkanException;
import java.time.Duration;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Supplier;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;

/** GPU timings, from pairs of timestamp queries that are used again and again. */
final class Timers {
  private final Device device;
  private final Deque<Long> free = new ConcurrentLinkedDeque<>();

  Timers(Device device) {
    this.device = device;
  }

  Pending<Duration> time(Supplier<Batch> batches, Runnable work) {
    VkCommandBuffer start = batches.get().commands();
    if (!device.limits().timestampComputeAndGraphics()) {
      throw new UnsupportedException(
          device.name() + " lacks timestampComputeAndGraphics, so it cannot time work.");
    }
    long pool = Optional.ofNullable(free.poll()).orElseGet(this::create);
    vkCmdResetQueryPool(start, pool, 0, 2);
    vkCmdWriteTimestamp2(start, VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, pool, 0);
    try {
      work.run();
      Batch batch = batches.get();
      vkCmdWriteTimestamp2(batch.commands(), VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, pool, 1);
      return new Pending<>(device, batch, () -> elapsed(pool), () -> free.push(pool));
    } catch (RuntimeException e) {
      device.lifetimes().afterWork(() -> free.push(pool));
      throw e;
    }
  }

  private Supplier<Duration> elapsed(long pool) {
    long[] ticks = new long[2];
    VulkanException.check(
        vkGetQueryPoolResults(
            device.handle(),
            pool,
            0,
            2,
            ticks,
            Long.BYTES,
            VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT),
        "vkGetQueryPoolResults");
    // The counter may wrap, and has at least 36 bits.
    long passed =
        ticks[1] >= ticks[0] ? ticks[1] - ticks[0] : (ticks[1] - ticks[0]) & ((1L << 36) - 1);
    Duration duration =
        Duration.ofNanos(Math.round(passed * (double) device.limits().timestampPeriod()));
    return () -> duration;
  }

  private long create() {
    long pool =
        Handles.create(
            "vkCreateQueryPool",
            (stack, out) ->
                vkCreateQueryPool(
                    device.handle(),
                    VkQueryPoolCreateInfo.calloc(stack)
                        .sType$Default()
                        .queryType(VK_QUERY_TYPE_TIMESTAMP)
                        .queryCount(2),
                    null,
                    out));
    device.lifetimes().keep(() -> vkDestroyQueryPool(device.handle(), pool, null));
    return pool;
  }
}
