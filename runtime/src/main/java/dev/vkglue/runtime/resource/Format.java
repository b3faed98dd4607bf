package dev.vkglue.runtime.resource;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_A2B10G10R10_UNORM_PACK32;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_ASTC_4x4_SRGB_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_ASTC_4x4_UNORM_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B10G11R11_UFLOAT_PACK32;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_BC1_RGBA_SRGB_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_BC1_RGBA_UNORM_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_BC1_RGB_UNORM_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_BC2_SRGB_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_BC2_UNORM_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_BC3_SRGB_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_BC3_UNORM_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_BC4_UNORM_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_BC5_UNORM_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_BC6H_UFLOAT_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_BC7_SRGB_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_BC7_UNORM_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D16_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D24_UNORM_S8_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT_S8_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_ETC2_R8G8B8A8_SRGB_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_ETC2_R8G8B8A8_UNORM_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_SINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_SINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_DEPTH_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_STENCIL_BIT;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceFormatProperties;

import dev.vkglue.annotations.Texel;
import dev.vkglue.runtime.device.Device;
import java.util.Arrays;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkFormatProperties;

/**
 * How a texture stores each texel. A shader reads an sRGB format as linear, and writes to it alike.
 */
public enum Format {
  R8_UNORM(VK_FORMAT_R8_UNORM, 1, "r8"),
  R8_UINT(VK_FORMAT_R8_UINT, 1, "r8ui"),
  RG8_UNORM(VK_FORMAT_R8G8_UNORM, 2, "rg8"),
  RGBA8_UNORM(VK_FORMAT_R8G8B8A8_UNORM, 4, "rgba8"),
  RGBA8_SNORM(VK_FORMAT_R8G8B8A8_SNORM, 4, "rgba8_snorm"),
  RGBA8_UINT(VK_FORMAT_R8G8B8A8_UINT, 4, "rgba8ui"),
  RGBA8_SRGB(VK_FORMAT_R8G8B8A8_SRGB, 4, ""),
  BGRA8_UNORM(VK_FORMAT_B8G8R8A8_UNORM, 4, ""),
  BGRA8_SRGB(VK_FORMAT_B8G8R8A8_SRGB, 4, ""),
  RGB10_A2_UNORM(VK_FORMAT_A2B10G10R10_UNORM_PACK32, 4, "rgb10_a2"),
  RG11_B10_FLOAT(VK_FORMAT_B10G11R11_UFLOAT_PACK32, 4, "r11f_g11f_b10f"),
  R16_UNORM(VK_FORMAT_R16_UNORM, 2, "r16"),
  R16_UINT(VK_FORMAT_R16_UINT, 2, "r16ui"),
  R16_FLOAT(VK_FORMAT_R16_SFLOAT, 2, "r16f"),
  RG16_UNORM(VK_FORMAT_R16G16_UNORM, 4, "rg16"),
  RG16_FLOAT(VK_FORMAT_R16G16_SFLOAT, 4, "rg16f"),
  RGBA16_UNORM(VK_FORMAT_R16G16B16A16_UNORM, 8, "rgba16"),
  RGBA16_FLOAT(VK_FORMAT_R16G16B16A16_SFLOAT, 8, "rgba16f"),
  R32_INT(VK_FORMAT_R32_SINT, 4, "r32i"),
  R32_UINT(VK_FORMAT_R32_UINT, 4, "r32ui"),
  R32_FLOAT(VK_FORMAT_R32_SFLOAT, 4, "r32f"),
  RG32_UINT(VK_FORMAT_R32G32_UINT, 8, "rg32ui"),
  RG32_FLOAT(VK_FORMAT_R32G32_SFLOAT, 8, "rg32f"),
  RGBA32_INT(VK_FORMAT_R32G32B32A32_SINT, 16, "rgba32i"),
  RGBA32_UINT(VK_FORMAT_R32G32B32A32_UINT, 16, "rgba32ui"),
  RGBA32_FLOAT(VK_FORMAT_R32G32B32A32_SFLOAT, 16, "rgba32f"),
  D16_UNORM(VK_FORMAT_D16_UNORM, 2, ""),
  D32_FLOAT(VK_FORMAT_D32_SFLOAT, 4, ""),
  D24_UNORM_S8(VK_FORMAT_D24_UNORM_S8_UINT, 4, ""),
  D32_FLOAT_S8(VK_FORMAT_D32_SFLOAT_S8_UINT, 4, ""),
  BC1_UNORM(VK_FORMAT_BC1_RGBA_UNORM_BLOCK, 8, ""),
  BC1_SRGB(VK_FORMAT_BC1_RGBA_SRGB_BLOCK, 8, ""),
  BC2_UNORM(VK_FORMAT_BC2_UNORM_BLOCK, 16, ""),
  BC2_SRGB(VK_FORMAT_BC2_SRGB_BLOCK, 16, ""),
  BC3_UNORM(VK_FORMAT_BC3_UNORM_BLOCK, 16, ""),
  BC3_SRGB(VK_FORMAT_BC3_SRGB_BLOCK, 16, ""),
  BC4_UNORM(VK_FORMAT_BC4_UNORM_BLOCK, 8, ""),
  BC5_UNORM(VK_FORMAT_BC5_UNORM_BLOCK, 16, ""),
  BC6H_FLOAT(VK_FORMAT_BC6H_UFLOAT_BLOCK, 16, ""),
  BC7_UNORM(VK_FORMAT_BC7_UNORM_BLOCK, 16, ""),
  BC7_SRGB(VK_FORMAT_BC7_SRGB_BLOCK, 16, ""),
  ETC2_RGBA8_UNORM(VK_FORMAT_ETC2_R8G8B8A8_UNORM_BLOCK, 16, ""),
  ETC2_RGBA8_SRGB(VK_FORMAT_ETC2_R8G8B8A8_SRGB_BLOCK, 16, ""),
  ASTC_4X4_UNORM(VK_FORMAT_ASTC_4x4_UNORM_BLOCK, 16, ""),
  ASTC_4X4_SRGB(VK_FORMAT_ASTC_4x4_SRGB_BLOCK, 16, "");

