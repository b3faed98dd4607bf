package dev.vkglue.runtime.window;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.glfw.GLFW.GLFW_DONT_CARE;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WAYLAND;
import static org.lwjgl.glfw.GLFW.glfwGetMonitorPos;
import static org.lwjgl.glfw.GLFW.glfwGetMonitors;
import static org.lwjgl.glfw.GLFW.glfwGetPlatform;
import static org.lwjgl.glfw.GLFW.glfwGetPrimaryMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetVideoMode;
import static org.lwjgl.glfw.GLFW.glfwGetWindowMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetWindowPos;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwSetWindowMonitor;
import static org.lwjgl.system.MemoryUtil.NULL;

import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVidMode;

/** Moves a window onto a monitor, and back to where it was. */
final class FullScreen {
  private final long window;
  private final int[] x = {0};
  private final int[] y = {0};
  private final int[] width = {0};
  private final int[] height = {0};

  FullScreen(long window) {
    this.window = window;
  }

  boolean isOn() {
    return glfwGetWindowMonitor(window) != NULL;
  }

  void set(boolean on) {
    if (on == isOn()) {
      return;
    }
    if (!on) {
      glfwSetWindowMonitor(window, NULL, x[0], y[0], width[0], height[0], GLFW_DONT_CARE);
      return;
    }
    // Wayland keeps positions to itself.
    if (glfwGetPlatform() != GLFW_PLATFORM_WAYLAND) {
      glfwGetWindowPos(window, x, y);
    }
    glfwGetWindowSize(window, width, height);
    long monitor = monitorUnderCentre();
    GLFWVidMode mode = requireNonNull(glfwGetVideoMode(monitor));
    glfwSetWindowMonitor(window, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
  }

  private long monitorUnderCentre() {
    PointerBuffer monitors = glfwGetMonitors();
    if (monitors == null) {
      throw new IllegalStateException("There is no monitor to fill. Connect one first.");
    }
    int[] left = {0};
    int[] top = {0};
    for (int i = 0; i < monitors.limit(); i++) {
      GLFWVidMode mode = requireNonNull(glfwGetVideoMode(monitors.get(i)));
      glfwGetMonitorPos(monitors.get(i), left, top);
      int across = x[0] + width[0] / 2 - left[0];
      int down = y[0] + height[0] / 2 - top[0];
      if (across >= 0 && across < mode.width() && down >= 0 && down < mode.height()) {
        return monitors.get(i);
      }
    }
    return glfwGetPrimaryMonitor();
  }
}
