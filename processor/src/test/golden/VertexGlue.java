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
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;

/**
 * The tight layout of {@link Vertex}.
 *
 * <pre>
 * offset  bytes  component
 *      0     12  Vector3f position
 *     12     12  Vector3f color
 * </pre>
 */
@SuppressWarnings({"all", "auxiliaryclass", "deprecation", "NullAway"})
@Generated("dev.vkglue")
final class VertexGlue {
  /**
   * Bytes of one value, tail padding included.
   */
  public static final int SIZE = 24;

  /**
   * Where {@code position} starts.
   */
  public static final int POSITION_OFFSET = 0;

  /**
   * Where {@code color} starts.
   */
  public static final int COLOR_OFFSET = 12;

  /**
   * What the runtime takes.
   */
  public static final Layout<Vertex> LAYOUT = new FloatLayout<Vertex>("Vertex", SIZE, 6) {
    @Override
    public void pack(Vertex value, long address, int tailLength) {
      packVertex(Components.present(value, "A Vertex"), address);
    }

    @Override
    public Vertex unpack(long address, int tailLength) {
      return unpackVertex(address);
    }

    @Override
    public void packAll(List<? extends Vertex> values, int first, int count, long start) {
      for (int i = 0; i < count; i++) {
        long address = start + (long) i * SIZE;
        packVertex(Components.present(values.get(first + i), "A Vertex"), address);
      }
    }
  };

  private VertexGlue() {
  }

  /**
   * Packs a value into a direct buffer, and zeroes its padding. Leaves the position, the limit
   * and the byte order alone.
   */
  public static void write(Vertex value, ByteBuffer to, int offset) {
    long address = Bytes.writable(to, offset, SIZE, "Vertex");
    packVertex(Components.present(value, "A Vertex"), address);
    Reference.reachabilityFence(to);
  }

  /**
   * Unpacks a value from a direct buffer. Leaves the position, the limit and the byte order alone.
   */
  public static Vertex read(ByteBuffer from, int offset) {
    long address = Bytes.readable(from, offset, SIZE, "Vertex");
    Vertex value = unpackVertex(address);
    Reference.reachabilityFence(from);
    return value;
  }

  /**
   * The stride and the rate of a stream of these.
   */
  public static VkVertexInputBindingDescription.Buffer bindingDescription(MemoryStack stack,
      int binding) {
    return VkVertexInputBindingDescription.calloc(1, stack).binding(binding).stride(SIZE)
        .inputRate(VK10.VK_VERTEX_INPUT_RATE_VERTEX);
  }

  /**
   * The attributes, with locations from 0.
   */
  public static VkVertexInputAttributeDescription.Buffer attributeDescriptions(MemoryStack stack,
      int binding) {
    return attributeDescriptions(stack, binding, 0);
  }

  /**
   * The attributes, with locations from {@code firstLocation}.
   */
  public static VkVertexInputAttributeDescription.Buffer attributeDescriptions(MemoryStack stack,
      int binding, int firstLocation) {
    VkVertexInputAttributeDescription.Buffer all = VkVertexInputAttributeDescription.calloc(2, stack);
    all.get(0).set(firstLocation, binding, VK10.VK_FORMAT_R32G32B32_SFLOAT, 0);
    all.get(1).set(firstLocation + 1, binding, VK10.VK_FORMAT_R32G32B32_SFLOAT, 12);
    return all;
  }

  /**
   * A cursor over a direct buffer, from its position to its limit. It starts at the first value.
   */
  public static Cursor cursor(ByteBuffer bytes) {
    return new Cursor(bytes);
  }

  private static void packVertex(Vertex value, long address) {
    Vector3f position = Components.present(value.position(), "Vertex.position");
    Floats.put(position, address);
    Vector3f color = Components.present(value.color(), "Vertex.color");
    Floats.put(color, address + 12);
  }

  private static Vertex unpackVertex(long address) {
    return new Vertex(
        new Vector3f(MemoryUtil.memGetFloat(address), MemoryUtil.memGetFloat(address + 4),
            MemoryUtil.memGetFloat(address + 8)),
        new Vector3f(MemoryUtil.memGetFloat(address + 12), MemoryUtil.memGetFloat(address + 16),
            MemoryUtil.memGetFloat(address + 20)));
  }

  /**
   * Sets and gets the components of {@code Vertex} in place, and allocates nothing.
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

    public Cursor setPosition(Vector3fc value) {
      long at = writable();
      Components.present(value, "Vertex.position");
      Floats.put(value, at);
      Reference.reachabilityFence(bytes);
      return this;
    }

    public Cursor setPosition(float x, float y, float z) {
      long at = writable();
      MemoryUtil.memPutFloat(at, x);
      MemoryUtil.memPutFloat(at + 4, y);
      MemoryUtil.memPutFloat(at + 8, z);
      Reference.reachabilityFence(bytes);
      return this;
    }

    public Vector3f getPosition(Vector3f dest) {
      long at = address;
      dest.set(MemoryUtil.memGetFloat(at), MemoryUtil.memGetFloat(at + 4),
          MemoryUtil.memGetFloat(at + 8));
      Reference.reachabilityFence(bytes);
      return dest;
    }

    public Cursor setColor(Vector3fc value) {
      long at = writable() + 12;
      Components.present(value, "Vertex.color");
      Floats.put(value, at);
      Reference.reachabilityFence(bytes);
      return this;
    }

    public Cursor setColor(float x, float y, float z) {
      long at = writable() + 12;
      MemoryUtil.memPutFloat(at, x);
      MemoryUtil.memPutFloat(at + 4, y);
      MemoryUtil.memPutFloat(at + 8, z);
      Reference.reachabilityFence(bytes);
      return this;
    }

    public Vector3f getColor(Vector3f dest) {
      long at = address + 12;
      dest.set(MemoryUtil.memGetFloat(at), MemoryUtil.memGetFloat(at + 4),
          MemoryUtil.memGetFloat(at + 8));
      Reference.reachabilityFence(bytes);
      return dest;
    }
  }
}
