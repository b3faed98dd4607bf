package dev.vkglue.runtime.layout;

import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memPutFloat;

import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;

/**
 * Stores the commonest JOML types, with no gap between their floats. JOML's own copy moves eight
 * bytes at a time, but exists only while JOML may use {@code Unsafe}.
 *
 * @hidden
 */
public final class Floats {
  private static final boolean JOML_COPIES = jomlCopies();

  private Floats() {}

  public static void put(Vector2fc value, long address) {
    if (JOML_COPIES) {
      value.getToAddress(address);
    } else {
      memPutFloat(address, value.x());
      memPutFloat(address + 4, value.y());
    }
  }

  public static void put(Vector3fc value, long address) {
    if (JOML_COPIES) {
      value.getToAddress(address);
    } else {
      memPutFloat(address, value.x());
      memPutFloat(address + 4, value.y());
      memPutFloat(address + 8, value.z());
    }
  }

  public static void put(Vector4fc value, long address) {
    if (JOML_COPIES) {
      value.getToAddress(address);
    } else {
      put(value.x(), value.y(), value.z(), value.w(), address);
    }
  }

  /** Column by column. */
  public static void put(Matrix4fc value, long address) {
    if (JOML_COPIES) {
      value.getToAddress(address);
    } else {
      put(value.m00(), value.m01(), value.m02(), value.m03(), address);
      put(value.m10(), value.m11(), value.m12(), value.m13(), address + 16);
      put(value.m20(), value.m21(), value.m22(), value.m23(), address + 32);
      put(value.m30(), value.m31(), value.m32(), value.m33(), address + 48);
    }
  }

  private static void put(float x, float y, float z, float w, long address) {
    memPutFloat(address, x);
    memPutFloat(address + 4, y);
    memPutFloat(address + 8, z);
    memPutFloat(address + 12, w);
  }

  /** Both {@code -Djoml.nounsafe} and a JVM that denies {@code Unsafe} show only by trying. */
  private static boolean jomlCopies() {
    ByteBuffer scratch = Bytes.allocate(8);
    try {
      new Vector2f().getToAddress(memAddress(scratch));
      return true;
    } catch (UnsupportedOperationException | LinkageError withoutUnsafe) {
      return false;
    } finally {
      Reference.reachabilityFence(scratch);
    }
  }
}
