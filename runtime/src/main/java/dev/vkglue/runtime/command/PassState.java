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
import dev.vkglue.runtime.resource.TargetFormat;
import dev.vkglue.runtime.resource.Texture;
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
  private @Nullable TargetFormat format;

  /** None, where the pass is an engine's. */
  private @Nullable RenderTarget target;

  private int width;
  private int height;
  private boolean rendering;
  private boolean drawn;

  PassState(Recording recording) {
    this.recording = recording;
  }

  public boolean isOpen() {
    return format != null;
  }

  public TargetFormat format() {
    return requireNonNull(format);
  }

  public boolean isEngines() {
    return format != null && target == null;
  }

  public boolean drawsTo(Texture texture) {
    return target != null && target.attachments().drawsTo(texture);
  }

  private RenderTarget target() {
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
    if (drawn && !isEngines()) {
      suspend();
    }
  }

  void suspend() {
    if (isEngines()) {
      throw new IllegalStateException(
          "A write or a read cannot go inside an engine's pass. Do it before the pass, or after.");
    }
    if (rendering) {
      rendering = false;
      recording.unsettle();
      if (!recording.device().isClosed()) {
        target().attachments().end(recording.batch());
      }
    }
  }

  void begin(RenderTarget to, Clear clear) {
    requireNonNull(clear, "clear");
    to.attachments().require(recording.device());
    join(to.format(), to.width(), to.height());
    target = to;
    start(clear);
  }

  /** Takes up a pass that has begun. */
  void join(TargetFormat of, int across, int down) {
    format = requireNonNull(of, "format");
    width = across;
    height = down;
    viewport.x(0).y(0).width(width).height(height);
    scissor(0, 0, width, height);
    memSet(memAddress0(blendConstants), 0, 4 * Float.BYTES);
    stencilReference = 0;
    flipped = false;
    rendering = true;
    recording.forgetBindings();
  }

  void end() {
    if (!isEngines()) {
      suspend();
    }
    rendering = false;
    format = null;
    target = null;
  }

  /** Vulkan takes no negative corner, so the rectangle is cut to the target. */
  void scissor(int x, int y, int across, int down) {
    int left = within(x, width);
    int top = within(y, height);
    corner.set(left, top);
    extent.set(within((long) x + across, width) - left, within((long) y + down, height) - top);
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
