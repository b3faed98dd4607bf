package dev.vkglue.runtime.layout;

import static org.lwjgl.system.MemoryUtil.memGetFloat;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutDouble;
import static org.lwjgl.system.MemoryUtil.memPutFloat;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.system.MemoryUtil.memPutLong;
import static org.lwjgl.system.MemoryUtil.memSet;

import java.nio.FloatBuffer;
import java.util.function.LongFunction;
import java.util.function.ObjLongConsumer;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.joml.Vector4i;
import org.lwjgl.system.MemoryUtil;

/** The std430 layouts of plain arrays, which need no record. */
public final class Layouts {
  /** {@code float[]}. */
  public static final Layout<Float> FLOAT =
      floats("float", 4, 1, (v, at) -> memPutFloat(at, v), MemoryUtil::memGetFloat);

  /** {@code int[]}. */
  public static final Layout<Integer> INT = integers("int");

  /** {@code uint[]}. */
  public static final Layout<Integer> UINT = integers("uint");

  /** {@code double[]}. */
  public static final Layout<Double> DOUBLE =
      of("double", 8, (v, at) -> memPutDouble(at, v), MemoryUtil::memGetDouble, "shaderFloat64");

  /** {@code int64_t[]} or {@code uint64_t[]}. */
  public static final Layout<Long> LONG =
      of("int64_t", 8, (v, at) -> memPutLong(at, v), MemoryUtil::memGetLong, "shaderInt64");

  /** {@code vec2[]}. */
  public static final Layout<Vector2f> VEC2 =
      floats("vec2", 8, 2, Floats::put, at -> new Vector2f(memGetFloat(at), memGetFloat(at + 4)));

  /** {@code vec3[]}, whose stride is 16 bytes. */
  public static final Layout<Vector3f> VEC3 =
      floats(
          "vec3",
          16,
          3,
          (v, at) -> {
            Floats.put(v, at);
            memPutInt(at + 12, 0);
          },
          at -> new Vector3f(memGetFloat(at), memGetFloat(at + 4), memGetFloat(at + 8)));

  /** {@code vec4[]}. */
  public static final Layout<Vector4f> VEC4 = floats("vec4", 16, 4, Floats::put, Layouts::vec4);

  /** {@code ivec4[]} or {@code uvec4[]}. */
  public static final Layout<Vector4i> IVEC4 =
      of(
          "ivec4",
          16,
          (v, at) -> {
            memPutInt(at, v.x);
            memPutInt(at + 4, v.y);
            memPutInt(at + 8, v.z);
            memPutInt(at + 12, v.w);
          },
          at ->
              new Vector4i(
                  memGetInt(at), memGetInt(at + 4), memGetInt(at + 8), memGetInt(at + 12)));

  /** {@code mat4[]}. */
  public static final Layout<Matrix4f> MAT4 =
      floats(
          "mat4",
          64,
          16,
          Floats::put,
          at -> new Matrix4f(vec4(at), vec4(at + 16), vec4(at + 32), vec4(at + 48)));

  private Layouts() {}

  /**
   * A layout from its two conversions, which must keep within {@code size} bytes.
   *
   * @hidden
   */
  public static <T> Layout<T> of(
      String name, int size, ObjLongConsumer<T> pack, LongFunction<T> unpack, String... features) {
    String element = "A " + name;
    return new Layout<>(name, size, 0, features) {
      @Override
      public void pack(T value, long address, int tailLength) {
        pack.accept(Components.present(value, element), address);
      }

      @Override
      public T unpack(long address, int tailLength) {
        return unpack.apply(address);
      }
    };
  }

  /** A layout of some floats, with any padding behind them. */
  private static <T> Layout<T> floats(
      String name, int size, int floats, ObjLongConsumer<T> pack, LongFunction<T> unpack) {
    Layout<T> values = of(name, size, pack, unpack);
    return new FloatLayout<>(name, size, floats) {
      @Override
      public void pack(T value, long address, int tailLength) {
        values.pack(value, address, tailLength);
      }

      @Override
      public T unpack(long address, int tailLength) {
        return values.unpack(address, tailLength);
      }

      @Override
      public void packFloats(FloatBuffer from, int first, int count, long address) {
        if (size == floats * Float.BYTES) {
          super.packFloats(from, first, count, address);
          return;
        }
        memSet(address, 0, (long) count * size);
        for (int i = 0; i < count; i++) {
          for (int part = 0; part < floats; part++) {
            memPutFloat(
                address + (long) i * size + (long) part * Float.BYTES,
                from.get((first + i) * floats + part));
          }
        }
      }
    };
  }

  private static Vector4f vec4(long at) {
    return new Vector4f(
        memGetFloat(at), memGetFloat(at + 4), memGetFloat(at + 8), memGetFloat(at + 12));
  }

  private static Layout<Integer> integers(String name) {
    return of(name, 4, (v, at) -> memPutInt(at, v), MemoryUtil::memGetInt);
  }
}
