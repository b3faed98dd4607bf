package dev.vkglue.processor.shader;

import static org.lwjgl.util.spvc.Spv.SpvDecorationBinding;
import static org.lwjgl.util.spvc.Spv.SpvDecorationDescriptorSet;
import static org.lwjgl.util.spvc.Spv.SpvDecorationNonWritable;
import static org.lwjgl.util.spvc.Spv.SpvDim2D;
import static org.lwjgl.util.spvc.Spv.SpvDim3D;
import static org.lwjgl.util.spvc.Spv.SpvDimBuffer;
import static org.lwjgl.util.spvc.Spv.SpvDimCube;
import static org.lwjgl.util.spvc.Spvc.SPVC_RESOURCE_TYPE_ACCELERATION_STRUCTURE;
import static org.lwjgl.util.spvc.Spvc.SPVC_RESOURCE_TYPE_SAMPLED_IMAGE;
import static org.lwjgl.util.spvc.Spvc.SPVC_RESOURCE_TYPE_SEPARATE_IMAGE;
import static org.lwjgl.util.spvc.Spvc.SPVC_RESOURCE_TYPE_SEPARATE_SAMPLERS;
import static org.lwjgl.util.spvc.Spvc.SPVC_RESOURCE_TYPE_STORAGE_BUFFER;
import static org.lwjgl.util.spvc.Spvc.SPVC_RESOURCE_TYPE_STORAGE_IMAGE;
import static org.lwjgl.util.spvc.Spvc.SPVC_RESOURCE_TYPE_SUBPASS_INPUT;
import static org.lwjgl.util.spvc.Spvc.SPVC_RESOURCE_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.util.spvc.Spvc.spvc_type_get_image_arrayed;
import static org.lwjgl.util.spvc.Spvc.spvc_type_get_image_dimension;
import static org.lwjgl.util.spvc.Spvc.spvc_type_get_image_is_depth;
import static org.lwjgl.util.spvc.Spvc.spvc_type_get_image_multisampled;
import static org.lwjgl.util.spvc.Spvc.spvc_type_get_image_sampled_type;
import static org.lwjgl.util.spvc.Spvc.spvc_type_get_image_storage_format;

import dev.vkglue.annotations.ImageShape;
import dev.vkglue.annotations.ImageUse;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/** Reflects the resources that an entry point uses. */
final class DescriptorReflector {
  /** GLSL's names, in the order of SPIR-V's Image Format. */
  private static final List<String> IMAGE_FORMATS =
      List.of(
          (" rgba32f rgba16f r32f rgba8 rgba8_snorm rg32f rg16f r11f_g11f_b10f r16f rgba16 rgb10_a2 rg16 rg8 r16 r8"
                  + " rgba16_snorm rg16_snorm rg8_snorm r16_snorm r8_snorm rgba32i rgba16i rgba8i r32i rg32i rg16i rg8i"
                  + " r16i r8i rgba32ui rgba16ui rgba8ui r32ui rgb10_a2ui rg32ui rg16ui rg8ui r16ui r8ui r64ui r64i")
              .split(" ", -1));

  private static final List<Integer> KINDS =
      List.of(
          SPVC_RESOURCE_TYPE_UNIFORM_BUFFER,
          SPVC_RESOURCE_TYPE_STORAGE_BUFFER,
          SPVC_RESOURCE_TYPE_SAMPLED_IMAGE,
          SPVC_RESOURCE_TYPE_SEPARATE_IMAGE,
          SPVC_RESOURCE_TYPE_STORAGE_IMAGE,
          SPVC_RESOURCE_TYPE_SEPARATE_SAMPLERS,
          SPVC_RESOURCE_TYPE_SUBPASS_INPUT,
          SPVC_RESOURCE_TYPE_ACCELERATION_STRUCTURE);

  private final SpirvModule module;
  private final Instructions instructions;
  private final TypeReflector types;

  DescriptorReflector(SpirvModule module, Instructions instructions, TypeReflector types) {
    this.module = module;
    this.instructions = instructions;
    this.types = types;
  }

  /** The descriptors, in the order of their places. Adds the features that their use needs. */
  List<ShaderInterface.Descriptor> descriptors(
      IntFunction<List<SpirvModule.Variable>> used, Stage stage, Set<String> features) {
    List<ShaderInterface.Descriptor> all = new ArrayList<>();
    List<SpirvModule.Variable> samplers = used.apply(SPVC_RESOURCE_TYPE_SEPARATE_SAMPLERS);
    for (int kind : KINDS) {
      for (SpirvModule.Variable variable : used.apply(kind)) {
        ShaderInterface.Descriptor descriptor =
            descriptor(
                variable,
                comparesWithOwnSampler(variable, kind, samplers)
                    ? SPVC_RESOURCE_TYPE_SAMPLED_IMAGE
                    : kind);
        all.add(descriptor);
        if (isWritable(variable.id(), kind) && stage != Stage.COMPUTE) {
          features.add(
              stage == Stage.FRAGMENT
                  ? "fragmentStoresAndAtomics"
                  : "vertexPipelineStoresAndAtomics");
        }
        // glslang does not declare the capabilities for this.
        if (descriptor.extent() != null && instructions.isDynamicallyIndexed(variable.id())) {
          features.add(
              kind == SPVC_RESOURCE_TYPE_STORAGE_IMAGE
                  ? "shaderStorageImageArrayDynamicIndexing"
                  : "shaderSampledImageArrayDynamicIndexing");
        }
      }
    }
    all.sort(
        Comparator.comparingInt(ShaderInterface.Descriptor::set)
            .thenComparingInt(ShaderInterface.Descriptor::binding));
    return all;
  }

