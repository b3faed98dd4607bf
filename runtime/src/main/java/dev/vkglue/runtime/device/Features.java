package dev.vkglue.runtime.device;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutAddress;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.vulkan.EXTRobustness2.VK_EXT_ROBUSTNESS_2_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTRobustness2.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ROBUSTNESS_2_FEATURES_EXT;
import static org.lwjgl.vulkan.EXTTransformFeedback.VK_EXT_TRANSFORM_FEEDBACK_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTTransformFeedback.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TRANSFORM_FEEDBACK_FEATURES_EXT;
import static org.lwjgl.vulkan.KHRPortabilitySubset.VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRPortabilitySubset.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PORTABILITY_SUBSET_FEATURES_KHR;
import static org.lwjgl.vulkan.VK10.VK_TRUE;
import static org.lwjgl.vulkan.VK11.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2;
import static org.lwjgl.vulkan.VK11.nvkGetPhysicalDeviceFeatures2;
import static org.lwjgl.vulkan.VK12.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES;
import static org.lwjgl.vulkan.VK12.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES;
import static org.lwjgl.vulkan.VK13.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Pointer;
import org.lwjgl.vulkan.VkBaseOutStructure;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;
import org.lwjgl.vulkan.VkPhysicalDevicePortabilitySubsetFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceRobustness2FeaturesEXT;
import org.lwjgl.vulkan.VkPhysicalDeviceTransformFeedbackFeaturesEXT;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan11Features;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan12Features;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan13Features;

/** The device features that vkglue can use, by their Vulkan names. */
final class Features {
  /** A struct of features, and the extension that brings it. */
  private enum Group {
    CORE(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, VkPhysicalDeviceFeatures2.SIZEOF, ""),
    V11(
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES,
        VkPhysicalDeviceVulkan11Features.SIZEOF,
        ""),
    V12(
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES,
        VkPhysicalDeviceVulkan12Features.SIZEOF,
        ""),
    V13(
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
        VkPhysicalDeviceVulkan13Features.SIZEOF,
        ""),
    TRANSFORM_FEEDBACK(
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TRANSFORM_FEEDBACK_FEATURES_EXT,
        VkPhysicalDeviceTransformFeedbackFeaturesEXT.SIZEOF,
        VK_EXT_TRANSFORM_FEEDBACK_EXTENSION_NAME),
    ROBUSTNESS(
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ROBUSTNESS_2_FEATURES_EXT,
        VkPhysicalDeviceRobustness2FeaturesEXT.SIZEOF,
        VK_EXT_ROBUSTNESS_2_EXTENSION_NAME),
    PORTABILITY(
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PORTABILITY_SUBSET_FEATURES_KHR,
        VkPhysicalDevicePortabilitySubsetFeaturesKHR.SIZEOF,
        VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME);

    final int type;
    final int size;
    final String extension;

    Group(int type, int size, String extension) {
      this.type = type;
      this.size = size;
      this.extension = extension;
    }
  }

  private record Feature(String name, Group group, int offset) {}

  /** Each feature that Vulkan allows only beside another. */
  private static final Map<String, String> PREREQUISITES =
      Map.of(
          "robustBufferAccess2", "robustBufferAccess",
          "multiviewGeometryShader", "multiview",
          "multiviewTessellationShader", "multiview",
          "variablePointers", "variablePointersStorageBuffer");

