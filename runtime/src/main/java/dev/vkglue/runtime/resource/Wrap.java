package dev.vkglue.runtime.resource;

import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_BORDER;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_REPEAT;

/** What a sampler reads outside a texture. */
public enum Wrap {
  /** The texture again. */
  REPEAT(VK_SAMPLER_ADDRESS_MODE_REPEAT),
  /** The texture again, mirrored each time. */
  MIRROR(VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT),
  /** The nearest edge. */
  CLAMP(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE),
  /** Zero in each channel. */
  BORDER_ZERO(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_BORDER),
  /** One in each channel, which a shadow map takes as lit. */
  BORDER_ONE(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_BORDER);

  final int addressMode;

  Wrap(int addressMode) {
    this.addressMode = addressMode;
  }
}
