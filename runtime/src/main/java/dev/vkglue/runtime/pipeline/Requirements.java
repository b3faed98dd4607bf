package dev.vkglue.runtime.pipeline;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R64G64B64A64_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R64_UINT;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceFormatProperties;

import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.UnsupportedException;
import dev.vkglue.runtime.resource.Lavapipe;
import dev.vkglue.runtime.resource.Sampler;
import java.util.Arrays;
import java.util.Iterator;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkFormatProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;

/** What a pipeline asks of the device, checked before Vulkan is called. */
final class Requirements {
  private Requirements() {}

  static void check(Device device, Variant variant) {
    PipelineDescription pipeline = variant.description();
    pipeline.features.forEach(
        (feature, neededBy) -> device.require(feature, neededBy + " in " + pipeline.name));
    device.requireWithin(
        pipeline.pushSize,
        device.limits().maxPushConstantsSize(),
        "maxPushConstantsSize",
        pipeline.pushName + ", in bytes,",
        "Make it a @Uniform record, or move a part of it to one");
    checkSlots(device, pipeline);
    Iterator<Sampler> samplers = variant.samplers().iterator();
    pipeline.slots.stream().filter(Slot::fixed).forEach(slot -> slot.requireFit(samplers.next()));
    checkVertices(device, pipeline);
    checkGroup(device, variant);
    for (PipelineDescription.LengthLimit limit : pipeline.lengthLimits) {
      int length = variant.valueOf(limit.length());
      if (length < 1 || length > limit.most()) {
        throw new IllegalArgumentException(
            "Constant %d of %s sizes %s to %d, but its @Length is %d. Keep the constant from 1 to that."
                .formatted(
                    limit.length().constantId(),
                    pipeline.name,
                    limit.array(),
                    length,
                    limit.most()));
      }
    }
  }

  private static void checkSlots(Device device, PipelineDescription pipeline) {
    VkPhysicalDeviceLimits limits = device.limits();
    for (Slot slot : pipeline.slots) {
      device.requireWithin(
          slot.set() + 1L,
          limits.maxBoundDescriptorSets(),
          "maxBoundDescriptorSets",
          "Set " + slot.set() + " of " + pipeline.name,
          "Use lower set numbers");
      device.requireWithin(
          slot.size(),
          limits.maxUniformBufferRange(),
          "maxUniformBufferRange",
          slot.name() + ", in bytes,",
          "Make it a @Storage record in a Buffer");
    }
    // Each binding counts as if every stage saw it, as those of shared sets do.
    int combined = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
    count(
        device,
        pipeline,
        limits.maxDescriptorSetUniformBuffersDynamic(),
        "maxDescriptorSetUniformBuffersDynamic",
        VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC);
    count(
        device,
        pipeline,
        limits.maxPerStageDescriptorUniformBuffers(),
        "maxPerStageDescriptorUniformBuffers",
        VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC);
    count(
        device,
        pipeline,
        limits.maxPerStageDescriptorStorageBuffers(),
        "maxPerStageDescriptorStorageBuffers",
        VK_DESCRIPTOR_TYPE_STORAGE_BUFFER);
    count(
        device,
        pipeline,
        limits.maxPerStageDescriptorSamplers(),
        "maxPerStageDescriptorSamplers",
        VK_DESCRIPTOR_TYPE_SAMPLER,
        combined);
    count(
        device,
        pipeline,
        limits.maxPerStageDescriptorSampledImages(),
        "maxPerStageDescriptorSampledImages",
        VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE,
        combined);
    count(
        device,
        pipeline,
        limits.maxPerStageDescriptorStorageImages(),
        "maxPerStageDescriptorStorageImages",
        VK_DESCRIPTOR_TYPE_STORAGE_IMAGE);
    count(
        device,
        pipeline,
        limits.maxPerStageResources(),
        "maxPerStageResources",
        VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC,
        VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
        VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE,
        VK_DESCRIPTOR_TYPE_STORAGE_IMAGE,
        combined);
  }

  private static void count(
      Device device, PipelineDescription pipeline, int limit, String limitName, int... types) {
    long needed =
        pipeline.slots.stream()
            .filter(slot -> Arrays.stream(types).anyMatch(type -> type == slot.type()))
            .mapToLong(Slot::count)
            .sum();
    device.requireWithin(needed, limit, limitName, pipeline.name, "Use fewer of them");
  }

  private static void checkVertices(Device device, PipelineDescription pipeline) {
    VkPhysicalDeviceLimits limits = device.limits();
    device.requireWithin(
        pipeline.streams.size(),
        limits.maxVertexInputBindings(),
        "maxVertexInputBindings",
        pipeline.name,
        "Use fewer streams");
    for (PipelineDescription.VertexStream stream : pipeline.streams) {
      device.requireWithin(
          stream.stride(),
          limits.maxVertexInputBindingStride(),
          "maxVertexInputBindingStride",
          "The stride of " + stream.name(),
          "Split the record");
    }
    for (PipelineDescription.VertexAttribute attribute : pipeline.attributes) {
      device.requireWithin(
          attribute.location() + 1L,
          limits.maxVertexInputAttributes(),
          "maxVertexInputAttributes",
          "The location of " + attribute.name(),
          "Use lower locations");
      device.requireWithin(
          attribute.offset(),
          limits.maxVertexInputAttributeOffset(),
          "maxVertexInputAttributeOffset",
          "The offset of " + attribute.name(),
          "Split the record");
      try (MemoryStack stack = stackPush()) {
        VkFormatProperties properties = VkFormatProperties.malloc(stack);
        vkGetPhysicalDeviceFormatProperties(
            device.handle().getPhysicalDevice(), attribute.format(), properties);
        // Old lavapipe offers 64-bit integers, and then clamps them to 32 bits.
        boolean clamped =
            attribute.format() >= VK_FORMAT_R64_UINT
                && attribute.format() <= VK_FORMAT_R64G64B64A64_SFLOAT
                && Lavapipe.isOld(device);
        if (clamped || (properties.bufferFeatures() & VK_FORMAT_FEATURE_VERTEX_BUFFER_BIT) == 0) {
          throw new UnsupportedException(
              "%s cannot fetch the vertex format of %s (VkFormat %d). Use 32-bit components, four narrow ones, or a storage buffer."
                  .formatted(device.name(), attribute.name(), attribute.format()));
        }
      }
    }
  }

  private static void checkGroup(Device device, Variant variant) {
    PipelineDescription pipeline = variant.description();
    long threads = 1;
    for (int axis = 0; axis < pipeline.groupSize.size(); axis++) {
      int size = variant.valueOf(pipeline.groupSize.get(axis));
      if (size < 1) {
        throw new IllegalArgumentException(
            "A constant makes the work group of "
                + pipeline.name
                + " "
                + size
                + " wide. Make it at least 1.");
      }
      device.requireWithin(
          size,
          device.limits().maxComputeWorkGroupSize(axis),
          "maxComputeWorkGroupSize",
          "The work group of " + pipeline.name,
          "Make it smaller");
      threads *= size;
    }
    device.requireWithin(
        threads,
        device.limits().maxComputeWorkGroupInvocations(),
        "maxComputeWorkGroupInvocations",
        "The work group of " + pipeline.name,
        "Make it smaller");
  }
}
