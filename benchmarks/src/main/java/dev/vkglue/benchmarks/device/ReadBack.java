package dev.vkglue.benchmarks.device;

import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memCopy;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;

import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.resource.Buffer;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Reads a buffer into a new direct buffer. */
@SuppressWarnings("NullAway.Init")
public class ReadBack extends DeviceBenchmark {
  @Param({"4096", "83886080"})
  public int bytes;

  private ByteBuffer data;
  private ByteBuffer result;
  private Buffer<Integer> buffer;
  private Raw.Allocated host;

  @Override
  void prepare() {
    data = randomBytes(bytes);
    buffer = gpu.buffer(Layouts.UINT, data);
    host = raw.keep(bytes, VK_BUFFER_USAGE_TRANSFER_DST_BIT, Raw.HOST_READS);
    gpu.awaitIdle();
  }

  @Benchmark
  public void vkglue() {
    result = buffer.readBytes();
  }

  /** Through mapped memory that is ready. */
  @Benchmark
  public void byHand() {
    raw.download(buffer.handle(), buffer.offset(), host, bytes);
    result = BufferUtils.createByteBuffer(bytes);
    memCopy(host.mapped(), memAddress(result), bytes);
  }

  @Override
  void verify() {
    requireEqual(data, result);
  }
}
