package dev.vkglue.processor.check;

import dev.vkglue.processor.layout.ByteMap;
import dev.vkglue.processor.layout.Placed;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A part of a record, at its place in the buffer.
 *
 * @param path the component's whole name, with every index 0, as a {@link ByteMap} has it
 */
record Region(Placed type, long start, String path) {
  /** The regions that hold a byte: this one first, then each within it. */
  List<Region> around(long offset) {
    List<Region> regions = new ArrayList<>();
    for (Optional<Region> at = Optional.of(this);
        at.isPresent() && at.get().holds(offset);
        at = at.get().partAt(offset)) {
      regions.add(at.get());
    }
    return regions;
  }

  /** The value that has a scalar, or a part of one, at a byte. Padding has none. */
  Optional<Region> valueAt(long offset) {
    List<Region> regions = around(offset);
    return regions.isEmpty()
        ? Optional.empty()
        : Optional.of(regions.get(regions.size() - 1)).filter(region -> region.hasScalarAt(offset));
  }

  /** The element of an array that holds a byte. */
  Region elementAt(long offset) {
    Placed.Array array = (Placed.Array) type;
    return new Region(
        array.element(),
        offset - (offset - start) % array.elementStride(),
        path.isEmpty() ? "" : path + "[0]");
  }

  /** Whether a byte lies in it, its tail padding included. */
  boolean covers(long offset) {
    return offset >= start && (type.isOpen() || offset < start + type.stride());
  }

  private boolean holds(long offset) {
    return offset >= start && (type.isOpen() || offset < start + type.size());
  }

  private boolean hasScalarAt(long offset) {
    return type instanceof Placed.Value value
        && (!value.shape().isMatrix()
            || (offset - start) % value.vectorStride() < value.shape().vectorBytes());
  }

  private Optional<Region> partAt(long offset) {
    if (type instanceof Placed.Array) {
      return Optional.of(elementAt(offset));
    }
    if (!(type instanceof Placed.Struct struct)) {
      return Optional.empty();
    }
    return struct.members().stream()
        .takeWhile(member -> start + member.offset() <= offset)
        .reduce((first, second) -> second)
        .map(
            member ->
                new Region(
                    member.type(),
                    start + member.offset(),
                    path.isEmpty() ? member.name() : path + "." + member.name()));
  }
}
