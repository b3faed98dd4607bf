package dev.vkglue.runtime;

import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Recordings;
import dev.vkglue.runtime.layout.Layout;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.resource.Resources;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.resource.TextureSpec;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * A {@code Gpu}'s side towards an existing LWJGL engine: it records into the engine's command
 * buffers, and reads the engine's buffers and images. The engine owns all of those, and places the
 * barriers between its own work and vkglue's.
 */
public final class Engine {
  private final Recordings recordings;
  private final Resources resources;

  Engine(Resources resources, Recordings recordings) {
    this.resources = resources;
    this.recordings = recordings;
  }

  /**
   * Opens commands that go into a command buffer which the engine has begun. Close them before the
   * engine submits it, to the queue of this {@code Gpu}; once it has run, call {@link #finished}.
   * Afterwards the engine must bind its pipeline, sets and dynamic state again.
   */
  public Commands record(VkCommandBuffer commandBuffer) {
    return recordings.current().openIn(commandBuffer);
  }

  /**
   * Says that a command buffer has run, or never will, so that its uniform values and the resources
   * that were closed meanwhile can go. Call it behind the wait for its fence.
   */
  public void finished(VkCommandBuffer commandBuffer) {
    resources.device().scheduler().finished(commandBuffer);
  }

  /**
   * A part of an engine's {@code VkBuffer}, which needs the usage of each way that it is passed.
   * Closing it frees nothing.
   */
  public <T> Buffer<T> buffer(Layout<T> layout, long handle, long offset, int count) {
    return resources.borrow(layout, handle, offset, count);
  }

  /** Indices of 16 or 32 bits in an engine's {@code VkBuffer}. */
  public IndexBuffer indices(long handle, long offset, int count, int bits) {
    IndexBuffer indices = IndexBuffer.of(bits, layout -> buffer(layout, handle, offset, count));
    if (offset % (bits / Byte.SIZE) != 0) {
      throw new IllegalArgumentException(
          "Indices of %d bits cannot start at byte %d. Align them to their size."
              .formatted(bits, offset));
    }
    return indices;
  }

  /**
   * An engine's {@code VkImage}. Closing it frees only the views that vkglue made.
   *
   * @param usage the {@code VkImageUsageFlags} that it was created with
   * @param layout the {@code VkImageLayout} that it has whenever vkglue's commands start
   */
  public Texture texture(TextureSpec spec, long handle, int usage, int layout) {
    return resources.borrow(spec, handle, usage, layout);
  }
}
