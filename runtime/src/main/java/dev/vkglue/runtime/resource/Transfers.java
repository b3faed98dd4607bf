package dev.vkglue.runtime.resource;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress0;

import dev.vkglue.runtime.device.Barriers;
import dev.vkglue.runtime.device.Batch;
import dev.vkglue.runtime.device.Block;
import dev.vkglue.runtime.device.Chunks;
import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.Memory;
import dev.vkglue.runtime.device.Pending;
import dev.vkglue.runtime.device.Scheduler;
import dev.vkglue.runtime.layout.Bytes;
import java.nio.ByteBuffer;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Moves bytes between the host and buffers, through the staging ring or, where it can, directly.
 * Another thread may close a buffer at any time, so each step checks it again under the monitor.
 */
final class Transfers {
  private static final long TRANSFER_QUEUE_FROM = 8L << 20;
  private static final long PADDED_UP_TO = 64L << 10;

  private final Device device;
  private final Scheduler scheduler;

  Transfers(Device device) {
    this.device = device;
    this.scheduler = device.scheduler();
  }

  /** Fills memory that no command has used yet. */
  void fillNew(Span to, Contents contents) {
    if (to.block().mapped() != NULL) {
      device.enter();
      try {
        contents.fill(to.mapped());
      } finally {
        device.leave();
      }
      return;
    }
    // A small buffer's padding is copied too, so that its upload adjoins that of the next.
    int grain = contents.bytes() <= PADDED_UP_TO ? BufferHeap.LEAST_ALIGNMENT : 1;
    boolean beside = to.block().concurrent() && contents.bytes() >= TRANSFER_QUEUE_FROM;
    inRuns(
        contents,
        (first, units) -> {
          if (beside) {
            scheduler.onTransferQueue(batch -> stage(batch, to, contents, first, units, grain));
          } else {
            stage(scheduler.ahead(), to, contents, first, units, grain);
          }
        });
  }

  /** Overwrites memory, behind the work that was recorded before. */
  void write(Span to, Contents contents) {
    inRuns(
        contents,
        (first, units) -> stage(scheduler.inOrder(), to.open(), contents, first, units, 1));
  }

  void zero(Span span, boolean isNew) {
    // vkCmdFillBuffer takes whole words, and a new buffer's span is padded to them.
    long size = isNew ? (span.size() + 3) & -4 : span.size();
    if (size == 0 || (span.offset() | size) % Integer.BYTES != 0) {
      write(span, Contents.zeros(size));
      return;
    }
    synchronized (device) {
      span.open();
      Batch batch = isNew ? scheduler.ahead() : scheduler.inOrder();
      writing(batch, span).step();
      batch.zero(span.block(), span.offset(), size);
    }
  }

  void copy(Span from, Span to) {
    if (from.size() > 0) {
      synchronized (device) {
        Batch batch = scheduler.inOrder();
        writing(batch, to.open()).use(from.open().life(), false).step();
        batch.copy(from.block(), from.offset(), to.block(), to.offset(), from.size());
      }
    }
  }

  <T> Pending<T> read(Span from, Function<ByteBuffer, T> decode) {
    return read(
        from.size(),
        decode,
        (batch, to) -> {
          if (from.size() > 0) {
            batch.barriers().use(from.open().life(), false).step();
            batch.copy(from.block(), from.offset(), to, 0, from.size());
          }
        });
  }

  /** Reads back what {@code copy} puts into a block. */
  <T> Pending<T> read(long size, Function<ByteBuffer, T> decode, BiConsumer<Batch, Block> copy) {
    ByteBuffer bytes = Bytes.allocate(size);
    synchronized (device) {
      Memory memory = device.memory();
      Batch batch = scheduler.inOrder();
      Block block = device.chunks().readBack().take(size);
      Pending<T> result =
          new Pending<>(
              device,
              batch,
              () -> {
                memory.invalidate(block);
                ParallelCopy.copy(block.mapped(), memAddress0(bytes), bytes.capacity());
                return () -> decode.apply(bytes);
              },
              () -> device.chunks().readBack().give(block));
      batch.readsBack(block.size());
      copy.accept(batch, block);
      batch.barriers().toHost();
      return result;
    }
  }

  private static Barriers writing(Batch batch, Span to) {
    return to.liesAmongUniforms()
        ? batch.barriers().useEverything()
        : batch.barriers().use(to.life(), true);
  }

  private interface Run {
    void accept(long first, int units);
  }

  private void inRuns(Contents contents, Run run) {
    if (contents.bytes() == 0) {
      return;
    }
    int step = Math.max(1, Chunks.STAGING_CHUNK / contents.unitSize());
    for (long first = 0; first < contents.units(); first += step) {
      synchronized (device) {
        run.accept(first, (int) Math.min(step, contents.units() - first));
      }
    }
  }

  private void stage(Batch batch, Span to, Contents contents, long first, int units, int grain) {
    long size = ((long) units * contents.unitSize() + grain - 1) & -grain;
    long at = batch.staging().reserve(size, 16);
    scheduler.pack(
        () -> contents.filler().fill(first, units, batch.staging().block().mapped() + at));
    batch.upload(at, to.block(), to.offset() + first * contents.unitSize(), size);
  }
}
