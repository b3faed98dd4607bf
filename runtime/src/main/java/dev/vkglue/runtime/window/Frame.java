package dev.vkglue.runtime.window;

import static java.util.Objects.requireNonNull;

import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Recording;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.runtime.resource.Texture;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One picture of a window. Closing it submits its commands and shows it. */
public final class Frame implements AutoCloseable {
  private final Consumer<Recording> show;
  private final UnaryOperator<Texture> lend;

  private final Input input;
  private @Nullable Recording recording;

  /** The frame's own. The user gets others inside them, whose closing ends nothing. */
  private @Nullable Commands commands;

  private @Nullable Commands inner;
  private @Nullable RenderTarget target;
  private @Nullable Texture lent;
  private boolean rendered;
  private long number = -1;
  private double seconds;
  private double delta;

  /**
   * The frames of one window or viewer, in turn.
   *
   * @param lend gives a texture over the frame's image, to be closed with the frame
   */
  Frame(Input input, Consumer<Recording> show, UnaryOperator<Texture> lend) {
    this.lend = lend;
    this.input = input;

    this.show = show;
  }

  /** Begins a pass that clears the window to (0, 0, 0, 1). */
  public RenderPass render() {
    return render(Clear.BLACK);
  }

  /** Begins a pass on the window. What a frame's first pass does not clear is black. */
  public RenderPass render(Clear clear) {
    if (!rendered && !clear.clearsColor()) {
      own().render(requireNonNull(target)).close();
    }
    RenderPass pass = own().render(requireNonNull(target), clear);
    rendered = true;
    return pass;
  }

  /** Where the frame's dispatches, other passes and data go. The frame closes them. */
  public Commands commands() {
    own();
    if (inner == null || !inner.isOpen()) {
      requireNonNull(recording).requireThread();
      inner = recording.open();
    }
    return inner;
  }

  /** The window's image, for reading back what has been drawn so far. It closes with the frame. */
  public Texture image() {
    if (!rendered) {
      render().close();
    }
    own().outsidePass("Reading a frame");
    if (lent == null) {
      lent = lend.apply(requireNonNull(target).color(0));
    }
    // A view, whose closing does nothing.
    return lent.level(0);
  }

  /** Saves what has been drawn so far as a PNG file. Call it after the last pass has closed. */
  public void screenshot(Path file) {
    image().savePng(file);
  }

  /** The keyboard and the mouse. */
  public Input input() {
    return input;
  }

  /** Pixels across. */
  public int width() {
    return requireNonNull(target).width();
  }

  /** Pixels down. */
  public int height() {
    return requireNonNull(target).height();
  }

  /** The width over the height. */
  public float aspect() {
    return (float) width() / height();
  }

  /** How many frames came before it. */
  public long number() {
    return number;
  }

  /** The seconds since the first frame. */
  public double seconds() {
    return seconds;
  }

  /** The seconds since the frame before. */
  public double deltaSeconds() {
    return delta;
  }

  /** Shows the frame. */
  @Override
  public void close() {
    Recording recording = this.recording;
    if (commands == null || recording == null) {
      return;
    }
    recording.requireThread();
    try {
      recording.endPass();
      if (!recording.device().isClosed()) {
        if (!rendered) {
          render().close();
        }
        show.accept(recording);
      }
    } finally {
      commands = null;
      inner = null;
      if (lent != null) {
        lent.close();
        lent = null;
      }
      recording.closeAll();
    }
  }

  void begin(Recording in, Commands opened, RenderTarget to) {
    recording = in;
    commands = opened;
    target = to;
    rendered = false;
    number++;
  }

  private Commands own() {
    if (commands == null) {
      throw new IllegalStateException("This frame has ended. Use it only before it closes.");
    }
    return commands;
  }

  void at(double time) {
    delta = time - seconds;
    seconds = time;
  }
}
