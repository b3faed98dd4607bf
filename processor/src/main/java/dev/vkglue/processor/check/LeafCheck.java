package dev.vkglue.processor.check;

import com.palantir.javapoet.ClassName;
import dev.vkglue.processor.layout.Carrier;
import dev.vkglue.processor.layout.Container;
import dev.vkglue.processor.layout.Placed;
import dev.vkglue.processor.layout.Scalar;
import dev.vkglue.processor.layout.Shape;
import dev.vkglue.processor.model.Data;
import dev.vkglue.processor.shader.Extent;
import dev.vkglue.processor.shader.ShaderType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Looks up each scalar of a shader's block in the record, by its byte offset. Arrays of equal
 * stride are compared by one element, so the work does not grow with their length.
 */
final class LeafCheck {
  /** An address in the record, and the shader's block behind it. */
  record Reference(ClassName pointee, int block) {}

  private final Data data;
  private final boolean repeats;
  private final String shader;
  private final List<Reference> references = new ArrayList<>();
  private final List<CheckedPipeline.LengthLimit> limits = new ArrayList<>();

  /** A member of the shader, at its place in the buffer. */
  private record Read(ShaderType type, long offset, String name, boolean touched) {
    Read part(ShaderType partType, long by) {
      return new Read(partType, offset + by, name, touched);
    }

    String declaration() {
      return (type.glsl() + " " + name).strip();
    }
  }

  LeafCheck(Data data, boolean repeats, String shader) {
    this.data = data;
    this.repeats = repeats;
    this.shader = shader;
  }

  List<Reference> references() {
    return references;
  }

  List<CheckedPipeline.LengthLimit> limits() {
    return limits;
  }

  Optional<Mismatch> compare(ShaderType.Struct block) {
    Placed whole =
        repeats ? data.rule().array(data.type(), Placed.Array.OPEN, Container.ARRAY) : data.type();
    return compare(new Read(block, 0, "", true), new Region(whole, 0, ""));
  }

  /** The advice to give a component or a member the other's type. */
  static String retype(String path, Shape ours, ShaderType.Numeric theirs) {
    return "Make %s a %s, or a %s in the shader"
        .formatted(
            path.isEmpty() ? "the element" : path,
            TypeNames.java(theirs),
            (ours.rowMajor() ? "row_major " : "")
                + ours.scalar().glsl(ours.columns(), ours.rows()));
  }

  private Optional<Mismatch> compare(Read read, Region scope) {
    if (read.type() instanceof ShaderType.Struct struct) {
      return first(
          struct.members().stream(),
          m ->
              compare(
                  new Read(
                      m.type(),
                      read.offset() + m.offset(),
                      m.name(),
                      read.touched() && m.touched()),
                  scope));
    }
    if (read.type() instanceof ShaderType.Array array) {
      return compareArray(read, array, scope);
    }
    Region one = withoutRepeats(scope);
    if (read.type() instanceof ShaderType.Numeric numeric) {
      return compareNumeric(read, numeric, one);
    }
    one.valueAt(read.offset())
        .filter(value -> shape(value).carrier() instanceof Carrier.Pointer)
        .ifPresent(
            value ->
                references.add(
                    new Reference(
                        ((Carrier.Pointer) shape(value).carrier()).pointee(),
                        ((ShaderType.Pointer) read.type()).pointee())));
    return compareNumeric(read, ShaderType.Numeric.vector(Scalar.U64, 1), one);
  }

  /** Members that a block declares directly see only the first record of a buffer. */
  private Region withoutRepeats(Region scope) {
    return isWholeBuffer(scope) && data.type() instanceof Placed.Struct
        ? scope.elementAt(0)
        : scope;
  }

  private static boolean isWholeBuffer(Region region) {
    return region.path().isEmpty() && region.type() instanceof Placed.Array;
  }

