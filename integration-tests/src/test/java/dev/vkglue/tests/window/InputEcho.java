package dev.vkglue.tests.window;

import static org.lwjgl.glfw.GLFW.glfwWaitEventsTimeout;

import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.window.Frame;
import dev.vkglue.runtime.window.Input;
import dev.vkglue.runtime.window.Key;
import dev.vkglue.runtime.window.MouseButton;
import dev.vkglue.runtime.window.Window;
import java.nio.file.Path;

/** A program with a loop of its own, which prints what its window receives. */
final class InputEcho {
  private String size = "";

  public static void main(String[] args) {
    InputEcho echo = new InputEcho();
    try (Gpu gpu = Gpu.create();
        Window window = Window.open(gpu, "Echo", 200, 100)) {
      System.out.println("scale " + window.contentScale());
      for (Frame next = window.nextFrame(); next != null; next = window.nextFrame()) {
        try (Frame frame = next) {
          frame.render(Clear.color(1, 0, 0, 1)).close();
          echo.print(frame);
          obey(window, frame);
        }
        // As a second window would: what arrives here must not be lost.
        glfwWaitEventsTimeout(0.01);
      }
    }
  }

  private static void obey(Window window, Frame frame) {
    Input input = frame.input();
    if (input.pressed(Key.F11)) {
      window.fullScreen(!window.isFullScreen());
    }
    if (input.pressed(Key.F2)) {
      window.title("Renamed");
      frame.screenshot(Path.of("shot.png"));
      System.out.println("saved");
    }
    if (input.pressed(Key.F3) || input.pressed(Key.F4)) {
      window.captureMouse(input.pressed(Key.F3));
    }
    if (input.pressed(Key.ESCAPE)) {
      window.stop();
    }
  }

  private void print(Frame frame) {
    Input input = frame.input();
    String now = "size " + frame.width() + " " + frame.height();
    say(!now.equals(size), now);
    size = now;
    for (Key key : Key.values()) {
      say(input.pressed(key), "pressed " + key);
      say(input.released(key), "released " + key + " " + input.held(key));
    }
    for (MouseButton button : MouseButton.values()) {
      say(
          input.pressed(button),
          "clicked "
              + button
              + " at "
              + input.mouseX()
              + " "
              + input.mouseY()
              + " W "
              + input.held(Key.W));
    }
    input.text().codePoints().forEach(point -> say(true, "typed " + point));
    say(input.wheel() != 0, "wheel " + input.wheel());
    say(
        input.mouseDeltaX() != 0,
        "moved "
            + input.mouseDeltaX()
            + " "
            + input.mouseDeltaY()
            + " "
            + input.held(MouseButton.LEFT));
  }

  private static void say(boolean happened, String line) {
    if (happened) {
      System.out.println(line);
    }
  }
}
