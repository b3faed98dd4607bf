package app;

import dev.vkglue.runtime.layout.Bytes;
import dev.vkglue.runtime.layout.Components;
import dev.vkglue.runtime.layout.FloatLayout;
import dev.vkglue.runtime.layout.Floats;
import dev.vkglue.runtime.layout.Layout;
import dev.vkglue.runtime.layout.RecordCursor;
import java.lang.Override;
import java.lang.SuppressWarnings;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.List;
import javax.annotation.processing.Generated;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.lwjgl.system.MemoryUtil;

/**
 * The std140 layout of {@link UboVS}.
 *
 * <pre>
 * offset  bytes  component
 *      0     64  Matrix4f model
 *     64     64  Matrix4f view
 *    128     64  Matrix4f proj
 * </pre>
 */
@SuppressWarnings({"all", "auxiliaryclass", "deprecation", "NullAway"})
@Generated("dev.vkglue")
final class UboVSGlue {
  /**
   * Bytes of one value, tail padding included.
   */
  public static final int SIZE = 192;

  /**
   * Where {@code model} starts.
   */
  public static final int MODEL_OFFSET = 0;

  /**
   * Where {@code view} starts.
   */
  public static final int VIEW_OFFSET = 64;

  /**
   * Where {@code proj} starts.
   */
  public static final int PROJ_OFFSET = 128;

  /**
   * What the runtime takes.
   */
  public static final Layout<UboVS> LAYOUT = new FloatLayout<UboVS>("UboVS", SIZE, 48) {
    @Override
    public void pack(UboVS value, long address, int tailLength) {
      packUboVS(Components.present(value, "A UboVS"), address);
    }

    @Override
    public UboVS unpack(long address, int tailLength) {
      return unpackUboVS(address);
    }

    @Override
    public void packAll(List<? extends UboVS> values, int first, int count, long start) {
      for (int i = 0; i < count; i++) {
        long address = start + (long) i * SIZE;
        packUboVS(Components.present(values.get(first + i), "A UboVS"), address);
      }
    }
  };

  private UboVSGlue() {
  }

  /**
   * Packs a value into a direct buffer, and zeroes its padding. Leaves the position, the limit
   * and the byte order alone.
   */
  public static void write(UboVS value, ByteBuffer to, int offset) {
    long address = Bytes.writable(to, offset, SIZE, "UboVS");
    packUboVS(Components.present(value, "A UboVS"), address);
    Reference.reachabilityFence(to);
  }

  /**
   * Unpacks a value from a direct buffer. Leaves the position, the limit and the byte order alone.
   */
  public static UboVS read(ByteBuffer from, int offset) {
    long address = Bytes.readable(from, offset, SIZE, "UboVS");
    UboVS value = unpackUboVS(address);
    Reference.reachabilityFence(from);
    return value;
  }

  /**
   * A cursor over a direct buffer, from its position to its limit. It starts at the first value.
   */
  public static Cursor cursor(ByteBuffer bytes) {
    return new Cursor(bytes);
  }

  private static void packUboVS(UboVS value, long address) {
    Matrix4f model = Components.present(value.model(), "UboVS.model");
    Floats.put(model, address);
    Matrix4f view = Components.present(value.view(), "UboVS.view");
    Floats.put(view, address + 64);
    Matrix4f proj = Components.present(value.proj(), "UboVS.proj");
    Floats.put(proj, address + 128);
  }

  private static Matrix4f unpackMatrix4f(long address) {
    return new Matrix4f(MemoryUtil.memGetFloat(address), MemoryUtil.memGetFloat(address + 4),
        MemoryUtil.memGetFloat(address + 8), MemoryUtil.memGetFloat(address + 12),
        MemoryUtil.memGetFloat(address + 16), MemoryUtil.memGetFloat(address + 20),
        MemoryUtil.memGetFloat(address + 24), MemoryUtil.memGetFloat(address + 28),
        MemoryUtil.memGetFloat(address + 32), MemoryUtil.memGetFloat(address + 36),
        MemoryUtil.memGetFloat(address + 40), MemoryUtil.memGetFloat(address + 44),
        MemoryUtil.memGetFloat(address + 48), MemoryUtil.memGetFloat(address + 52),
        MemoryUtil.memGetFloat(address + 56), MemoryUtil.memGetFloat(address + 60));
  }

