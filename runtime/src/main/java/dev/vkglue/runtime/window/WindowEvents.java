package dev.vkglue.runtime.window;

import static org.lwjgl.glfw.GLFW.glfwGetCursorPos;

import java.util.List;
import org.lwjgl.glfw.GLFWCharCallback;
import org.lwjgl.glfw.GLFWCursorEnterCallback;
import org.lwjgl.glfw.GLFWCursorPosCallback;
import org.lwjgl.glfw.GLFWKeyCallback;
import org.lwjgl.glfw.GLFWMouseButtonCallback;
import org.lwjgl.glfw.GLFWScrollCallback;
import org.lwjgl.system.Callback;

/**
 * Gathers a window's events until its next frame. They also arrive while another window, or the
 * program itself, polls GLFW, so they cannot go straight to the frame's input.
 */
final class WindowEvents {
  private final Input gathered = new Input();
  private final Input input;
  private final List<Callback> callbacks;
  private boolean jumps = true;

  WindowEvents(long window, Input input) {
    this.input = input;
    this.callbacks =
        List.of(
            GLFWKeyCallback.create((w, key, scan, action, mods) -> gathered.keys.note(key, action))
                .set(window),
            GLFWMouseButtonCallback.create(
                    (w, button, action, mods) -> gathered.buttons.note(button, action))
                .set(window),
            GLFWCharCallback.create((w, point) -> gathered.text.appendCodePoint(point)).set(window),
            GLFWCursorEnterCallback.create((w, inside) -> jump()).set(window),
            GLFWCursorPosCallback.create((w, x, y) -> moveTo(x, y)).set(window),
            GLFWScrollCallback.create((w, x, y) -> scroll(x, y)).set(window));
    double[] x = {0};
    double[] y = {0};
    glfwGetCursorPos(window, x, y);
    moveTo(x[0], y[0]);
  }

  /** Hands what has happened to the frame that begins. */
  void deliver() {
    input.takeFrom(gathered);
  }

  /** Makes the mouse's next position a jump, which is no movement. */
  void jump() {
    jumps = true;
  }

  /** Frees the callbacks, once the window is gone. Those that the user set are the user's. */
  void free() {
    callbacks.forEach(Callback::free);
  }

  private void moveTo(double x, double y) {
    if (!jumps) {
      gathered.movedX += x - gathered.x;
      gathered.movedY += y - gathered.y;
    }
    jumps = false;
    gathered.x = x;
    gathered.y = y;
  }

  private void scroll(double x, double y) {
    gathered.wheelX += x;
    gathered.wheelY += y;
  }
}
