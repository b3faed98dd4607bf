package dev.vkglue.runtime.command;

import static org.lwjgl.system.MemoryUtil.memAddress0;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutInt;

import dev.vkglue.runtime.layout.Layout;
import dev.vkglue.runtime.resource.Buffer;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;

/**
 * Many draws, each with a record of its own, for one indirect draw. Pass {@link #values} and {@link
 * #draws} to a pipeline's method. Each draw is one instance, so a shader finds its record as an
 * instance stream, or in a storage buffer at {@code gl_InstanceIndex}.
 *
 * <p>A list lives in host memory, has nothing to close, and can be cleared and filled again each
 * frame. One thread uses it at a time.
 *
 * @param <T> the record of one draw
 * @param <C> the kind of draw command
 */
public final class DrawList<T, C> {
  private static final int FIRST_CAPACITY = 64;
  private static final int INSTANCE_COUNT = 4;

  private final Layout<T> valueLayout;
  private final Layout<C> drawLayout;
  private final boolean indexed;
  private ByteBuffer values;
  private ByteBuffer draws;
  private int capacity = FIRST_CAPACITY;
  private int size;
  private int drawCount;

  private DrawList(Layout<T> valueLayout, Layout<C> drawLayout, boolean indexed) {
    if (valueLayout.tailStride() != 0) {
      throw new IllegalArgumentException(
          valueLayout + " ends in an array of no length, so there can be no list of it.");
    }
    this.valueLayout = valueLayout;
    this.drawLayout = drawLayout;
    this.indexed = indexed;
    this.values = valueLayout.allocate(capacity);
    this.draws = drawLayout.allocate(capacity);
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
    if (size == capacity) {
      grow();
    }
    valueLayout.pack(value, memAddress0(values) + (long) size * valueLayout.size(), 0);
    // Both kinds of command start with the count, the instances and the first; both end with the
    // first instance.
    int stride = drawLayout.size();
    long next = memAddress0(draws) + (long) drawCount * stride;
    long last = next - stride;
    if (drawCount > 0
        && memGetInt(last + 8) == range.first()
        && memGetInt(last) == range.count()
        && (!indexed || memGetInt(last + 12) == range.vertexOffset())) {
      memPutInt(last + INSTANCE_COUNT, memGetInt(last + INSTANCE_COUNT) + 1);
    } else {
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

  /** Empties it, and keeps its memory. */
  public void clear() {
    size = 0;
    drawCount = 0;
  }

  /** A copy of the records, which lasts until the commands close. */
  public Buffer<T> values(Commands commands) {
    return commands.buffer(valueLayout, values.limit(size * valueLayout.size()));
  }

  /** A copy of the draw commands, which lasts until the commands close. */
  public Buffer<C> draws(Commands commands) {
    Buffer<C> copy = commands.buffer(drawLayout, draws.limit(drawCount * drawLayout.size()));
    if (drawCount > 1) {
      copy.span().life().device().require("drawIndirectFirstInstance", "a DrawList");
    }
    return copy;
  }

  private void grow() {
    ByteBuffer moreValues =
        valueLayout.allocate(2 * capacity).put(0, values.clear(), 0, values.capacity());
    draws = drawLayout.allocate(2 * capacity).put(0, draws.clear(), 0, draws.capacity());
    values = moreValues;
    capacity *= 2;
  }
}