  private static final List<Feature> ALL =
      List.of(
          new Feature(
              "robustBufferAccess", Group.CORE, VkPhysicalDeviceFeatures.ROBUSTBUFFERACCESS),
          new Feature(
              "fullDrawIndexUint32", Group.CORE, VkPhysicalDeviceFeatures.FULLDRAWINDEXUINT32),
          new Feature("imageCubeArray", Group.CORE, VkPhysicalDeviceFeatures.IMAGECUBEARRAY),
          new Feature("independentBlend", Group.CORE, VkPhysicalDeviceFeatures.INDEPENDENTBLEND),
          new Feature("geometryShader", Group.CORE, VkPhysicalDeviceFeatures.GEOMETRYSHADER),
          new Feature(
              "tessellationShader", Group.CORE, VkPhysicalDeviceFeatures.TESSELLATIONSHADER),
          new Feature("sampleRateShading", Group.CORE, VkPhysicalDeviceFeatures.SAMPLERATESHADING),
          new Feature("dualSrcBlend", Group.CORE, VkPhysicalDeviceFeatures.DUALSRCBLEND),
          new Feature("multiDrawIndirect", Group.CORE, VkPhysicalDeviceFeatures.MULTIDRAWINDIRECT),
          new Feature(
              "drawIndirectFirstInstance",
              Group.CORE,
              VkPhysicalDeviceFeatures.DRAWINDIRECTFIRSTINSTANCE),
          new Feature("depthClamp", Group.CORE, VkPhysicalDeviceFeatures.DEPTHCLAMP),
          new Feature("depthBiasClamp", Group.CORE, VkPhysicalDeviceFeatures.DEPTHBIASCLAMP),
          new Feature("fillModeNonSolid", Group.CORE, VkPhysicalDeviceFeatures.FILLMODENONSOLID),
          new Feature("wideLines", Group.CORE, VkPhysicalDeviceFeatures.WIDELINES),
          new Feature("largePoints", Group.CORE, VkPhysicalDeviceFeatures.LARGEPOINTS),
          new Feature("multiViewport", Group.CORE, VkPhysicalDeviceFeatures.MULTIVIEWPORT),
          new Feature("samplerAnisotropy", Group.CORE, VkPhysicalDeviceFeatures.SAMPLERANISOTROPY),
          new Feature(
              "textureCompressionETC2",
              Group.CORE,
              VkPhysicalDeviceFeatures.TEXTURECOMPRESSIONETC2),
          new Feature(
              "textureCompressionASTC_LDR",
              Group.CORE,
              VkPhysicalDeviceFeatures.TEXTURECOMPRESSIONASTC_LDR),
          new Feature(
              "textureCompressionBC", Group.CORE, VkPhysicalDeviceFeatures.TEXTURECOMPRESSIONBC),
          new Feature(
              "vertexPipelineStoresAndAtomics",
              Group.CORE,
              VkPhysicalDeviceFeatures.VERTEXPIPELINESTORESANDATOMICS),
          new Feature(
              "fragmentStoresAndAtomics",
              Group.CORE,
              VkPhysicalDeviceFeatures.FRAGMENTSTORESANDATOMICS),
          new Feature(
              "shaderTessellationAndGeometryPointSize",
              Group.CORE,
              VkPhysicalDeviceFeatures.SHADERTESSELLATIONANDGEOMETRYPOINTSIZE),
          new Feature(
              "shaderImageGatherExtended",
              Group.CORE,
              VkPhysicalDeviceFeatures.SHADERIMAGEGATHEREXTENDED),
          new Feature(
              "shaderStorageImageExtendedFormats",
              Group.CORE,
              VkPhysicalDeviceFeatures.SHADERSTORAGEIMAGEEXTENDEDFORMATS),
          new Feature(
              "shaderStorageImageMultisample",
              Group.CORE,
              VkPhysicalDeviceFeatures.SHADERSTORAGEIMAGEMULTISAMPLE),
          new Feature(
              "shaderStorageImageReadWithoutFormat",
              Group.CORE,
              VkPhysicalDeviceFeatures.SHADERSTORAGEIMAGEREADWITHOUTFORMAT),
          new Feature(
              "shaderStorageImageWriteWithoutFormat",
              Group.CORE,
              VkPhysicalDeviceFeatures.SHADERSTORAGEIMAGEWRITEWITHOUTFORMAT),
          new Feature(
              "shaderSampledImageArrayDynamicIndexing",
              Group.CORE,
              VkPhysicalDeviceFeatures.SHADERSAMPLEDIMAGEARRAYDYNAMICINDEXING),
          new Feature(
              "shaderStorageImageArrayDynamicIndexing",
              Group.CORE,
              VkPhysicalDeviceFeatures.SHADERSTORAGEIMAGEARRAYDYNAMICINDEXING),
          new Feature(
              "shaderClipDistance", Group.CORE, VkPhysicalDeviceFeatures.SHADERCLIPDISTANCE),
          new Feature(
              "shaderCullDistance", Group.CORE, VkPhysicalDeviceFeatures.SHADERCULLDISTANCE),
          new Feature("shaderFloat64", Group.CORE, VkPhysicalDeviceFeatures.SHADERFLOAT64),
          new Feature("shaderInt64", Group.CORE, VkPhysicalDeviceFeatures.SHADERINT64),
          new Feature("shaderInt16", Group.CORE, VkPhysicalDeviceFeatures.SHADERINT16),
          new Feature(
              "shaderResourceMinLod", Group.CORE, VkPhysicalDeviceFeatures.SHADERRESOURCEMINLOD),
          new Feature(
              "storageBuffer16BitAccess",
              Group.V11,
              VkPhysicalDeviceVulkan11Features.STORAGEBUFFER16BITACCESS),
          new Feature(
              "uniformAndStorageBuffer16BitAccess",
              Group.V11,
              VkPhysicalDeviceVulkan11Features.UNIFORMANDSTORAGEBUFFER16BITACCESS),
          new Feature(
              "storagePushConstant16",
              Group.V11,
              VkPhysicalDeviceVulkan11Features.STORAGEPUSHCONSTANT16),
          new Feature(
              "storageInputOutput16",
              Group.V11,
              VkPhysicalDeviceVulkan11Features.STORAGEINPUTOUTPUT16),
          new Feature("multiview", Group.V11, VkPhysicalDeviceVulkan11Features.MULTIVIEW),
          new Feature(
              "multiviewGeometryShader",
              Group.V11,
              VkPhysicalDeviceVulkan11Features.MULTIVIEWGEOMETRYSHADER),
          new Feature(
              "multiviewTessellationShader",
              Group.V11,
              VkPhysicalDeviceVulkan11Features.MULTIVIEWTESSELLATIONSHADER),
          new Feature(
              "variablePointersStorageBuffer",
              Group.V11,
              VkPhysicalDeviceVulkan11Features.VARIABLEPOINTERSSTORAGEBUFFER),
          new Feature(
              "variablePointers", Group.V11, VkPhysicalDeviceVulkan11Features.VARIABLEPOINTERS),
          new Feature(
              "shaderDrawParameters",
              Group.V11,
              VkPhysicalDeviceVulkan11Features.SHADERDRAWPARAMETERS),
          new Feature(
              "drawIndirectCount", Group.V12, VkPhysicalDeviceVulkan12Features.DRAWINDIRECTCOUNT),
          new Feature(
              "storageBuffer8BitAccess",
              Group.V12,
              VkPhysicalDeviceVulkan12Features.STORAGEBUFFER8BITACCESS),
          new Feature(
              "uniformAndStorageBuffer8BitAccess",
              Group.V12,
              VkPhysicalDeviceVulkan12Features.UNIFORMANDSTORAGEBUFFER8BITACCESS),
          new Feature(
              "storagePushConstant8",
              Group.V12,
              VkPhysicalDeviceVulkan12Features.STORAGEPUSHCONSTANT8),
          new Feature(
              "shaderBufferInt64Atomics",
              Group.V12,
              VkPhysicalDeviceVulkan12Features.SHADERBUFFERINT64ATOMICS),
          new Feature(
              "shaderSharedInt64Atomics",
              Group.V12,
              VkPhysicalDeviceVulkan12Features.SHADERSHAREDINT64ATOMICS),
          new Feature("shaderFloat16", Group.V12, VkPhysicalDeviceVulkan12Features.SHADERFLOAT16),
          new Feature("shaderInt8", Group.V12, VkPhysicalDeviceVulkan12Features.SHADERINT8),
          new Feature(
              "shaderSampledImageArrayNonUniformIndexing",
              Group.V12,
              VkPhysicalDeviceVulkan12Features.SHADERSAMPLEDIMAGEARRAYNONUNIFORMINDEXING),
          new Feature(
              "shaderStorageImageArrayNonUniformIndexing",
              Group.V12,
              VkPhysicalDeviceVulkan12Features.SHADERSTORAGEIMAGEARRAYNONUNIFORMINDEXING),
          new Feature(
              "runtimeDescriptorArray",
              Group.V12,
              VkPhysicalDeviceVulkan12Features.RUNTIMEDESCRIPTORARRAY),
          new Feature(
              "scalarBlockLayout", Group.V12, VkPhysicalDeviceVulkan12Features.SCALARBLOCKLAYOUT),
          new Feature(
              "uniformBufferStandardLayout",
              Group.V12,
              VkPhysicalDeviceVulkan12Features.UNIFORMBUFFERSTANDARDLAYOUT),
          new Feature(
              "shaderSubgroupExtendedTypes",
              Group.V12,
              VkPhysicalDeviceVulkan12Features.SHADERSUBGROUPEXTENDEDTYPES),
          new Feature(
              "timelineSemaphore", Group.V12, VkPhysicalDeviceVulkan12Features.TIMELINESEMAPHORE),
          new Feature(
              "bufferDeviceAddress",
              Group.V12,
              VkPhysicalDeviceVulkan12Features.BUFFERDEVICEADDRESS),
          new Feature(
              "vulkanMemoryModel", Group.V12, VkPhysicalDeviceVulkan12Features.VULKANMEMORYMODEL),
          new Feature(
              "vulkanMemoryModelDeviceScope",
              Group.V12,
              VkPhysicalDeviceVulkan12Features.VULKANMEMORYMODELDEVICESCOPE),
          new Feature(
              "shaderOutputViewportIndex",
              Group.V12,
              VkPhysicalDeviceVulkan12Features.SHADEROUTPUTVIEWPORTINDEX),
          new Feature(
              "shaderOutputLayer", Group.V12, VkPhysicalDeviceVulkan12Features.SHADEROUTPUTLAYER),
          new Feature(
              "robustImageAccess", Group.V13, VkPhysicalDeviceVulkan13Features.ROBUSTIMAGEACCESS),
          new Feature(
              "shaderDemoteToHelperInvocation",
              Group.V13,
              VkPhysicalDeviceVulkan13Features.SHADERDEMOTETOHELPERINVOCATION),
          new Feature(
              "shaderTerminateInvocation",
              Group.V13,
              VkPhysicalDeviceVulkan13Features.SHADERTERMINATEINVOCATION),
          new Feature(
              "synchronization2", Group.V13, VkPhysicalDeviceVulkan13Features.SYNCHRONIZATION2),
          new Feature(
              "shaderZeroInitializeWorkgroupMemory",
              Group.V13,
              VkPhysicalDeviceVulkan13Features.SHADERZEROINITIALIZEWORKGROUPMEMORY),
          new Feature(
              "dynamicRendering", Group.V13, VkPhysicalDeviceVulkan13Features.DYNAMICRENDERING),
          new Feature(
              "shaderIntegerDotProduct",
              Group.V13,
              VkPhysicalDeviceVulkan13Features.SHADERINTEGERDOTPRODUCT),
          new Feature("maintenance4", Group.V13, VkPhysicalDeviceVulkan13Features.MAINTENANCE4),
          new Feature(
              "transformFeedback",
              Group.TRANSFORM_FEEDBACK,
              VkPhysicalDeviceTransformFeedbackFeaturesEXT.TRANSFORMFEEDBACK),
          new Feature(
              "geometryStreams",
              Group.TRANSFORM_FEEDBACK,
              VkPhysicalDeviceTransformFeedbackFeaturesEXT.GEOMETRYSTREAMS),
          new Feature(
              "robustBufferAccess2",
              Group.ROBUSTNESS,
              VkPhysicalDeviceRobustness2FeaturesEXT.ROBUSTBUFFERACCESS2),
          new Feature(
              "constantAlphaColorBlendFactors",
              Group.PORTABILITY,
              VkPhysicalDevicePortabilitySubsetFeaturesKHR.CONSTANTALPHACOLORBLENDFACTORS),
          new Feature(
              "mutableComparisonSamplers",
              Group.PORTABILITY,
              VkPhysicalDevicePortabilitySubsetFeaturesKHR.MUTABLECOMPARISONSAMPLERS),
          new Feature(
              "multisampleArrayImage",
              Group.PORTABILITY,
              VkPhysicalDevicePortabilitySubsetFeaturesKHR.MULTISAMPLEARRAYIMAGE),
          new Feature(
              "triangleFans",
              Group.PORTABILITY,
              VkPhysicalDevicePortabilitySubsetFeaturesKHR.TRIANGLEFANS),
          new Feature(
              "tessellationIsolines",
              Group.PORTABILITY,
              VkPhysicalDevicePortabilitySubsetFeaturesKHR.TESSELLATIONISOLINES),
          new Feature(
              "tessellationPointMode",
              Group.PORTABILITY,
              VkPhysicalDevicePortabilitySubsetFeaturesKHR.TESSELLATIONPOINTMODE));

