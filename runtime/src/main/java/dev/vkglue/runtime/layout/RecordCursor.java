package dev.vkglue.runtime.layout;

import java.nio.ByteBuffer;

/**
 * What the generated cursors share: a position in a buffer that stays within it.
 *
 * @hidden
 */
public abstract class RecordCursor {
  /** Where the current value starts. A setter gets it from {@link #writable}. */
  protected long address;

  /** Held so that the garbage collector leaves the memory alone. */
  protected final ByteBuffer bytes;

  private final Layout<?> layout;
  private final long start;
  private final int count;
  private final boolean readOnly;

  protected RecordCursor(ByteBuffer bytes, Layout<?> layout) {
    this.layout = layout;
    this.count = layout.count(bytes.remaining());
    // An accessor does not check that there is a first value, so an empty cursor gets a spare one.
    this.bytes = count == 0 && layout.tailStride() == 0 ? layout.allocate(1) : bytes;
    this.readOnly = bytes.isReadOnly();
    this.start =
        Bytes.readable(this.bytes, this.bytes.position(), layout.bytes(count), layout.toString());
    this.address = start;
  }

  /** How many values the buffer holds or, for an open-ended record, the length of its tail. */
  public final int count() {
    return count;
  }

  /** Where the current value starts, in a buffer that may be written. */
  protected final long writable() {
    if (readOnly) {
      throw new IllegalStateException(
          "Cannot set a component of "
              + layout
              + " in a read-only buffer. Give the cursor a writable one.");
    }
    return address;
  }

  protected final void moveTo(int index) {
    address = start + Components.index(index, count, layout.toString()) * layout.size();
  }
}
