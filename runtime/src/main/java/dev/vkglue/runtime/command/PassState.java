package dev.vkglue.runtime.command;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryUtil.memAddress0;
import static org.lwjgl.system.MemoryUtil.memSet;
import static org.lwjgl.vulkan.VK10.VK_STENCIL_FACE_FRONT_AND_BACK;
import static org.lwjgl.vulkan.VK10.vkCmdSetBlendConstants;
import static org.lwjgl.vulkan.VK10.vkCmdSetScissor;
import static org.lwjgl.vulkan.VK10.vkCmdSetStencilReference;
import static org.lwjgl.vulkan.VK10.vkCmdSetViewport;

import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.resource.RenderTarget;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkOffset2D;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkViewport;

/**
 * The pass that a thread has open. A transfer or a barrier cannot go inside one, so it can be
 * suspended; the next draw resumes it, with all that was drawn kept.
 *
 * @hidden
 */
public final class PassState {
  final VkViewport.Buffer viewport = VkViewport.create(1).maxDepth(1);
  final FloatBuffer blendConstants = BufferUtils.createFloatBuffer(4);
  int stencilReference;
  boolean flipped;
  boolean stale;

  private final Recording recording;
  private final VkViewport.Buffer applied = VkViewport.create(1).maxDepth(1);
  private final VkRect2D.Buffer scissor = VkRect2D.create(1);
  private final VkOffset2D corner = scissor.offset();
  private final VkExtent2D extent = scissor.extent();
  private @Nullable RenderTarget target;
  private boolean rendering;
  private boolean drawn;

  PassState(Recording recording) {
    this.recording = recording;
  }

  public boolean isOpen() {
    return target != null;
  }

  public RenderTarget target() {
    return requireNonNull(target);
  }

  /** Gets ready for a draw. */
  public void resume() {
    if (!rendering) {
      start(Clear.NOTHING);
    }
    if (stale) {
      apply();
    }
    drawn = true;
  }

  /** Orders what is drawn next behind all draws so far. */
  public void separate() {
    if (drawn) {
      suspend();
    }
  }

  void suspend() {
    if (rendering) {
      rendering = false;
      if (!recording.device().isClosed()) {
        target().attachments().end(recording.batch());
      }
    }
  }

  void begin(RenderTarget to, Clear clear) {
    requireNonNull(clear, "clear");
    to.attachments().require(recording.device());
    target = to;
    viewport.x(0).y(0).width(to.width()).height(to.height());
    scissor(0, 0, to.width(), to.height());
    memSet(memAddress0(blendConstants), 0, 4 * Float.BYTES);
    stencilReference = 0;
    flipped = false;
    recording.forgetBindings();
    start(clear);
  }

  void end() {
    suspend();
    target = null;
  }

  /** Vulkan takes no negative corner, so the rectangle is cut to the target. */
  void scissor(int x, int y, int width, int height) {
    int left = within(x, target().width());
    int top = within(y, target().height());
    corner.set(left, top);
    extent.set(
        within((long) x + width, target().width()) - left,
        within((long) y + height, target().height()) - top);
    stale = true;
  }

  private static int within(long value, int most) {
    return (int) Math.max(0, Math.min(value, most));
  }

  private void start(Clear clear) {
    if (clear.equals(Clear.NOTHING)) {
      target().attachments().require(recording.device());
    }
    target().attachments().begin(recording.batch(), clear);
    if (target().format().views() > 0) {
      // Nothing stays bound across the start of a multiview pass.
      recording.forgetBindings();
    }
    rendering = true;
    drawn = false;
    stale = true;
  }

  private void apply() {
    VkCommandBuffer commands = recording.batch().commands();
    applied.x(viewport.x()).width(viewport.width());
    applied
        .y(flipped ? viewport.y() + viewport.height() : viewport.y())
        .height(flipped ? -viewport.height() : viewport.height());
    vkCmdSetViewport(commands, 0, applied);
    vkCmdSetScissor(commands, 0, scissor);
    vkCmdSetBlendConstants(commands, blendConstants);
    vkCmdSetStencilReference(commands, VK_STENCIL_FACE_FRONT_AND_BACK, stencilReference);
    stale = false;
  }
}
