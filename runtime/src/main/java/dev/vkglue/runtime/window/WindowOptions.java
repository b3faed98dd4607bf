package dev.vkglue.runtime.window;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT;

import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.resource.Format;

/** How to open a window. Each method changes these options and returns them. */
public final class WindowOptions {
  boolean vsync = true;
  boolean srgb = true;
  int samples = 1;
  int framesInFlight = 2;
  boolean stencil;
  boolean scaled = true;

  /** The defaults: vsync, sRGB, one sample, depth without stencil, and two frames in flight. */
  public WindowOptions() {}

  /** Whether frames wait for the display. */
  public WindowOptions vsync(boolean on) {
    vsync = on;
    return this;
  }

  /**
   * Whether shaders write linear colours, which the window encodes; else they write the display's
   * own.
   */
  public WindowOptions srgb(boolean on) {
    srgb = on;
    return this;
  }

  /**
   * Whether the window's first size is multiplied by the desktop's content scale on Windows and
   * X11, as macOS and Wayland always do. It is by default.
   */
  public WindowOptions scaleToMonitor(boolean on) {
    scaled = on;
    return this;
  }

  /** Multisamples the window. */
  public WindowOptions samples(int count) {
    samples = count;
    return this;
  }

  /** Gives its depth buffer a stencil. */
  public WindowOptions stencil() {
    stencil = true;
    return this;
  }

  /** How many frames may be recorded before the GPU has finished the first, from 1 to 8. */
  public WindowOptions framesInFlight(int count) {
    if (count < 1 || count > 8) {
      throw new IllegalArgumentException("Frames in flight are from 1 to 8, not " + count + ".");
    }
    framesInFlight = count;
    return this;
  }

  /** The best that the device can draw to; Vulkan promises one of each pair. */
  Format depthFormat(Device device) {
    Format first = stencil ? Format.D32_FLOAT_S8 : Format.D32_FLOAT;
    boolean usable = (first.features(device) & VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT) != 0;
    return usable ? first : stencil ? Format.D24_UNORM_S8 : Format.D16_UNORM;
  }
}