  private Optional<Mismatch> compareArray(Read read, ShaderType.Array array, Region scope) {
    long offset = read.offset();
    Extent extent = array.extent();
    List<Region> arrays =
        (offset == 0 ? scope : withoutRepeats(scope))
            .around(offset).stream()
                .filter(
                    r -> r.type() instanceof Placed.Array && r.elementAt(offset).start() == offset)
                .toList();
    List<Region> sameStride =
        arrays.stream().filter(r -> placed(r).elementStride() == array.stride()).toList();
    // Of a record that holds just an array of one element, the component is meant, not the buffer.
    Optional<Mismatch> firstFound = Optional.empty();
    for (Region ours : sameStride) {
      Optional<Mismatch> found =
          compareInStep(
              read,
              array,
              ours,
              arrays.get(arrays.size() > 1 && isWholeBuffer(arrays.get(0)) ? 1 : 0),
              scope);
      if (found.isEmpty()) {
        return found;
      }
      firstFound = firstFound.or(() -> found);
    }
    if (firstFound.isPresent()) {
      return firstFound;
    }
    boolean columns =
        scope
            .valueAt(offset)
            .filter(v -> ((Placed.Value) v.type()).vectorStride() == array.stride())
            .isPresent();
    Optional<Region> other =
        arrays.stream()
            .filter(r -> r.start() == offset && !columns)
            .filter(
                r ->
                    !isWholeBuffer(r)
                        || extent.source() != Extent.Source.LITERAL
                        || (long) extent.length() * array.stride() > data.size())
            .reduce((outer, inner) -> inner);
    if (other.isPresent() && (extent.source() != Extent.Source.LITERAL || extent.length() > 1)) {
      Region ours = other.get();
      // A wrong member says more than the stride that follows from it.
      return compare(read.part(array.element(), 0), ours.elementAt(offset))
          .or(
              () ->
                  mismatch(
                      ours,
                      offset,
                      "%s has a stride of %d bytes, but %s reads %s with a stride of %d"
                          .formatted(
                              label(ours),
                              placed(ours).elementStride(),
                              shader,
                              read.declaration(),
                              array.stride()),
                      "Give both the same element, and the same rule: "
                          + data.name()
                          + " is "
                          + data.rule()));
    }
    if (extent.source() != Extent.Source.LITERAL) {
      return mismatch(
          scope.valueAt(offset).orElse(scope),
          offset,
          "%s has no array at byte %d, where %s reads %s"
              .formatted(data.name(), offset, shader, read.declaration()),
          "Give the record that array");
    }
    return elementByElement(read, array, withoutRepeats(scope));
  }

  /** Compares arrays of one stride; {@code outer} is the array that ours is a dimension of. */
  private Optional<Mismatch> compareInStep(
      Read read, ShaderType.Array array, Region ours, Region outer, Region scope) {
    long offset = read.offset();
    Extent extent = array.extent();
    if (!placed(ours).isOpen()) {
      int left = (int) (placed(ours).length() - (offset - ours.start()) / array.stride());
      if (extent.certain() > left) {
        return outer.covers(offset + (extent.length() - 1L) * array.stride())
            ? elementByElement(read, array, withoutRepeats(scope))
            : mismatch(
                ours,
                offset,
                "%s has %d elements, but %s reads %s"
                    .formatted(label(ours), left, shader, read.declaration()),
                "Use the same length on both sides");
      }
      limits.add(new CheckedPipeline.LengthLimit(label(ours), extent, left));
    }
    return compare(read.part(array.element(), 0), ours.elementAt(offset));
  }

  private Optional<Mismatch> elementByElement(Read read, ShaderType.Array array, Region scope) {
    int count = array.stride() == 0 ? 1 : array.extent().length();
    return first(
            IntStream.range(0, count).boxed(),
            i -> compare(read.part(array.element(), (long) i * array.stride()), scope))
        .map(
            found ->
                scope
                    .valueAt(read.offset())
                    .filter(start -> found.path().isEmpty() && !start.path().isEmpty())
                    .map(
                        start ->
                            new Mismatch(
                                start.path(),
                                found.offset(),
                                "%s ends before byte %d, which %s reads as part of %s"
                                    .formatted(
                                        label(start), found.offset(), shader, read.declaration()),
                                "Use the same type and length on both sides"))
                    .orElse(found));
  }

