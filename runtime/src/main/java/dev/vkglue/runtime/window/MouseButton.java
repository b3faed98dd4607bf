package dev.vkglue.runtime.window;

/** A button of the mouse, in GLFW's order. */
public enum MouseButton {
  LEFT,
  RIGHT,
  MIDDLE,
  BACK,
  FORWARD
}
