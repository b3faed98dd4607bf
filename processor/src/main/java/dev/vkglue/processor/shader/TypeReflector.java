package dev.vkglue.processor.shader;

import static org.lwjgl.util.spvc.Spv.SpvDecorationArrayStride;
import static org.lwjgl.util.spvc.Spv.SpvDecorationMatrixStride;
import static org.lwjgl.util.spvc.Spv.SpvDecorationOffset;
import static org.lwjgl.util.spvc.Spv.SpvDecorationRowMajor;
import static org.lwjgl.util.spvc.Spv.SpvDecorationSpecId;
import static org.lwjgl.util.spvc.Spv.SpvOpConstant;
import static org.lwjgl.util.spvc.Spv.SpvOpNop;
import static org.lwjgl.util.spvc.Spv.SpvOpTypePointer;
import static org.lwjgl.util.spvc.Spv.SpvOpTypeRuntimeArray;
import static org.lwjgl.util.spvc.Spv.SpvOpTypeStruct;
import static org.lwjgl.util.spvc.Spvc.SPVC_BASETYPE_BOOLEAN;
import static org.lwjgl.util.spvc.Spvc.SPVC_BASETYPE_FP16;
import static org.lwjgl.util.spvc.Spvc.SPVC_BASETYPE_FP32;
import static org.lwjgl.util.spvc.Spvc.SPVC_BASETYPE_FP64;
import static org.lwjgl.util.spvc.Spvc.SPVC_BASETYPE_INT16;
import static org.lwjgl.util.spvc.Spvc.SPVC_BASETYPE_INT32;
import static org.lwjgl.util.spvc.Spvc.SPVC_BASETYPE_INT64;
import static org.lwjgl.util.spvc.Spvc.SPVC_BASETYPE_INT8;
import static org.lwjgl.util.spvc.Spvc.SPVC_BASETYPE_UINT16;
import static org.lwjgl.util.spvc.Spvc.SPVC_BASETYPE_UINT32;
import static org.lwjgl.util.spvc.Spvc.SPVC_BASETYPE_UINT64;
import static org.lwjgl.util.spvc.Spvc.SPVC_BASETYPE_UINT8;
import static org.lwjgl.util.spvc.Spvc.spvc_type_get_basetype;
import static org.lwjgl.util.spvc.Spvc.spvc_type_get_columns;
import static org.lwjgl.util.spvc.Spvc.spvc_type_get_member_type;
import static org.lwjgl.util.spvc.Spvc.spvc_type_get_num_member_types;
import static org.lwjgl.util.spvc.Spvc.spvc_type_get_vector_size;

import dev.vkglue.processor.layout.Scalar;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Turns SPIR-V's types into {@link ShaderType}s, without the wrappers that Slang adds. */
final class TypeReflector {
  private static final int MAX_DEPTH = 64;
  private static final int MAX_MEMBERS = 1 << 18;

  private final SpirvModule module;
  private final Instructions instructions;
  private final Map<Integer, ShaderType.Struct> pointees = new TreeMap<>();
  private final Deque<Integer> pointers = new ArrayDeque<>();
  private int members;

  /** The decorations of the member that holds a matrix. */
  private record MatrixLayout(int stride, boolean rowMajor) {}

  TypeReflector(SpirvModule module, Instructions instructions) {
    this.module = module;
    this.instructions = instructions;
  }

  /** A type outside any block; matrices and arrays are tight, as stream output stores them. */
  ShaderType type(int id) {
    return type(id, new MatrixLayout(0, false), 0);
  }

  ShaderType.Struct block(int id) {
    return struct(id, 0);
  }

  /** What the pointers seen so far lead to, and the pointers there. */
  Map<Integer, ShaderType.Struct> pointees() {
    while (!pointers.isEmpty()) {
      int pointer = pointers.remove();
      if (!pointees.containsKey(pointer)) {
        ShaderType target = type(instructions.inner(pointer));
        // A pointer with a stride is indexed like an array.
        if (module.has(pointer, SpvDecorationArrayStride)) {
          target =
              new ShaderType.Array(
                  target, Extent.OPEN, module.get(pointer, SpvDecorationArrayStride));
        }
        pointees.put(
            pointer,
            target instanceof ShaderType.Struct struct ? struct : ShaderType.Struct.around(target));
      }
    }
    return pointees;
  }

  Extent extent(int array) {
    return instructions.opcodeOf(array) == SpvOpTypeRuntimeArray
        ? Extent.OPEN
        : constant(instructions.lengthOf(array));
  }

  /** The length that a constant gives. */
  Extent constant(int id) {
    if (instructions.opcodeOf(id) != SpvOpNop && instructions.valueOf(id) < 0) {
      throw module.tooLarge(Integer.MAX_VALUE + " for a length");
    }
    if (instructions.opcodeOf(id) == SpvOpConstant) {
      return Extent.of(instructions.valueOf(id));
    }
    return module.has(id, SpvDecorationSpecId)
        ? new Extent(
            instructions.valueOf(id), Extent.Source.CONSTANT, module.get(id, SpvDecorationSpecId))
        : new Extent(1, Extent.Source.EXPRESSION, -1);
  }

