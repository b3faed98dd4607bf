package dev.vkglue.runtime.window;

import static org.lwjgl.glfw.GLFW.GLFW_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_CURSOR_DISABLED;
import static org.lwjgl.glfw.GLFW.GLFW_CURSOR_NORMAL;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_ICONIFIED;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetInputMode;
import static org.lwjgl.glfw.GLFW.glfwGetWindowAttrib;
import static org.lwjgl.glfw.GLFW.glfwGetWindowContentScale;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwSetInputMode;
import static org.lwjgl.glfw.GLFW.glfwSetWindowShouldClose;
import static org.lwjgl.glfw.GLFW.glfwSetWindowTitle;
import static org.lwjgl.glfw.GLFW.glfwWaitEventsTimeout;
import static org.lwjgl.glfw.GLFW.glfwWindowShouldClose;

import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Recording;
import dev.vkglue.runtime.command.Recordings;
import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.Lifetime;
import dev.vkglue.runtime.resource.Target;
import dev.vkglue.runtime.resource.TargetFormat;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;

/**
 * A window with colour and depth, which follows its own size. Only the thread that opened it may
 * use it; on macOS that is the first, with {@code -XstartOnFirstThread}.
 */
public final class Window implements Target, AutoCloseable {
  private static final int MAX_TITLE = 1024;
  private static final double HIDDEN_WAIT_SECONDS = 0.1;

  private final Thread thread = Thread.currentThread();
  private final Device device;
  private final Recordings recordings;
  private final long handle;
  private final Presenter presenter;
  private final Lifetime life;
  private final Frame frame;
  private final IntBuffer width = BufferUtils.createIntBuffer(1);
  private final IntBuffer height = BufferUtils.createIntBuffer(1);
  private final IntBuffer unitsAcross = BufferUtils.createIntBuffer(1);
  private final IntBuffer unitsDown = BufferUtils.createIntBuffer(1);
  private final FloatBuffer scale = BufferUtils.createFloatBuffer(1);
  private final Input input = new Input();
  private final WindowEvents events;
  private final FullScreen fullScreen;
  private long start;
  private boolean closed;

  private Window(Gpu gpu, long handle, WindowOptions options) {
    this.device = gpu.resources().device();
    this.recordings = gpu.recordings();
    this.handle = handle;
    synchronized (device) {
      device.requireOpen();
      this.presenter = new Presenter(gpu.resources(), handle, options);
      this.life = device.lifetimes().own("window", presenter::destroy);
    }
    this.frame = new Frame(input, presenter::end, presenter::lend);
    this.fullScreen = new FullScreen(handle);
    this.events = new WindowEvents(handle, input);
    measure();
  }

  /**
   * Opens a window.
   *
   * @throws NoDisplayException if there is no display
   */
  public static Window open(Gpu gpu, String title, int width, int height) {
    return open(gpu, title, width, height, new WindowOptions());
  }

  /** Opens a window, with options. */
  public static Window open(Gpu gpu, String title, int width, int height, WindowOptions options) {
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException(
          "A window is at least 1 by 1, not %d by %d.".formatted(width, height));
    }
    // X11 ends the process over a side that needs more than 15 bits.
    int most = Math.min(Short.MAX_VALUE, gpu.limits().maxImageDimension2D());
    gpu.resources()
        .device()
        .requireWithin(
            Math.max(width, height), most, "largest side", "This window", "Make it smaller");
    long handle = Glfw.createWindow(shortened(title), width, height, options.scaled);
    try {
      return new Window(gpu, handle, options);
    } catch (RuntimeException e) {
      glfwDestroyWindow(handle);
      throw e;
    }
  }

  /** Draws frames until the user closes the window, or {@link #stop} is called. */
  public void run(Consumer<Frame> draw) {
    for (Frame next = nextFrame(); next != null; next = nextFrame()) {
      try (Frame each = next) {
        draw.accept(each);
      }
    }
  }

  /**
   * Serves the window's events and begins a frame, for a loop of your own. It waits while the
   * window is minimised, and returns null once the window should close.
   */
  public @Nullable Frame nextFrame() {
    requireThread();
    Recording recording = recordings.current();
    if (recording.isOpen()) {
      throw new IllegalStateException(
          "A frame or other commands are still open on this thread. Close them before the next frame.");
    }
    if (!closed) {
      glfwPollEvents();
    }
    while (!closed && !device.isClosed() && !glfwWindowShouldClose(handle)) {
      measure();
      if (glfwGetWindowAttrib(handle, GLFW_ICONIFIED) == GLFW_FALSE
          && presenter.begin(recording, frame, width(), height())) {
        start = frame.number() == 0 ? System.nanoTime() : start;
        events.deliver();
        frame.at((System.nanoTime() - start) / 1e9);
        return frame;
      }
      glfwWaitEventsTimeout(presenter.isOutOfDate() ? 0.001 : HIDDEN_WAIT_SECONDS);
    }
    return null;
  }

  /** Ends {@link #run} after the current frame. */
  public void stop() {
    glfwSetWindowShouldClose(handle(), true);
  }

  /** The keyboard and the mouse. */
  public Input input() {
    return input;
  }

  /** How much larger the desktop draws its own text and controls: 2 on a typical HiDPI screen. */
  public float contentScale() {
    glfwGetWindowContentScale(ownHandle(), scale, null);
    return scale.get(0);
  }

  /** Changes the title. */
  public void title(String title) {
    glfwSetWindowTitle(ownHandle(), shortened(title));
  }

  /** Whether it fills a monitor. */
  public boolean isFullScreen() {
    ownHandle();
    return fullScreen.isOn();
  }

  /** Fills the monitor that it is on, at that monitor's resolution, or goes back to its place. */
  public void fullScreen(boolean on) {
    ownHandle();
    fullScreen.set(on);
    events.jump();
  }

  /** Hides the mouse and lets it move without limit, as for a camera, or frees it. */
  public void captureMouse(boolean on) {
    int mode = on ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL;
    if (glfwGetInputMode(ownHandle(), GLFW_CURSOR) != mode) {
      glfwSetInputMode(handle, GLFW_CURSOR, mode);
      events.jump();
    }
  }

  /** The {@code GLFWwindow}. */
  public long handle() {
    if (closed) {
      throw new IllegalStateException("This window is closed.");
    }
    return handle;
  }

  @Override
  public TargetFormat format() {
    return presenter.format;
  }

  @Override
  public int width() {
    return width.get(0);
  }

  @Override
  public int height() {
    return height.get(0);
  }

  /** Waits for its frames, and removes it from the screen. */
  @Override
  public void close() {
    if (closed) {
      return;
    }
    requireThread();
    try {
      frame.close();
    } finally {
      closed = true;
      life.closeWhenIdle();
      glfwDestroyWindow(handle);
      events.free();
    }
  }

  /** A title goes through LWJGL's stack, and no title bar shows more. */
  private static String shortened(String title) {
    return title.substring(0, Math.min(title.length(), MAX_TITLE));
  }

  private void measure() {
    glfwGetFramebufferSize(handle, width, height);
    glfwGetWindowSize(handle, unitsAcross, unitsDown);
    if (unitsAcross.get(0) > 0 && unitsDown.get(0) > 0) {
      input.pixelsPerUnit(
          (double) width() / unitsAcross.get(0), (double) height() / unitsDown.get(0));
    }
  }

  private long ownHandle() {
    requireThread();
    return handle();
  }

  private void requireThread() {
    if (!Thread.currentThread().equals(thread)) {
      throw new IllegalStateException(
          "This window belongs to the thread " + thread.getName() + ". Use it from there.");
    }
  }
}