  private final int vulkan;
  private final int blockBytes;
  private final String glsl;
  private final Texel texel;

  Format(int vulkan, int blockBytes, String glsl) {
    this.vulkan = vulkan;
    this.blockBytes = blockBytes;
    this.glsl = glsl;
    this.texel = glsl.endsWith("ui") ? Texel.UINT : glsl.endsWith("i") ? Texel.INT : Texel.FLOAT;
  }

  /** The format of a {@code VkFormat}. */
  public static Format of(int vulkan) {
    return Arrays.stream(values())
        .filter(format -> format.vulkan == vulkan)
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "vkglue has no Format for VkFormat " + vulkan + ". Use one that it has."));
  }

  /** The {@code VkFormat}. */
  public int vulkan() {
    return vulkan;
  }

  /** The kind of number that a shader reads or writes. */
  public Texel texel() {
    return texel;
  }

  /** Whether it holds depth. Uploads and reads see the depth alone. */
  public boolean hasDepth() {
    return vulkan >= VK_FORMAT_D16_UNORM && vulkan <= VK_FORMAT_D32_SFLOAT_S8_UINT;
  }

  /** Whether it holds stencil beside depth. */
  public boolean hasStencil() {
    return this == D24_UNORM_S8 || this == D32_FLOAT_S8;
  }

  /** Whether it stores blocks of 4 by 4 texels. */
  public boolean isCompressed() {
    return vulkan >= VK_FORMAT_BC1_RGB_UNORM_BLOCK;
  }

  /** Bytes of tightly packed rows of texels, or of whole blocks. */
  public long bytes(int width, int height) {
    return (long) blocks(width) * blocks(height) * blockBytes;
  }

  /**
   * @hidden
   */
  public String glsl() {
    return glsl;
  }

  /**
   * The device's {@code VkFormatFeatureFlags} for images of it.
   *
   * @hidden
   */
  public int features(Device device) {
    try (MemoryStack stack = stackPush()) {
      VkFormatProperties properties = VkFormatProperties.malloc(stack);
      synchronized (device) {
        device.requireOpen();
        vkGetPhysicalDeviceFormatProperties(
            device.handle().getPhysicalDevice(), vulkan, properties);
      }
      return properties.optimalTilingFeatures();
    }
  }

  /** The feature that a compressed format belongs to. */
  String compressionFeature() {
    return vulkan >= VK_FORMAT_ASTC_4x4_UNORM_BLOCK
        ? "textureCompressionASTC_LDR"
        : vulkan >= VK_FORMAT_ETC2_R8G8B8A8_UNORM_BLOCK
            ? "textureCompressionETC2"
            : "textureCompressionBC";
  }

  int blockSide() {
    return isCompressed() ? 4 : 1;
  }

  int blocks(int texels) {
    return (texels + blockSide() - 1) / blockSide();
  }

  int aspects() {
    return readAspect() | (hasStencil() ? VK_IMAGE_ASPECT_STENCIL_BIT : 0);
  }

  int readAspect() {
    return hasDepth() ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
  }
}
