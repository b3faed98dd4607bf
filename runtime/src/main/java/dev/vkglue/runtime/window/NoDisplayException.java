package dev.vkglue.runtime.window;

import dev.vkglue.runtime.device.UnsupportedException;

/** There is no display to open a window on. */
public final class NoDisplayException extends UnsupportedException {
  private static final long serialVersionUID = 1;

  NoDisplayException(String cause) {
    super(
        "No window can be opened: "
            + cause
            + ". Run on a desktop or under xvfb-run, or draw to a RenderTarget.");
  }
}
