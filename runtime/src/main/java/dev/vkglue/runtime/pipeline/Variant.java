package dev.vkglue.runtime.pipeline;

import dev.vkglue.runtime.resource.Sampler;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkSpecializationInfo;
import org.lwjgl.vulkan.VkSpecializationMapEntry;

/**
 * A description, with the values that the user fixes before building.
 *
 * @param constants the packed specialization record, if there is one
 * @hidden
 */
public record Variant(
    PipelineDescription description, @Nullable ByteBuffer constants, List<Sampler> samplers) {
  int valueOf(PipelineDescription.Adjustable number) {
    for (PipelineDescription.ConstantEntry entry : description.constants) {
      if (constants != null && entry.id() == number.constantId() && entry.size() == Integer.BYTES) {
        return constants.getInt(entry.offset());
      }
    }
    return number.otherwise();
  }

  @Nullable VkSpecializationInfo specialization(MemoryStack stack) {
    if (constants == null) {
      return null;
    }
    VkSpecializationMapEntry.Buffer entries =
        VkSpecializationMapEntry.calloc(description.constants.size(), stack);
    description.constants.forEach(
        entry -> entries.get().set(entry.id(), entry.offset(), entry.size()));
    return VkSpecializationInfo.calloc(stack).pMapEntries(entries.flip()).pData(constants);
  }
}
