package dev.vkglue.runtime.resource;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memAddress0;
import static org.lwjgl.vulkan.VK12.vkGetBufferDeviceAddress;

import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.Pending;
import dev.vkglue.runtime.layout.Address;
import dev.vkglue.runtime.layout.Layout;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferDeviceAddressInfo;

/**
 * An array of {@code T} in device memory, usable as vertices, a uniform or storage block, or
 * commands. Writes and reads are ordered like commands: work that was recorded before a write sees
 * the old contents, and a read sees all that was recorded before it.
 *
 * @param <T> the element
 */
public final class Buffer<T> implements AutoCloseable {
  private final Resources resources;
  private final Layout<T> layout;
  private final Span span;
  private final int count;
  private final boolean owner;
  private long reach;

  Buffer(Resources resources, Layout<T> layout, Span span, boolean owner) {
    this.resources = resources;
    this.layout = layout;
    this.span = span;
    this.count = layout.count(span.size());
    this.owner = owner;
  }

  /** The layout of its elements. */
  public Layout<T> layout() {
    return layout;
  }

  /** How many elements it has or, for an open-ended record, the length of the tail. */
  public int count() {
    return count;
  }

  /** Overwrites one element. */
  public void write(int index, T value) {
    write(index, Collections.singletonList(value));
  }

  /** Overwrites the elements from {@code first} on. */
  public void write(int first, List<? extends T> values) {
    write(first, Contents.of(layout, values));
  }

  /** Overwrites elements with packed bytes, from their position to their limit. */
  public void write(int first, ByteBuffer bytes) {
    write(first, Contents.of(layout, bytes));
  }

  /** Overwrites elements with their floats, in order and without padding. */
  public void write(int first, float[] floats) {
    write(first, Contents.of(layout, FloatBuffer.wrap(floats)));
  }

  /** Sets every byte to zero. */
  public void zero() {
    resources.transfers().zero(span.open(), false);
  }

  /** Copies all elements to the start of another buffer, on the device. */
  public void copyTo(Buffer<T> other) {
    Span to = other.span;
    to.require(resources.device(), "The destination");
    if (to.size() < span.open().size()) {
      throw new IllegalArgumentException(
          "The destination has %d elements, too few for %d.".formatted(other.count, count));
    }
    if (to.block().equals(span.block()) && Math.abs(to.offset() - span.offset()) < span.size()) {
      throw new IllegalArgumentException(
          "The source and the destination overlap. Copy through a third buffer.");
    }
    resources.transfers().copy(span, to);
  }

  /** Waits for the work that writes it, and returns its elements. */
  public List<T> read() {
    return readLater().get();
  }

  /**
   * Waits for the work that writes it, and returns its bytes in a direct buffer, fit for a cursor.
   */
  public ByteBuffer readBytes() {
    return readBytesLater().get();
  }

  /** Its elements as they are at this point of the work, without waiting for them. */
  public Pending<List<T>> readLater() {
    return resources.transfers().read(span.open(), this::unpack);
  }

  /** Its bytes as they are at this point of the work, without waiting for them. */
  public Pending<ByteBuffer> readBytesLater() {
    return resources.transfers().read(span.open(), Function.identity());
  }

  /** A view of some elements. It lasts as long as this buffer, and closing it does nothing. */
  public Buffer<T> slice(int first, int length) {
    if (layout.tailStride() != 0) {
      throw new IllegalStateException(
          layout
              + " ends in an array of no length, so its buffer has no slices. View it with as() first.");
    }
    return new Buffer<>(resources, layout, range(first, length), false);
  }

  /**
   * A view of the same bytes as another type. It lasts as long as this buffer, and closing it does
   * nothing.
   */
  public <U> Buffer<U> as(Layout<U> other) {
    int alignment = Integer.lowestOneBit(other.size() | other.tailStride() | Integer.BYTES);
    if (span.offset() % alignment != 0) {
      throw new IllegalArgumentException(
          "A view as %s must start at a multiple of %d bytes, and this slice does not. Move its start."
              .formatted(other, alignment));
    }
    return new Buffer<>(resources, other, span.open(), false);
  }

  /** Its address, for a shader's {@code buffer_reference}. */
  public Address<T> address() {
    Device device = resources.device();
    device.require("bufferDeviceAddress", "Buffer.address()");
    synchronized (device) {
      try (MemoryStack stack = stackPush()) {
        return new Address<>(
            vkGetBufferDeviceAddress(
                    device.handle(),
                    VkBufferDeviceAddressInfo.calloc(stack).sType$Default().buffer(handle()))
                + span.offset());
      }
    }
  }

  /** The {@code VkBuffer}, which other buffers may share: this one starts at {@link #offset}. */
  public long handle() {
    return span.open().block().handle();
  }

  /** Where it starts in its {@code VkBuffer}. */
  public long offset() {
    return span.offset();
  }

  /** Its size in bytes. */
  public long bytes() {
    return span.size();
  }

  /**
   * @hidden
   */
  public Span span() {
    return span;
  }

  /**
   * Where the furthest of its draw commands ends, if the host wrote them; else 0.
   *
   * @hidden
   */
  public long reach() {
    return reach;
  }

  /**
   * @hidden
   */
  public void reach(long end) {
    reach = end;
  }

  /** Frees it, once the work that is already recorded is done. */
  @Override
  public void close() {
    if (owner) {
      span.life().close();
    }
  }

  @Override
  public String toString() {
    return "Buffer<" + layout + ">[" + count + "]";
  }

  private void write(int first, Contents contents) {
    boolean openEnded = layout.tailStride() != 0;
    if (openEnded && (first != 0 || contents.bytes() > span.size())) {
      throw new IndexOutOfBoundsException(
          "%s holds one value, at index 0, with room for a last array of %d."
              .formatted(this, count));
    }
    resources.transfers().write(openEnded ? span.open() : range(first, contents.count()), contents);
  }

  private Span range(int first, int length) {
    if (first < 0 || length < 0 || first > count - length) {
      throw new IndexOutOfBoundsException(
          "%d elements from %d on do not lie within %s.".formatted(length, first, this));
    }
    return span.open().part(layout.bytes(first), layout.bytes(length));
  }

  private List<T> unpack(ByteBuffer bytes) {
    boolean openEnded = layout.tailStride() != 0;
    List<T> values = new ArrayList<>(openEnded ? 1 : count);
    long address = memAddress0(bytes);
    for (int i = 0; i < (openEnded ? 1 : count); i++) {
      values.add(layout.unpack(address + (long) i * layout.size(), count));
    }
    Reference.reachabilityFence(bytes);
    return values;
  }
}
