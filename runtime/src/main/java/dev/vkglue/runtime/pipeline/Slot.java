package dev.vkglue.runtime.pipeline;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_STORAGE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_ALL;

import dev.vkglue.annotations.ImageShape;
import dev.vkglue.annotations.ImageUse;
import dev.vkglue.annotations.Texel;
import dev.vkglue.runtime.resource.Sampler;
import dev.vkglue.runtime.resource.TextureView;
import org.jspecify.annotations.Nullable;

/**
 * One binding of a pipeline, as generated code describes it.
 *
 * @param type its {@code VkDescriptorType}
 * @param size the bytes of a uniform block
 * @param fixed whether it is a sampler that lives in the layout
 * @param compares whether the shaders compare with a sampler; null where that is not known
 * @param stages those that see it
 * @hidden
 */
public record Slot(
    String name,
    int set,
    int binding,
    int type,
    int count,
    int size,
    boolean writes,
    boolean fixed,
    @Nullable ImageNeeds image,
    @Nullable Boolean compares,
    int stages) {

  /** What a shader expects of an image; an empty format takes any. */
  record ImageNeeds(
      ImageShape shape, ImageUse use, Texel texel, boolean multisampled, String format) {
    /** Refuses a texture that a shader would read wrongly. */
    void require(TextureView view, String name) {
      boolean storage = use == ImageUse.STORAGE;
      String fault = null;
      if (view.shape() != shape || view.multisampled() != multisampled) {
        fault =
            "is %s%s, but the pipeline takes %s%s"
                .formatted(
                    view.multisampled() ? "multisampled " : "",
                    view.shape(),
                    multisampled ? "multisampled " : "",
                    shape);
      } else if (view.format().texel() != texel) {
        fault = "is %s, but the shader reads %s texels".formatted(view.format(), texel);
      } else if ((view.usage()
              & (storage ? VK_IMAGE_USAGE_STORAGE_BIT : VK_IMAGE_USAGE_SAMPLED_BIT))
          == 0) {
        fault =
            storage
                ? "is no storage image. Create it with TextureSpec.storage()"
                : "is a window's image, which shaders cannot read. Render to a target first";
      } else if (storage && !format.isEmpty() && !format.equals(view.format().glsl())) {
        fault = "is %s, but the shader declares %s".formatted(view.format(), format);
      } else if ((use == ImageUse.SHADOW || use == ImageUse.SAMPLED)
          && view.compares() != (use == ImageUse.SHADOW)) {
        fault =
            view.compares()
                ? "has a sampler that compares, but is not an @Image(use = SHADOW)"
                : "needs a sampler that compares. Pass texture.with(Sampler.LINEAR.compare(...))";
      }
      if (fault != null) {
        throw new IllegalArgumentException(name + " " + fault + ".");
      }
    }
  }

  /** Its offset is dynamic, so one set serves every value in a chunk of the ring. */
  public static Slot uniform(String name, int set, int binding, int size) {
    return new Slot(
        name,
        set,
        binding,
        VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC,
        1,
        size,
        false,
        false,
        null,
        null,
        VK_SHADER_STAGE_ALL);
  }

  public static Slot storage(String name, int set, int binding, boolean writes) {
    return new Slot(
        name,
        set,
        binding,
        VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
        1,
        0,
        writes,
        false,
        null,
        null,
        VK_SHADER_STAGE_ALL);
  }

  public static Slot sampler(
      String name, int set, int binding, boolean fixed, @Nullable Boolean compares) {
    return new Slot(
        name,
        set,
        binding,
        VK_DESCRIPTOR_TYPE_SAMPLER,
        1,
        0,
        false,
        fixed,
        null,
        compares,
        VK_SHADER_STAGE_ALL);
  }

  public static Slot image(
      String name,
      int set,
      int binding,
      int count,
      ImageShape shape,
      ImageUse use,
      Texel texel,
      boolean multisampled,
      String format,
      boolean writes) {
    int type =
        switch (use) {
          case SAMPLED, SHADOW -> VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
          case WITHOUT_SAMPLER -> VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
          case STORAGE -> VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
        };
    return new Slot(
        name,
        set,
        binding,
        type,
        count,
        0,
        writes,
        false,
        new ImageNeeds(shape, use, texel, multisampled, format),
        null,
        VK_SHADER_STAGE_ALL);
  }

  /**
   * This, for some stages alone. Lavapipe draws several times slower if a uniform that changes is
   * visible to the fragment stage.
   */
  public Slot usedBy(int only) {
    return new Slot(name, set, binding, type, count, size, writes, fixed, image, compares, only);
  }

  /** Refuses a sampler that the shaders would read wrongly. */
  void requireFit(Sampler sampler) {
    if (compares != null && compares != (sampler.compare() != null)) {
      throw new IllegalArgumentException(
          name
              + (compares
                  ? " is used to compare depths. Pass a sampler with compare()."
                  : " compares, but the shader samples with it. Pass one without compare()."));
    }
  }
}
