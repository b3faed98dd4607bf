package dev.vkglue.runtime.command;

import dev.vkglue.runtime.device.Batch;
import dev.vkglue.runtime.device.Pending;
import dev.vkglue.runtime.layout.Layout;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.resource.Contents;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.runtime.resource.TargetFormat;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * Records passes and dispatches, and submits them when it closes. It belongs to the thread that
 * opened it. Each step sees the results of those before it: the barriers are placed for you.
 */
public final class Commands implements AutoCloseable {
  boolean open;

  private final Recording recording;

  Commands(Recording recording) {
    this.recording = recording;
  }

  /** Begins a pass that clears the target to (0, 0, 0, 1), depth 1 and stencil 0. */
  public RenderPass render(RenderTarget target) {
    return render(target, Clear.BLACK);
  }

  /** Begins a pass. */
  public RenderPass render(RenderTarget target, Clear clear) {
    outsidePass("Another pass").pass.begin(target, clear);
    return recording.nextPass();
  }

  /**
   * Draws inside a render pass, or a dynamic rendering, that an engine has begun and will end.
   *
   * @param format what the engine's pass draws to, as the pipelines were built for
   */
  public RenderPass inside(TargetFormat format, int width, int height) {
    if (!outsidePass("Another pass").batch().isEngines()) {
      throw new IllegalStateException(
          "Only commands from Engine.record can be inside an engine's pass. Use render().");
    }
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException(
          "A pass is at least 1 by 1, not %d by %d.".formatted(width, height));
    }
    recording.pass.join(format, width, height);
    return recording.nextPass();
  }

  /** A buffer that lasts until these commands close, for data that changes each frame. */
  public <T> Buffer<T> buffer(Layout<T> layout, List<? extends T> values) {
    return streamed(layout, Contents.of(layout, values));
  }

  /**
   * A buffer of packed bytes, from their position to their limit, that lasts until these commands
   * close.
   */
  public <T> Buffer<T> buffer(Layout<T> layout, ByteBuffer bytes) {
    return streamed(layout, Contents.of(layout, bytes));
  }

  /** A buffer of floats, in order and without padding, that lasts until these commands close. */
  public <T> Buffer<T> buffer(Layout<T> layout, float[] floats) {
    return streamed(layout, Contents.of(layout, FloatBuffer.wrap(floats)));
  }

  /** Indices that last until these commands close. */
  public IndexBuffer indices(int... indices) {
    return IndexBuffer.of(indices, this::streamed);
  }

  /** Packed indices of 16 or 32 bits that last until these commands close. */
  public IndexBuffer indices(ByteBuffer bytes, int bits) {
    return IndexBuffer.of(bytes, bits, this::streamed);
  }

  /** Measures how long the GPU takes for the passes and dispatches that {@code work} records. */
  public Pending<Duration> time(Runnable work) {
    Supplier<Batch> batch = () -> outsidePass("The start or the end of a timing").batch();
    return recording.timers.time(batch, work);
  }

  /** Records raw commands, behind all work so far and ahead of all that follows. */
  public void raw(Consumer<VkCommandBuffer> record) {
    Batch batch = outsidePass("Commands.raw").batch();
    batch.barriers().useEverything().step();
    recording.forgetBindings();
    try {
      record.accept(batch.commands());
    } finally {
      recording.forgetBindings();
    }
  }

  /**
   * @hidden
   */
  public Recording outsidePass(String what) {
    if (checked().pass.isOpen()) {
      throw new IllegalStateException(what + " cannot go inside a pass. Close the pass first.");
    }
    return recording;
  }

  /**
   * @hidden
   */
  public boolean isOpen() {
    return open;
  }

  /**
   * Submits what was recorded, unless other commands are still open around these. It does not wait.
   */
  @Override
  public void close() {
    if (open) {
      recording.requireThread();
      open = false;
      recording.close();
    }
  }

  /** A buffer that lasts until these commands close, for the caller to write. */
  <T> Buffer<T> reserve(Layout<T> layout, int count) {
    return streamed(layout, Contents.unwritten(layout.bytes(count)));
  }

  private <T> Buffer<T> streamed(Layout<T> layout, Contents contents) {
    return checked()
        .resources
        .streamed(layout, contents, recording.batch().streaming(), recording.frameData());
  }

  private Recording checked() {
    return recording.checked(open, "These commands are closed. Open others with gpu.commands().");
  }
}
