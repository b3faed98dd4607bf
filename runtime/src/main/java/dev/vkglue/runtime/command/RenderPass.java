package dev.vkglue.runtime.command;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;

/**
 * Draws to one target, until it is closed. Its settings hold for the draws that follow them. It
 * belongs to the thread that began it.
 */
public final class RenderPass implements AutoCloseable {
  boolean open;

  /** What recorded the last draw, for as long as the pass needs nothing done before the next. */
  @Nullable Object steady;

  private final Recording recording;

  RenderPass(Recording recording) {
    this.recording = recording;
  }

  /** Maps clip space to a rectangle of pixels, in place of the whole target. */
  public RenderPass viewport(float x, float y, float width, float height) {
    PassState state = changed();
    VkPhysicalDeviceLimits limits = recording.device().limits();
    boolean fits =
        width > 0
            && height > 0
            && width <= limits.maxViewportDimensions(0)
            && height <= limits.maxViewportDimensions(1)
            && Math.min(x, y) >= limits.viewportBoundsRange(0)
            && Math.max(x + width, y + height) <= limits.viewportBoundsRange(1);
    if (!fits) {
      throw new IllegalArgumentException(
          "A viewport of %s by %s at (%s, %s) is empty or past the device's limits. To turn y, use flipY()."
              .formatted(width, height, x, y));
    }
    state.viewport.x(x).y(y).width(width).height(height);
    return this;
  }

  /**
   * Makes y point up in clip space, as it does in OpenGL and Direct3D. This also turns the winding.
   */
  public RenderPass flipY() {
    changed().flipped = true;
    return this;
  }

  /** Draws only within a rectangle of pixels, which may reach past the target. */
  public RenderPass scissor(int x, int y, int width, int height) {
    if (width < 0 || height < 0) {
      throw new IllegalArgumentException("A scissor cannot be %d by %d.".formatted(width, height));
    }
    changed().scissor(x, y, width, height);
    return this;
  }

  /**
   * Sets the value that stencil tests compare with, and that {@code REPLACE} writes. At first it is
   * 0.
   */
  public RenderPass stencilReference(int value) {
    changed().stencilReference = value;
    return this;
  }

  /** Sets the colour of the constant blend factors. At first it is all 0. */
  public RenderPass blendConstants(float red, float green, float blue, float alpha) {
    changed().blendConstants.put(0, red).put(1, green).put(2, blue).put(3, alpha);
    return this;
  }

  /** Records raw commands inside the pass. They may bind and set anything. */
  public void raw(Consumer<VkCommandBuffer> record) {
    recording().pass.resume();
    recording.forgetBindings();
    try {
      record.accept(recording.batch().commands());
    } finally {
      recording.forgetBindings();
      recording.pass.stale = true;
    }
  }

  /**
   * @hidden
   */
  public Recording recording() {
    return recording.checked(open, "This pass has ended. Draw before it closes, or begin another.");
  }

  /**
   * @hidden
   */
  public @Nullable Object steady() {
    return steady;
  }

  /**
   * @hidden
   */
  public void steady(Object call) {
    steady = call;
  }

  /** Ends the pass. */
  @Override
  public void close() {
    if (open) {
      recording.requireThread();
      open = false;
      steady = null;
      recording.pass.end();
    }
  }

  private PassState changed() {
    recording().pass.stale = true;
    steady = null;
    return recording.pass;
  }
}