  Scalar scalar(int id) {
    return switch (spvc_type_get_basetype(module.type(id))) {
      case SPVC_BASETYPE_BOOLEAN -> Scalar.BOOL;
      case SPVC_BASETYPE_INT8 -> Scalar.I8;
      case SPVC_BASETYPE_UINT8 -> Scalar.U8;
      case SPVC_BASETYPE_INT16 -> Scalar.I16;
      case SPVC_BASETYPE_UINT16 -> Scalar.U16;
      case SPVC_BASETYPE_INT32 -> Scalar.I32;
      case SPVC_BASETYPE_UINT32 -> Scalar.U32;
      case SPVC_BASETYPE_INT64 -> Scalar.I64;
      case SPVC_BASETYPE_UINT64 -> Scalar.U64;
      case SPVC_BASETYPE_FP16 -> Scalar.F16;
      case SPVC_BASETYPE_FP32 -> Scalar.F32;
      case SPVC_BASETYPE_FP64 -> Scalar.F64;
      default -> throw module.invalid("its interface holds a type that is not made of numbers.");
    };
  }

  private ShaderType type(int id, MatrixLayout matrix, int depth) {
    if (depth > MAX_DEPTH) {
      throw module.tooLarge(MAX_DEPTH + " levels of structs and arrays");
    }
    if (instructions.isArray(id)) {
      ShaderType element = type(instructions.inner(id), matrix, depth + 1);
      int stride =
          module.has(id, SpvDecorationArrayStride)
              ? module.get(id, SpvDecorationArrayStride)
              : tightSize(element);
      return new ShaderType.Array(element, extent(id), stride);
    }
    if (instructions.opcodeOf(id) == SpvOpTypePointer) {
      pointers.add(id);
      return new ShaderType.Pointer(id);
    }
    return instructions.opcodeOf(id) == SpvOpTypeStruct
        ? unwrapped(struct(id, depth))
        : numeric(id, matrix);
  }

  private ShaderType.Numeric numeric(int id, MatrixLayout matrix) {
    int columns = spvc_type_get_columns(module.type(id));
    int rows = spvc_type_get_vector_size(module.type(id));
    Scalar scalar = scalar(id);
    if (columns == 1) {
      return ShaderType.Numeric.vector(scalar, rows);
    }
    if (matrix.stride() == 0) {
      return new ShaderType.Numeric(
          scalar, columns, rows, rows * scalar.bytes(), ShaderType.Order.UNKNOWN);
    }
    ShaderType.Order order =
        instructions
            .transposes()
            .map(
                transposes ->
                    transposes != matrix.rowMajor()
                        ? ShaderType.Order.ROWS
                        : ShaderType.Order.COLUMNS)
            .orElse(ShaderType.Order.UNKNOWN);
    return new ShaderType.Numeric(
        scalar,
        matrix.rowMajor() ? rows : columns,
        matrix.rowMajor() ? columns : rows,
        matrix.stride(),
        order);
  }

  private ShaderType.Struct struct(int id, int depth) {
    List<ShaderType.Member> all = new ArrayList<>();
    long end = 0;
    for (int i = 0; i < spvc_type_get_num_member_types(module.type(id)); i++) {
      if (++members > MAX_MEMBERS) {
        throw module.tooLarge(MAX_MEMBERS + " members in all its blocks");
      }
      MatrixLayout matrix =
          new MatrixLayout(
              module.get(id, i, SpvDecorationMatrixStride),
              module.has(id, i, SpvDecorationRowMajor));
      ShaderType type = type(spvc_type_get_member_type(module.type(id), i), matrix, depth + 1);
      long offset =
          module.has(id, i, SpvDecorationOffset)
              ? Integer.toUnsignedLong(module.get(id, i, SpvDecorationOffset))
              : end;
      all.add(
          new ShaderType.Member(module.name(id, i), offset, type, instructions.isTouched(id, i)));
      end = offset + tightSize(type);
    }
    return new ShaderType.Struct(module.name(id), all);
  }

  private static ShaderType unwrapped(ShaderType.Struct struct) {
    if (struct.members().size() != 1
        || !(struct.members().get(0).type() instanceof ShaderType.Array data)) {
      return struct;
    }
    if (struct.name().startsWith("_MatrixStorage")
        && data.element() instanceof ShaderType.Numeric vector) {
      ShaderType.Order order =
          struct.name().contains("ColMajor") ? ShaderType.Order.COLUMNS : ShaderType.Order.ROWS;
      return new ShaderType.Numeric(
          vector.scalar(), data.extent().length(), vector.vectorLength(), data.stride(), order);
    }
    return struct.name().startsWith("_Array") ? data : struct;
  }

  private static int tightSize(ShaderType type) {
    if (type instanceof ShaderType.Numeric numeric) {
      return numeric.vectors() * numeric.vectorLength() * numeric.scalar().bytes();
    }
    if (type instanceof ShaderType.Array array) {
      return array.stride() * array.extent().length();
    }
    if (type instanceof ShaderType.Struct struct && !struct.members().isEmpty()) {
      ShaderType.Member last = struct.members().get(struct.members().size() - 1);
      return (int) last.offset() + tightSize(last.type());
    }
    return Long.BYTES;
  }
}
