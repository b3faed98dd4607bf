package dev.vkglue.processor.shader;

import static org.lwjgl.util.spvc.Spv.SpvCapabilityClipDistance;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityCullDistance;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityDrawParameters;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityFloat16;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityFloat64;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityGeometry;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityGeometryPointSize;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityGeometryStreams;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityImageCubeArray;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityImageGatherExtended;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityImageMSArray;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityInt16;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityInt64;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityInt64Atomics;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityInt8;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityInterpolationFunction;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityMinLod;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityMultiView;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityMultiViewport;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityPhysicalStorageBufferAddresses;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityRuntimeDescriptorArray;
import static org.lwjgl.util.spvc.Spv.SpvCapabilitySampleRateShading;
import static org.lwjgl.util.spvc.Spv.SpvCapabilitySampledCubeArray;
import static org.lwjgl.util.spvc.Spv.SpvCapabilitySampledImageArrayDynamicIndexing;
import static org.lwjgl.util.spvc.Spv.SpvCapabilitySampledImageArrayNonUniformIndexing;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityShaderLayer;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityShaderNonUniform;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityShaderViewportIndex;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityShaderViewportIndexLayerEXT;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityStorageBuffer16BitAccess;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityStorageBuffer8BitAccess;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityStorageImageArrayDynamicIndexing;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityStorageImageArrayNonUniformIndexing;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityStorageImageMultisample;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityStorageInputOutput16;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityStoragePushConstant16;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityStoragePushConstant8;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityTessellation;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityTessellationPointSize;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityTransformFeedback;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityUniformAndStorageBuffer16BitAccess;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityUniformAndStorageBuffer8BitAccess;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityVariablePointers;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityVariablePointersStorageBuffer;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityVulkanMemoryModel;
import static org.lwjgl.util.spvc.Spv.SpvCapabilityVulkanMemoryModelDeviceScope;

import java.util.Optional;

/** The device feature behind each SPIR-V capability, from the Vulkan specification's appendix. */
final class Capabilities {
  private Capabilities() {}

  /** The feature, for a capability that not every Vulkan 1.3 device has. */
  static Optional<String> feature(int capability) {
    return Optional.ofNullable(
        switch (capability) {
          case SpvCapabilityGeometry -> "geometryShader";
          case SpvCapabilityTessellation -> "tessellationShader";
          case SpvCapabilityFloat16 -> "shaderFloat16";
          case SpvCapabilityFloat64 -> "shaderFloat64";
          case SpvCapabilityInt8 -> "shaderInt8";
          case SpvCapabilityInt16 -> "shaderInt16";
          case SpvCapabilityInt64 -> "shaderInt64";
          case SpvCapabilityInt64Atomics -> "shaderBufferInt64Atomics";
          case SpvCapabilityTessellationPointSize, SpvCapabilityGeometryPointSize ->
              "shaderTessellationAndGeometryPointSize";
          case SpvCapabilityImageGatherExtended -> "shaderImageGatherExtended";
          case SpvCapabilityStorageImageMultisample, SpvCapabilityImageMSArray ->
              "shaderStorageImageMultisample";
          case SpvCapabilitySampledImageArrayDynamicIndexing ->
              "shaderSampledImageArrayDynamicIndexing";
          case SpvCapabilityStorageImageArrayDynamicIndexing ->
              "shaderStorageImageArrayDynamicIndexing";
          case SpvCapabilityClipDistance -> "shaderClipDistance";
          case SpvCapabilityCullDistance -> "shaderCullDistance";
          case SpvCapabilityImageCubeArray, SpvCapabilitySampledCubeArray -> "imageCubeArray";
          case SpvCapabilitySampleRateShading, SpvCapabilityInterpolationFunction ->
              "sampleRateShading";
          case SpvCapabilityMinLod -> "shaderResourceMinLod";
          case SpvCapabilityMultiViewport -> "multiViewport";
          case SpvCapabilityTransformFeedback -> "transformFeedback";
          case SpvCapabilityGeometryStreams -> "geometryStreams";
          case SpvCapabilityDrawParameters -> "shaderDrawParameters";
          case SpvCapabilityMultiView -> "multiview";
          case SpvCapabilityShaderLayer, SpvCapabilityShaderViewportIndexLayerEXT ->
              "shaderOutputLayer";
          case SpvCapabilityShaderViewportIndex -> "shaderOutputViewportIndex";
          case SpvCapabilityVariablePointersStorageBuffer -> "variablePointersStorageBuffer";
          case SpvCapabilityVariablePointers -> "variablePointers";
          case SpvCapabilityStorageBuffer16BitAccess -> "storageBuffer16BitAccess";
          case SpvCapabilityUniformAndStorageBuffer16BitAccess ->
              "uniformAndStorageBuffer16BitAccess";
          case SpvCapabilityStoragePushConstant16 -> "storagePushConstant16";
          case SpvCapabilityStorageInputOutput16 -> "storageInputOutput16";
          case SpvCapabilityStorageBuffer8BitAccess -> "storageBuffer8BitAccess";
          case SpvCapabilityUniformAndStorageBuffer8BitAccess ->
              "uniformAndStorageBuffer8BitAccess";
          case SpvCapabilityStoragePushConstant8 -> "storagePushConstant8";
          case SpvCapabilityRuntimeDescriptorArray -> "runtimeDescriptorArray";
          case SpvCapabilityShaderNonUniform, SpvCapabilitySampledImageArrayNonUniformIndexing ->
              "shaderSampledImageArrayNonUniformIndexing";
          case SpvCapabilityStorageImageArrayNonUniformIndexing ->
              "shaderStorageImageArrayNonUniformIndexing";
          case SpvCapabilityVulkanMemoryModel -> "vulkanMemoryModel";
          case SpvCapabilityVulkanMemoryModelDeviceScope -> "vulkanMemoryModelDeviceScope";
          case SpvCapabilityPhysicalStorageBufferAddresses -> "bufferDeviceAddress";
          default -> null;
        });
  }
}
