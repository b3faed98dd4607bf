package dev.vkglue.runtime.command;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import dev.vkglue.runtime.device.Batch;
import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.Lifetime;
import dev.vkglue.runtime.device.Recorder;
import dev.vkglue.runtime.resource.Resources;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * What one thread has open. Nested commands share it, so that the thread's work runs in the order
 * of its calls. It hands out the same {@link Commands} and {@link RenderPass} objects in turn: a
 * frame leaves no garbage, and a stale one is still told from the current one.
 *
 * @hidden
 */
public final class Recording {
  private static final int HANDLES = 1024;
  private static final int MAX_DEPTH = 16;

  final Resources resources;
  final Timers timers;
  final PassState pass = new PassState(this);

  private final Runnable leavePass = this::interrupt;
  private final Thread thread = Thread.currentThread();
  private final Device device;
  private final Recorder recorder;
  private final Commands[] commands = new Commands[HANDLES];
  private final RenderPass[] passes = new RenderPass[HANDLES];
  private int nextCommands;
  private int nextPass;
  private int depth;
  private boolean interrupted;
  private long epoch;
  private long signal;
  private long lastBatch;
  private @Nullable Lifetime frameData;
  private @Nullable Object calls;

  Recording(Resources resources, Timers timers) {
    this.resources = resources;
    this.timers = timers;
    this.device = resources.device();
    this.recorder = device.scheduler().recorder();

    Arrays.setAll(commands, i -> new Commands(this));
    Arrays.setAll(passes, i -> new RenderPass(this));
  }

  public Device device() {
    return device;
  }

  public Batch batch() {
    return recorder.batch();
  }

  public PassState pass() {
    return pass;
  }

  /**
   * Changes whenever what was bound may no longer be: with each command buffer, pass and raw
   * command.
   */
  public long epoch() {
    return epoch + batch().number();
  }

  /** Where the pipelines keep what they have bound on this thread. */
  public @Nullable Object calls() {
    return calls;
  }

  public void calls(Object state) {
    calls = state;
  }

  public Commands open() {
    return open(null);
  }

  public Commands openIn(VkCommandBuffer engines) {
    if (isOpen()) {
      throw new IllegalStateException(
          "Other commands are open on this thread. Close them before recording into an engine's command buffer.");
    }
    return open(requireNonNull(engines));
  }

  private Commands open(@Nullable VkCommandBuffer engines) {
    device.requireOpen();
    if (depth == MAX_DEPTH) {
      throw new IllegalStateException(
          MAX_DEPTH + " Commands are open on this thread. Close each, as try-with-resources does.");
    }
    if (depth == 0) {
      device.scheduler().open(recorder, engines, leavePass);
    }
    depth++;
    do {
      nextCommands = (nextCommands + 1) % HANDLES;
    } while (commands[nextCommands].open);
    commands[nextCommands].open = true;
    return commands[nextCommands];
  }

  public boolean isOpen() {
    return depth > 0;
  }

  /** Makes the open commands wait for one binary semaphore, and signal another when they end. */
  public void between(long wait, long thenSignal) {
    recorder.waitFor(wait);
    signal = thenSignal;
  }

  /** The number of the batch that was submitted last. */
  public long lastBatch() {
    return lastBatch;
  }

  /** Ends an open pass. */
  public void endPass() {
    passes[nextPass].close();
  }

  /** Closes all commands that are open. */
  public void closeAll() {
    for (int back = 0; depth > 0 && back < HANDLES; back++) {
      commands[Math.floorMod(nextCommands - back, HANDLES)].close();
    }
  }

  void forgetBindings() {
    epoch++;
    unsettle();
  }

  /** Notes the start of a draw or a dispatch that does not just follow another. */
  public void startCall() {
    interrupted = false;
  }

  /** Refuses to go on with a call in the middle of which a transfer was recorded. */
  public void requireUninterrupted() {
    if (interrupted) {
      throw new IllegalStateException(
          "An argument's accessor wrote or read a resource in the middle of a draw or a dispatch. Do that before the call.");
    }
  }

  private void interrupt() {
    pass.suspend();
    interrupted = true;
  }

  /** Makes the next draw look at the pass again. */
  void unsettle() {
    passes[nextPass].steady = null;
  }

  /** Refuses another thread, a closed device, and a handle that is no longer open. */
  Recording checked(boolean open, String ended) {
    requireThread();
    device.requireOpen();
    if (!open) {
      throw new IllegalStateException(ended);
    }
    return this;
  }

  /** The handle of the pass that has just begun. */
  RenderPass nextPass() {
    nextPass = (nextPass + 1) % HANDLES;
    passes[nextPass].open = true;
    return passes[nextPass];
  }

  Lifetime frameData() {
    if (frameData == null) {
      frameData = device.lifetimes().borrowed("buffer of one frame").confine();
    }
    return frameData;
  }

  void close() {
    if (--depth > 0) {
      return;
    }
    endPass();
    if (frameData != null) {
      frameData.close();
      frameData = null;
    }
    long toSignal = signal;
    signal = VK_NULL_HANDLE;
    lastBatch = device.scheduler().close(recorder, toSignal);
    if (device.isClosed()) {
      // Its destruction may have waited for these commands.
      device.close();
    }
  }

  @SuppressWarnings("ReferenceEquality")
  public void requireThread() {
    if (Thread.currentThread() != thread) {
      throw new IllegalStateException(
          "These commands belong to the thread "
              + thread.getName()
              + ". Let each thread open its own with gpu.commands().");
    }
  }
}
