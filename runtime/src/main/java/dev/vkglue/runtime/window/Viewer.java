package dev.vkglue.runtime.window;

import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.runtime.resource.Target;
import dev.vkglue.runtime.resource.TargetFormat;
import dev.vkglue.runtime.resource.TargetSpec;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Shows a program's frames in a window or, where there is no display, saves the last as a PNG file
 * named after the title. It takes these command-line arguments:
 *
 * <ul>
 *   <li>{@code --frames N} ends after N frames. A file gets one frame unless this says more.
 *   <li>{@code --headless} saves a file even where there is a display.
 *   <li>{@code --output FILE} does too, and names the file.
 * </ul>
 *
 * <p>Without a window, each frame is 1/60 s after the one before, so the picture is always the
 * same.
 */
public final class Viewer implements Target, AutoCloseable {
  private static final double FRAMES_PER_SECOND = 60;

  private final Gpu gpu;
  private final ViewerArguments arguments;
  private final @Nullable Window window;
  private final Target target;
  private final Input input;
  private boolean stopped;

  private Viewer(Gpu gpu, ViewerArguments arguments, @Nullable Window window, Target target) {
    this.gpu = gpu;
    this.arguments = arguments;
    this.window = window;
    this.target = target;
    this.input = window == null ? new Input() : window.input();
  }

  /** Opens a window or an offscreen target, as the display and the arguments allow. */
  public static Viewer open(Gpu gpu, String title, int width, int height, String... args) {
    return open(gpu, title, width, height, new WindowOptions(), args);
  }

  /** Opens one, with options that also hold offscreen. */
  public static Viewer open(
      Gpu gpu, String title, int width, int height, WindowOptions options, String... args) {
    ViewerArguments arguments = ViewerArguments.parse(title, args);
    if (!arguments.headless()) {
      try {
        Window window = Window.open(gpu, title, width, height, options);
        return new Viewer(gpu, arguments, window, window);
      } catch (NoDisplayException e) {
        System.out.println("There is no display, so the picture goes to a file.");
      }
    }
    TargetSpec spec =
        TargetSpec.of(
            width,
            height,
            options.srgb ? Format.RGBA8_SRGB : Format.RGBA8_UNORM,
            options.depthFormat(gpu.resources().device()));
    return new Viewer(gpu, arguments, null, gpu.renderTarget(spec.samples(options.samples)));
  }

  /** Draws frames until the window is closed or their number is reached. */
  public void run(Consumer<Frame> draw) {
    Window shown = window;
    if (shown == null) {
      runOffscreen((RenderTarget) target, draw);
      return;
    }
    shown.run(
        frame -> {
          draw.accept(frame);
          if (frame.number() + 1 == arguments.frames()) {
            shown.stop();
          }
        });
  }

  /** Ends {@link #run} after the current frame. */
  public void stop() {
    stopped = true;
    window().ifPresent(Window::stop);
  }

  /** The keyboard and the mouse. Without a window, nothing is ever pressed. */
  public Input input() {
    return input;
  }

  /** The window's {@linkplain Window#contentScale content scale}, or 1 without one. */
  public float contentScale() {
    return window == null ? 1 : window.contentScale();
  }

  /** Changes the window's title, if there is a window. */
  public void title(String title) {
    if (window != null) {
      window.title(title);
    }
  }

  /** Whether there is a window that fills a monitor. */
  public boolean isFullScreen() {
    return window != null && window.isFullScreen();
  }

  /** Turns {@linkplain Window#fullScreen full screen} on or off, if there is a window. */
  public void fullScreen(boolean on) {
    if (window != null) {
      window.fullScreen(on);
    }
  }

  /** {@linkplain Window#captureMouse Captures} or frees the mouse, if there is a window. */
  public void captureMouse(boolean on) {
    if (window != null) {
      window.captureMouse(on);
    }
  }

  /** The window, if there is one. */
  public Optional<Window> window() {
    return Optional.ofNullable(window);
  }

  @Override
  public TargetFormat format() {
    return target.format();
  }

  @Override
  public int width() {
    return target.width();
  }

  @Override
  public int height() {
    return target.height();
  }

  @Override
  public void close() {
    if (window != null) {
      window.close();
    } else {
      ((RenderTarget) target).close();
    }
  }

  private void runOffscreen(RenderTarget picture, Consumer<Frame> draw) {
    Frame frame = new Frame(input, unshown -> {}, UnaryOperator.identity());
    for (long number = 0; number == 0 || (!stopped && number < arguments.frames()); number++) {
      frame.begin(gpu.recordings().current(), gpu.commands(), picture);
      frame.at(number / FRAMES_PER_SECOND);
      try (frame) {
        draw.accept(frame);
      }
    }
    picture.color(0).savePng(arguments.output());
    System.out.println("Wrote " + arguments.output().toAbsolutePath() + " on " + gpu.name() + ".");
  }
}