  /** HLSL's form of a shadow sampler: a depth image, and a sampler on the same binding. */
  private boolean comparesWithOwnSampler(
      SpirvModule.Variable image, int kind, List<SpirvModule.Variable> samplers) {
    return kind == SPVC_RESOURCE_TYPE_SEPARATE_IMAGE
        && spvc_type_get_image_is_depth(module.type(image.type()))
        && samplers.stream().anyMatch(sampler -> place(sampler).equals(place(image)));
  }

  private List<Integer> place(SpirvModule.Variable variable) {
    return List.of(
        module.get(variable.id(), SpvDecorationDescriptorSet),
        module.get(variable.id(), SpvDecorationBinding));
  }

  private ShaderInterface.Descriptor descriptor(SpirvModule.Variable variable, int kind) {
    int id = variable.id();
    boolean array = instructions.isArray(variable.type());
    int type = array ? instructions.inner(variable.type()) : variable.type();
    boolean writes =
        isWritable(id, kind)
            && (kind == SPVC_RESOURCE_TYPE_STORAGE_IMAGE || instructions.isWritten(id));
    return new ShaderInterface.Descriptor(
        variable.name(),
        module.get(id, SpvDecorationDescriptorSet),
        module.get(id, SpvDecorationBinding),
        kind(id, kind, type, array),
        array ? types.extent(variable.type()) : null,
        writes);
  }

  private boolean isWritable(int id, int kind) {
    return kind == SPVC_RESOURCE_TYPE_STORAGE_BUFFER
        ? !module.blockDecorations(id).contains(SpvDecorationNonWritable)
        : kind == SPVC_RESOURCE_TYPE_STORAGE_IMAGE && !module.has(id, SpvDecorationNonWritable);
  }

  private ShaderInterface.Kind kind(int id, int kind, int type, boolean array) {
    return switch (kind) {
      case SPVC_RESOURCE_TYPE_UNIFORM_BUFFER, SPVC_RESOURCE_TYPE_STORAGE_BUFFER ->
          array
              ? new ShaderInterface.Unsupported(
                  "an array of buffers", "one buffer that holds an array, or a buffer of addresses")
              : new ShaderInterface.Block(
                  types.block(type), kind == SPVC_RESOURCE_TYPE_STORAGE_BUFFER);
      case SPVC_RESOURCE_TYPE_SEPARATE_SAMPLERS ->
          array
              ? new ShaderInterface.Unsupported(
                  "an array of samplers", "one binding for each sampler")
              : new ShaderInterface.Sampler(instructions.comparisons(id));
      case SPVC_RESOURCE_TYPE_SUBPASS_INPUT ->
          new ShaderInterface.Unsupported("an input attachment", "a texture, read in a later pass");
      case SPVC_RESOURCE_TYPE_ACCELERATION_STRUCTURE ->
          new ShaderInterface.Unsupported(
              "an acceleration structure", "raw Vulkan for this pipeline");
      default -> picture(kind, module.type(type));
    };
  }

  private ShaderInterface.Kind picture(int kind, long image) {
    boolean layered = spvc_type_get_image_arrayed(image);
    ImageShape shape;
    switch (spvc_type_get_image_dimension(image)) {
      case SpvDim2D -> shape = layered ? ImageShape.ARRAY : ImageShape.FLAT;
      case SpvDimCube -> shape = layered ? ImageShape.CUBE_ARRAY : ImageShape.CUBE;
      case SpvDim3D -> shape = ImageShape.VOLUME;
      case SpvDimBuffer -> {
        return new ShaderInterface.Unsupported("a texel buffer", "a storage buffer");
      }
      default -> {
        return new ShaderInterface.Unsupported("a 1D image", "a 2D image that is one texel high");
      }
    }
    ImageUse use =
        switch (kind) {
          case SPVC_RESOURCE_TYPE_STORAGE_IMAGE -> ImageUse.STORAGE;
          case SPVC_RESOURCE_TYPE_SEPARATE_IMAGE -> ImageUse.WITHOUT_SAMPLER;
          default -> spvc_type_get_image_is_depth(image) ? ImageUse.SHADOW : ImageUse.SAMPLED;
        };
    int format = spvc_type_get_image_storage_format(image);
    return new ShaderInterface.Picture(
        shape,
        use,
        types.scalar(spvc_type_get_image_sampled_type(image)).texel(),
        spvc_type_get_image_multisampled(image),
        use == ImageUse.STORAGE && format > 0 && format < IMAGE_FORMATS.size()
            ? IMAGE_FORMATS.get(format)
            : "");
  }
}
