package dev.vkglue.runtime.resource;

import static org.lwjgl.vulkan.VK10.VK_BORDER_COLOR_FLOAT_OPAQUE_WHITE;
import static org.lwjgl.vulkan.VK10.VK_BORDER_COLOR_FLOAT_TRANSPARENT_BLACK;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_NEVER;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_FILTER_NEAREST;
import static org.lwjgl.vulkan.VK10.VK_LOD_CLAMP_NONE;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_MIPMAP_MODE_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_MIPMAP_MODE_NEAREST;
import static org.lwjgl.vulkan.VK10.vkCreateSampler;
import static org.lwjgl.vulkan.VK10.vkDestroySampler;

import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.Handles;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/** The device's samplers: one for each distinct value, kept until the device closes. */
final class Samplers {
  private final Device device;
  private final Map<Sampler, Long> floats = new ConcurrentHashMap<>();
  private final Map<Sampler, Long> integers = new ConcurrentHashMap<>();

  Samplers(Device device) {
    this.device = device;
  }

  /** The handle of a sampler. Its border must be of the texels' own kind. */
  long handle(Sampler sampler, boolean forIntegers) {
    Map<Sampler, Long> known = forIntegers ? integers : floats;
    Long handle = known.get(sampler);
    if (handle != null) {
      return handle;
    }
    synchronized (device) {
      return known.computeIfAbsent(sampler, value -> create(value, forIntegers));
    }
  }

  @SuppressWarnings("EnumOrdinal")
  private long create(Sampler sampler, boolean forIntegers) {
    device.requireOpen();
    device.requireWithin(
        floats.size() + integers.size() + 1L,
        device.limits().maxSamplerAllocationCount(),
        "maxSamplerAllocationCount",
        "Another distinct sampler",
        "Use fewer");
    if (sampler.anisotropy() > 1) {
      device.require("samplerAnisotropy", "an anisotropic sampler");
    }
    int filter = sampler.linear() ? VK_FILTER_LINEAR : VK_FILTER_NEAREST;
    int border =
        sampler.wrapU() == Wrap.BORDER_ONE || sampler.wrapV() == Wrap.BORDER_ONE
            ? VK_BORDER_COLOR_FLOAT_OPAQUE_WHITE
            : VK_BORDER_COLOR_FLOAT_TRANSPARENT_BLACK;
    Compare compare = sampler.compare();
    long handle =
        Handles.create(
            "vkCreateSampler",
            (stack, out) ->
                vkCreateSampler(
                    device.handle(),
                    VkSamplerCreateInfo.calloc(stack)
                        .sType$Default()
                        .magFilter(filter)
                        .minFilter(filter)
                        .mipmapMode(
                            sampler.linearMipmaps()
                                ? VK_SAMPLER_MIPMAP_MODE_LINEAR
                                : VK_SAMPLER_MIPMAP_MODE_NEAREST)
                        .addressModeU(sampler.wrapU().addressMode)
                        .addressModeV(sampler.wrapV().addressMode)
                        .addressModeW(sampler.wrapV().addressMode)
                        .anisotropyEnable(sampler.anisotropy() > 1)
                        .maxAnisotropy(
                            Math.min(sampler.anisotropy(), device.limits().maxSamplerAnisotropy()))
                        .compareEnable(compare != null)
                        .compareOp(compare == null ? VK_COMPARE_OP_NEVER : compare.ordinal())
                        .maxLod(VK_LOD_CLAMP_NONE)
                        // Each integer border follows its float one in VkBorderColor.
                        .borderColor(forIntegers ? border + 1 : border),
                    null,
                    out));
    device.lifetimes().keep(() -> vkDestroySampler(device.handle(), handle, null));
    return handle;
  }
}
