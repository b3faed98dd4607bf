package dev.vkglue.benchmarks.device;

import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memByteBuffer;
import static org.lwjgl.system.MemoryUtil.memCopy;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;

import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.resource.Buffer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Creates and fills buffers, and waits until the device has them. Freeing them is not timed. */
@Fork(3)
@SuppressWarnings("NullAway.Init")
public class NewBuffers extends DeviceBenchmark {
  private static final int USAGE =
      VK_BUFFER_USAGE_VERTEX_BUFFER_BIT
          | VK_BUFFER_USAGE_TRANSFER_DST_BIT
          | VK_BUFFER_USAGE_TRANSFER_SRC_BIT;

  /** How many, and the bytes of each. */
  @Param({"1000x4096", "10000x1500", "1x268435456"})
  public String buffers;

  private final List<Buffer<Integer>> ours = new ArrayList<>();
  private final List<Raw.Allocated> theirs = new ArrayList<>();
  private final List<Raw.Allocated> staging = new ArrayList<>();
  private int count;
  private ByteBuffer data;
  private Raw.@Nullable Allocated readyStaging;
  private Raw.@Nullable Allocated arena;

  @Override
  void prepare() {
    String[] numbers = buffers.split("x", -1);
    count = Integer.parseInt(numbers[0]);
    data = randomBytes(Integer.parseInt(numbers[1]));
    readyStaging =
        count == 1
            ? raw.keep(data.capacity(), VK_BUFFER_USAGE_TRANSFER_SRC_BIT, Raw.HOST_WRITES)
            : null;
  }

  @Setup(Level.Invocation)
  public void free() {
    ours.forEach(Buffer::close);
    Stream.concat(theirs.stream(), staging.stream()).forEach(raw::free);
    List.of(ours, theirs, staging).forEach(List::clear);
    gpu.awaitIdle();
  }

  @Benchmark
  public void vkglue() {
    for (int i = 0; i < count; i++) {
      ours.add(gpu.buffer(Layouts.UINT, numbered(i)));
    }
    gpu.awaitIdle();
  }

  /**
   * A VMA buffer and a staging buffer for each, and one submission. One large buffer finds its
   * staging memory ready.
   */
  @Benchmark
  public void staged() {
    raw.begin();
    for (int i = 0; i < count; i++) {
      Raw.Allocated from = readyStaging;
      if (from == null) {
        from = raw.allocate(data.capacity(), VK_BUFFER_USAGE_TRANSFER_SRC_BIT, Raw.HOST_WRITES);
        staging.add(from);
      }
      Raw.Allocated to = raw.allocate(data.capacity(), USAGE, 0);
      theirs.add(to);
      memCopy(memAddress(numbered(i)), from.mapped(), data.capacity());
      raw.copy(from.buffer(), 0, to.buffer(), 0, data.capacity());
    }
    raw.submitAndWait();
  }

  /** Nothing but a copy into one mapped buffer that is ready, and in which none can be freed. */
  @Benchmark
  public void carved() {
    if (arena == null) {
      arena = raw.keep(count * stride(), USAGE, Raw.HOST_WRITES);
    }
    for (int i = 0; i < count; i++) {
      memCopy(memAddress(numbered(i)), arena.mapped() + i * stride(), data.capacity());
    }
  }

  @Override
  void verify() {
    Raw.Allocated host =
        raw.keep(data.capacity(), VK_BUFFER_USAGE_TRANSFER_DST_BIT, Raw.HOST_READS);
    for (int i = 0; i < count; i++) {
      if (arena != null) {
        raw.download(arena.buffer(), i * stride(), host, data.capacity());
      } else if (ours.isEmpty()) {
        raw.download(theirs.get(i).buffer(), 0, host, data.capacity());
      } else {
        raw.download(ours.get(i).handle(), ours.get(i).offset(), host, data.capacity());
      }
      requireEqual(numbered(i), memByteBuffer(host.mapped(), data.capacity()));
    }
    free();
  }

  private ByteBuffer numbered(int buffer) {
    return data.putInt(0, buffer);
  }

  private long stride() {
    return (data.capacity() + 255L) & -256;
  }
}
