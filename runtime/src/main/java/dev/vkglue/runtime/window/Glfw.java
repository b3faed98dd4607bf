package dev.vkglue.runtime.window;

import static org.lwjgl.glfw.GLFW.GLFW_CLIENT_API;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_NO_API;
import static org.lwjgl.glfw.GLFW.GLFW_NO_ERROR;
import static org.lwjgl.glfw.GLFW.GLFW_SCALE_TO_MONITOR;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwGetError;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.glfw.GLFWVulkan.glfwGetRequiredInstanceExtensions;
import static org.lwjgl.glfw.GLFWVulkan.glfwInitVulkanLoader;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.vulkan.VK;

/**
 * Starts GLFW and creates its windows. It is never terminated, since the program may use it too.
 */
final class Glfw {
  private Glfw() {}

  static long createWindow(String title, int width, int height, boolean scaled) {
    // GLFW must use the loader that LWJGL found.
    glfwInitVulkanLoader(VK.getFunctionProvider().getFunctionAddress("vkGetInstanceProcAddr"));
    if (!glfwInit() || glfwGetRequiredInstanceExtensions() == null) {
      throw new NoDisplayException(lastError());
    }
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, scaled ? GLFW_TRUE : GLFW_FALSE);
    long window = glfwCreateWindow(width, height, title, NULL, NULL);
    if (window == NULL) {
      throw new NoDisplayException(lastError());
    }
    return window;
  }

  private static String lastError() {
    PointerBuffer text = BufferUtils.createPointerBuffer(1);
    return glfwGetError(text) == GLFW_NO_ERROR ? "GLFW gave no reason" : memUTF8(text.get(0));
  }
}