  private Optional<Mismatch> compareNumeric(Read read, ShaderType.Numeric numeric, Region scope) {
    Optional<Region> atStart = scope.valueAt(read.offset());
    if (atStart.isPresent() && atStart.get().start() == read.offset()) {
      Placed.Value ours = (Placed.Value) atStart.get().type();
      if (holdsPacked(ours, numeric)) {
        return Optional.empty();
      }
      Optional<Mismatch> order =
          numeric.vectors() > 1 && ours.shape().isMatrix()
              ? compareMatrix(read, numeric, atStart.get(), ours)
              : Optional.empty();
      if (order.isPresent()) {
        return order;
      }
    }
    for (int vector = 0; vector < numeric.vectors(); vector++) {
      for (int i = 0; i < numeric.vectorLength(); i++) {
        long offset =
            read.offset() + (long) vector * numeric.stride() + (long) i * numeric.scalar().bytes();
        Optional<Region> value = scope.valueAt(offset);
        boolean fits =
            value
                .map(
                    v ->
                        shape(v).scalar().storesLike(numeric.scalar())
                            && (offset - v.start()) % numeric.scalar().bytes() == 0)
                .orElse(!read.touched() && scope.covers(offset));
        if (!fits) {
          return wrongLeaf(read, numeric, value.or(() -> atStart), offset, value.isEmpty());
        }
      }
    }
    return Optional.empty();
  }

  /** Shaders without narrow types unpack an encoded value, or an address, from 32-bit integers. */
  private static boolean holdsPacked(Placed.Value ours, ShaderType.Numeric theirs) {
    return (ours.shape().encoding() != null || ours.shape().carrier() instanceof Carrier.Pointer)
        && theirs.scalar().storesLike(Scalar.U32)
        && theirs.vectorLength() * 4L == ours.size();
  }

  private Optional<Mismatch> compareMatrix(
      Read read, ShaderType.Numeric theirs, Region region, Placed.Value ours) {
    boolean rows = ours.shape().rowMajor();
    if (theirs.order() == (rows ? ShaderType.Order.COLUMNS : ShaderType.Order.ROWS)) {
      return mismatch(
          region,
          read.offset(),
          "%s is stored by %s, but %s reads it by %s"
              .formatted(
                  label(region), rows ? "rows" : "columns", shader, rows ? "columns" : "rows"),
          (rows ? "Remove" : "Add") + " @RowMajor, or change the order in the shader");
    }
    if (ours.vectorStride() != theirs.stride() && ours.shape().scalar() == theirs.scalar()) {
      return mismatch(
          region,
          read.offset(),
          "%s has its %s %d bytes apart, but %s reads %s with them %d apart"
              .formatted(
                  label(region),
                  rows ? "rows" : "columns",
                  ours.vectorStride(),
                  shader,
                  read.declaration(),
                  theirs.stride()),
          "Give both the same matrix, and the same rule: " + data.name() + " is " + data.rule());
    }
    return Optional.empty();
  }

  private Optional<Mismatch> wrongLeaf(
      Read read,
      ShaderType.Numeric numeric,
      Optional<Region> nearest,
      long offset,
      boolean lacking) {
    if (nearest.isEmpty()) {
      return Optional.of(
          new Mismatch(
              "",
              offset,
              "%s has nothing at byte %d, where %s reads %s"
                  .formatted(data.name(), offset, shader, read.declaration()),
              "Add %s %s to the record at that place, or remove it from the shader"
                  .formatted(TypeNames.java(numeric), read.name())));
    }
    Region ours = nearest.get();
    String cause =
        lacking
            ? "%s ends before byte %d, which %s reads as part of %s"
                .formatted(label(ours), offset, shader, read.declaration())
            : "%s holds %s at byte %d, but %s reads %s there, in %s"
                .formatted(
                    label(ours),
                    shape(ours).scalar().glsl(1, 1),
                    offset,
                    shader,
                    numeric.scalar().glsl(1, 1),
                    read.declaration());
    return mismatch(ours, offset, cause, retype(ours.path(), shape(ours), numeric));
  }

  private String label(Region region) {
    if (region.path().isEmpty()) {
      return isWholeBuffer(region) ? "Buffer<" + data.name() + ">" : data.name();
    }
    return data.name() + "." + region.path();
  }

  private static Optional<Mismatch> mismatch(Region region, long offset, String cause, String fix) {
    return Optional.of(new Mismatch(region.path(), offset, cause, fix));
  }

  private static Shape shape(Region value) {
    return ((Placed.Value) value.type()).shape();
  }

  private static Placed.Array placed(Region array) {
    return (Placed.Array) array.type();
  }

  private static <T> Optional<Mismatch> first(
      Stream<T> items, Function<T, Optional<Mismatch>> compare) {
    return items.map(compare).flatMap(Optional::stream).findFirst();
  }
}