  private static UboVS unpackUboVS(long address) {
    return new UboVS(
        unpackMatrix4f(address),
        unpackMatrix4f(address + 64),
        unpackMatrix4f(address + 128));
  }

  /**
   * Sets and gets the components of {@code UboVS} in place, and allocates nothing.
   */
  public static final class Cursor extends RecordCursor {
    private Cursor(ByteBuffer bytes) {
      super(bytes, LAYOUT);
    }

    /**
     * Moves to the value of an index.
     */
    public Cursor at(int index) {
      moveTo(index);
      return this;
    }

    public Cursor setModel(Matrix4fc value) {
      long at = writable();
      Components.present(value, "UboVS.model");
      Floats.put(value, at);
      Reference.reachabilityFence(bytes);
      return this;
    }

    public Matrix4f getModel(Matrix4f dest) {
      long at = address;
      dest.set(MemoryUtil.memGetFloat(at), MemoryUtil.memGetFloat(at + 4),
          MemoryUtil.memGetFloat(at + 8), MemoryUtil.memGetFloat(at + 12),
          MemoryUtil.memGetFloat(at + 16), MemoryUtil.memGetFloat(at + 20),
          MemoryUtil.memGetFloat(at + 24), MemoryUtil.memGetFloat(at + 28),
          MemoryUtil.memGetFloat(at + 32), MemoryUtil.memGetFloat(at + 36),
          MemoryUtil.memGetFloat(at + 40), MemoryUtil.memGetFloat(at + 44),
          MemoryUtil.memGetFloat(at + 48), MemoryUtil.memGetFloat(at + 52),
          MemoryUtil.memGetFloat(at + 56), MemoryUtil.memGetFloat(at + 60));
      Reference.reachabilityFence(bytes);
      return dest;
    }

    public Cursor setView(Matrix4fc value) {
      long at = writable() + 64;
      Components.present(value, "UboVS.view");
      Floats.put(value, at);
      Reference.reachabilityFence(bytes);
      return this;
    }

    public Matrix4f getView(Matrix4f dest) {
      long at = address + 64;
      dest.set(MemoryUtil.memGetFloat(at), MemoryUtil.memGetFloat(at + 4),
          MemoryUtil.memGetFloat(at + 8), MemoryUtil.memGetFloat(at + 12),
          MemoryUtil.memGetFloat(at + 16), MemoryUtil.memGetFloat(at + 20),
          MemoryUtil.memGetFloat(at + 24), MemoryUtil.memGetFloat(at + 28),
          MemoryUtil.memGetFloat(at + 32), MemoryUtil.memGetFloat(at + 36),
          MemoryUtil.memGetFloat(at + 40), MemoryUtil.memGetFloat(at + 44),
          MemoryUtil.memGetFloat(at + 48), MemoryUtil.memGetFloat(at + 52),
          MemoryUtil.memGetFloat(at + 56), MemoryUtil.memGetFloat(at + 60));
      Reference.reachabilityFence(bytes);
      return dest;
    }

    public Cursor setProj(Matrix4fc value) {
      long at = writable() + 128;
      Components.present(value, "UboVS.proj");
      Floats.put(value, at);
      Reference.reachabilityFence(bytes);
      return this;
    }

    public Matrix4f getProj(Matrix4f dest) {
      long at = address + 128;
      dest.set(MemoryUtil.memGetFloat(at), MemoryUtil.memGetFloat(at + 4),
          MemoryUtil.memGetFloat(at + 8), MemoryUtil.memGetFloat(at + 12),
          MemoryUtil.memGetFloat(at + 16), MemoryUtil.memGetFloat(at + 20),
          MemoryUtil.memGetFloat(at + 24), MemoryUtil.memGetFloat(at + 28),
          MemoryUtil.memGetFloat(at + 32), MemoryUtil.memGetFloat(at + 36),
          MemoryUtil.memGetFloat(at + 40), MemoryUtil.memGetFloat(at + 44),
          MemoryUtil.memGetFloat(at + 48), MemoryUtil.memGetFloat(at + 52),
          MemoryUtil.memGetFloat(at + 56), MemoryUtil.memGetFloat(at + 60));
      Reference.reachabilityFence(bytes);
      return dest;
    }
  }
}