  private final Map<Group, Long> structs = new EnumMap<>(Group.class);

  /** A chain of zeroed structs: those that a device with these extensions knows. */
  private Features(MemoryStack stack, Set<String> extensions) {
    long previous = NULL;
    for (Group group : Group.values()) {
      if (group.extension.isEmpty() || extensions.contains(group.extension)) {
        long struct = stack.ncalloc(Pointer.POINTER_SIZE, 1, group.size);
        memPutInt(struct + VkBaseOutStructure.STYPE, group.type);
        if (previous != NULL) {
          memPutAddress(previous + VkBaseOutStructure.PNEXT, struct);
        }
        structs.put(group, struct);
        previous = struct;
      }
    }
  }

  static String known(String name) {
    if (ALL.stream().noneMatch(feature -> feature.name().equals(name))) {
      throw new IllegalArgumentException(
          name
              + " is not a feature that vkglue uses. Spell it as Vulkan does, such as shaderFloat64.");
    }
    return name;
  }

  /** The extensions that bring features, of those that a device has. */
  static List<String> extensions(Set<String> available) {
    return Arrays.stream(Group.values())
        .map(group -> group.extension)
        .filter(available::contains)
        .toList();
  }

  static Set<String> supported(VkPhysicalDevice device, Set<String> extensions) {
    try (MemoryStack stack = stackPush()) {
      Features chain = new Features(stack, extensions);
      nvkGetPhysicalDeviceFeatures2(device, chain.head());
      return ALL.stream()
          .filter(f -> chain.address(f) != NULL && memGetInt(chain.address(f)) == VK_TRUE)
          .map(Feature::name)
          .collect(Collectors.toSet());
    }
  }

  /** The supported features, less some and those that depend on them. */
  static Set<String> less(Set<String> supported, Set<String> without) {
    return supported.stream()
        .filter(
            name ->
                !without.contains(name)
                    && !without.contains(PREREQUISITES.getOrDefault(name, name)))
        .collect(Collectors.toSet());
  }

  /** The chain for a device's create info. */
  static long enabling(MemoryStack stack, Set<String> extensions, Set<String> enabled) {
    Features chain = new Features(stack, extensions);
    ALL.stream()
        .filter(feature -> enabled.contains(feature.name()))
        .forEach(feature -> memPutInt(chain.address(feature), VK_TRUE));
    return chain.head();
  }

  private long head() {
    return requireNonNull(structs.get(Group.CORE));
  }

  private long address(Feature feature) {
    Long struct = structs.get(feature.group());
    return struct == null
        ? NULL
        : struct
            + feature.offset()
            + (feature.group() == Group.CORE ? VkPhysicalDeviceFeatures2.FEATURES : 0);
  }
}
