package dev.vkglue.benchmarks.device;

import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memCopy;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBuffer;

import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.resource.Buffer;
import java.nio.ByteBuffer;
import org.lwjgl.vulkan.VkBufferCopy;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Overwrites scattered runs of 64 bytes in a buffer, and waits. */
@SuppressWarnings("NullAway.Init")
public class Updates extends DeviceBenchmark {
  private static final int WORDS = 16;
  private static final int SLOTS = 65_536;

  @Param({"100", "10000"})
  public int runs;

  private Buffer<Integer> buffer;
  private Raw.Allocated staging;
  private final ByteBuffer data = randomBytes(WORDS * Integer.BYTES);

  @Override
  void prepare() {
    buffer = gpu.buffer(Layouts.UINT, SLOTS * WORDS);
    staging =
        raw.keep((long) runs * data.capacity(), VK_BUFFER_USAGE_TRANSFER_SRC_BIT, Raw.HOST_WRITES);
    gpu.awaitIdle();
  }

  @Benchmark
  public void vkglue() {
    for (int i = 0; i < runs; i++) {
      buffer.write(firstWord(i), data.putInt(0, i));
    }
    gpu.awaitIdle();
  }

  /** The runs are known not to overlap, so one command copies them all. */
  @Benchmark
  public void byHand() {
    raw.begin();
    VkBufferCopy.Buffer regions = VkBufferCopy.malloc(runs);
    for (int i = 0; i < runs; i++) {
      long at = (long) i * data.capacity();
      memCopy(memAddress(data.putInt(0, i)), staging.mapped() + at, data.capacity());
      regions
          .get(i)
          .set(at, buffer.offset() + (long) firstWord(i) * Integer.BYTES, data.capacity());
    }
    vkCmdCopyBuffer(raw.commands, staging.buffer(), buffer.handle(), regions);
    regions.free();
    raw.submitAndWait();
  }

  private static int firstWord(int run) {
    return run * 7919 % SLOTS * WORDS;
  }

  @Override
  void verify() {
    ByteBuffer expected = Layouts.UINT.allocate(buffer.count());
    for (int i = 0; i < runs; i++) {
      expected.put(firstWord(i) * Integer.BYTES, data.putInt(0, i), 0, data.capacity());
    }
    requireEqual(expected, buffer.readBytes());
  }
}
