package dev.vkglue.runtime.command;

import static org.lwjgl.system.MemoryUtil.memAddress0;
import static org.lwjgl.system.MemoryUtil.memPutInt;

import dev.vkglue.runtime.layout.Layout;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Span;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Many draws, each with a record of its own, for one indirect draw. Pass {@link #values} and {@link
 * #draws} to a pipeline's method. Each draw is one instance, so a shader finds its record as an
 * instance stream, or in a storage buffer at {@code gl_InstanceIndex}.
 *
 * <p>A list has nothing to close, and can be cleared and filled again each frame. One thread uses
 * it at a time.
 *
 * @param <T> the record of one draw
 * @param <C> the kind of draw command
 */
public final class DrawList<T, C> {
  private static final int FIRST_CAPACITY = 64;
  private static final int INSTANCE_COUNT = 4;

  private record InPlace<T, C>(Buffer<T> values, Buffer<C> draws) {}

  private final Layout<T> valueLayout;
  private final Layout<C> drawLayout;
  private final boolean indexed;
  private ByteBuffer values;
  private ByteBuffer draws;

  /** The commands' memory, while the list is written there and not to its own. */
  private @Nullable InPlace<T, C> inPlace;

  private long valuesAddress;
  private long drawsAddress;
  private int capacity;
  private int size;
  private int drawCount;

  /** The last command, as the commands' memory is not for reading. A run of 0 takes no more. */
  private int lastCount;

  private int lastFirst;
  private int lastVertexOffset;
  private int run;

  /** Where the furthest range ends, which the draw compares with its buffers. */
  private long reach;

  private DrawList(Layout<T> valueLayout, Layout<C> drawLayout, boolean indexed) {
    if (valueLayout.tailStride() != 0) {
      throw new IllegalArgumentException(
          valueLayout + " ends in an array of no length, so there can be no list of it.");
    }
    this.valueLayout = valueLayout;
    this.drawLayout = drawLayout;
    this.indexed = indexed;
    this.values = valueLayout.allocate(FIRST_CAPACITY);
    this.draws = drawLayout.allocate(FIRST_CAPACITY);
    useOwnMemory();
  }

  /** An empty list for {@link Draw#indices}. */
  public static <T> DrawList<T, DrawIndexedCommand> indexed(Layout<T> layout) {
    return new DrawList<>(layout, DrawIndexedCommand.LAYOUT, true);
  }

  /** An empty list for {@link Draw#vertices}. */
  public static <T> DrawList<T, DrawCommand> of(Layout<T> layout) {
    return new DrawList<>(layout, DrawCommand.LAYOUT, false);
  }

  /**
   * Adds a draw, and packs its record at once. Draws of the same range in a row become one,
   * instanced.
   */
  public void add(Draw range, T value) {
    if (range.indexed() != indexed || range.instances() != -1 || range.firstInstance() != 0) {
      throw new IllegalArgumentException(
          "This list takes a Draw."
              + (indexed ? "indices" : "vertices")
              + " that says nothing of instances.");
    }
    if (inPlace != null) {
      requireOpen(inPlace.values().span());
    }
    if (size == capacity) {
      grow();
    }
    valueLayout.pack(value, valuesAddress + (long) size * valueLayout.size(), 0);
    // Both kinds of command start with the count, the instances and the first; both end with the
    // first instance.
    int stride = drawLayout.size();
    long next = drawsAddress + (long) drawCount * stride;
    if (range.first() == lastFirst
        && range.count() == lastCount
        && range.vertexOffset() == lastVertexOffset
        && run > 0) {
      memPutInt(next - stride + INSTANCE_COUNT, ++run);
    } else {
      lastCount = range.count();
      lastFirst = range.first();
      lastVertexOffset = range.vertexOffset();
      run = 1;
      reach = Math.max(reach, (long) range.first() + range.count());
      memPutInt(next, range.count());
      memPutInt(next + INSTANCE_COUNT, 1);
      memPutInt(next + 8, range.first());
      memPutInt(next + 12, range.vertexOffset());
      memPutInt(next + stride - Integer.BYTES, size);
      drawCount++;
    }
    size++;
    Reference.reachabilityFence(this);
  }

  /** How many draws were added. */
  public int size() {
    return size;
  }

  /** Empties it. What is added next stays in host memory, for any number of frames. */
  public void clear() {
    empty();
    useOwnMemory();
  }

  /**
   * Empties it, for one frame's draws. These are written where the device reads them, which saves a
   * copy, and last until the commands close.
   *
   * @param most how many may be added
   */
  public void clear(Commands commands, int most) {
    inPlace =
        new InPlace<>(commands.reserve(valueLayout, most), commands.reserve(drawLayout, most));
    valuesAddress = inPlace.values().span().mapped();
    drawsAddress = inPlace.draws().span().mapped();
    capacity = most;
    empty();
  }

  /** The records so far, in a buffer that lasts until the commands close. */
  public Buffer<T> values(Commands commands) {
    return inPlace == null
        ? commands.buffer(valueLayout, values.limit(size * valueLayout.size()))
        : start(inPlace.values(), size);
  }

  /** The draw commands so far, in a buffer that lasts until the commands close. */
  public Buffer<C> draws(Commands commands) {
    Buffer<C> buffer =
        inPlace == null
            ? commands.buffer(drawLayout, draws.limit(drawCount * drawLayout.size()))
            : start(inPlace.draws(), drawCount);
    if (drawCount > 1) {
      buffer.span().life().device().require("drawIndirectFirstInstance", "a DrawList");
    }
    buffer.reach(reach);
    // A later draw must not join a command that has been handed out.
    run = 0;
    return buffer;
  }

  private static <E> Buffer<E> start(Buffer<E> whole, int count) {
    requireOpen(whole.span());
    return whole.slice(0, count);
  }

  private static void requireOpen(Span memory) {
    if (memory.life().isClosed()) {
      throw new IllegalStateException(
          "The commands that this DrawList was cleared for have closed. Clear it again.");
    }
    memory.open();
  }

  private void empty() {
    size = 0;
    drawCount = 0;
    run = 0;
    reach = 0;
  }

  private void useOwnMemory() {
    inPlace = null;
    valuesAddress = memAddress0(values);
    drawsAddress = memAddress0(draws);
    capacity = draws.capacity() / drawLayout.size();
  }

  private void grow() {
    if (inPlace != null) {
      throw new IndexOutOfBoundsException(
          "This DrawList was cleared for at most " + capacity + " draws. Clear it for more.");
    }
    ByteBuffer moreValues =
        valueLayout.allocate(2 * capacity).put(0, values.clear(), 0, values.capacity());
    draws = drawLayout.allocate(2 * capacity).put(0, draws.clear(), 0, draws.capacity());
    values = moreValues;
    useOwnMemory();
  }
}
