package dev.vkglue.benchmarks.device;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK10.vkAllocateDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCreateComputePipelines;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkCreateGraphicsPipelines;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineLayout;
import static org.lwjgl.vulkan.VK10.vkCreateShaderModule;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyPipeline;
import static org.lwjgl.vulkan.VK10.vkDestroyPipelineLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyShaderModule;
import static org.lwjgl.vulkan.VK10.vkUpdateDescriptorSets;

import dev.vkglue.runtime.resource.Texture;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.function.BiConsumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRenderingCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkViewport;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** A hand-written pipeline over the SPIR-V of a generated one, with at most one descriptor. */
final class RawPipeline {
  static final int NO_DESCRIPTOR = -1;

  final long layout;

  private final Raw raw;
  private final VkDevice device;
  private final int descriptorType;
  private final long setLayout;

  RawPipeline(Raw raw, int descriptorType, int descriptorStages, int pushStages, int pushBytes) {
    this.raw = raw;
    this.device = raw.device;
    this.descriptorType = descriptorType;
    this.setLayout =
        raw.create(
            (stack, out) ->
                vkCreateDescriptorSetLayout(
                    device,
                    VkDescriptorSetLayoutCreateInfo.calloc(stack)
                        .sType$Default()
                        .pBindings(
                            descriptorType == NO_DESCRIPTOR
                                ? null
                                : VkDescriptorSetLayoutBinding.calloc(1, stack)
                                    .descriptorType(descriptorType)
                                    .descriptorCount(1)
                                    .stageFlags(descriptorStages)),
                    null,
                    out),
            h -> vkDestroyDescriptorSetLayout(device, h, null));
    this.layout =
        raw.create(
            (stack, out) ->
                vkCreatePipelineLayout(
                    device,
                    VkPipelineLayoutCreateInfo.calloc(stack)
                        .sType$Default()
                        .pSetLayouts(
                            descriptorType == NO_DESCRIPTOR ? null : stack.longs(setLayout))
                        .pPushConstantRanges(
                            pushBytes == 0
                                ? null
                                : VkPushConstantRange.calloc(1, stack)
                                    .stageFlags(pushStages)
                                    .size(pushBytes)),
                    null,
                    out),
            h -> vkDestroyPipelineLayout(device, h, null));
  }

  long compute(Class<?> glue) {
    return raw.create(
        (stack, out) -> {
          VkComputePipelineCreateInfo.Buffer info =
              VkComputePipelineCreateInfo.calloc(1, stack).sType$Default().layout(layout);
          stage(info.stage(), glue, "comp", VK_SHADER_STAGE_COMPUTE_BIT, stack);
          return vkCreateComputePipelines(device, VK_NULL_HANDLE, info, null, out);
        },
        h -> vkDestroyPipeline(device, h, null));
  }

  /** Triangles of {@link Scene.Corner}s, to a square RGBA8 target. */
  long graphics(Class<?> glue, int side) {
    return raw.create(
        (stack, out) -> {
          VkPipelineShaderStageCreateInfo.Buffer stages =
              VkPipelineShaderStageCreateInfo.calloc(2, stack);
          stage(stages.get(0), glue, "vert", VK_SHADER_STAGE_VERTEX_BIT, stack);
          stage(stages.get(1), glue, "frag", VK_SHADER_STAGE_FRAGMENT_BIT, stack);
          VkRect2D.Buffer scissor = VkRect2D.calloc(1, stack);
          scissor.extent().set(side, side);
          VkGraphicsPipelineCreateInfo.Buffer info =
              VkGraphicsPipelineCreateInfo.calloc(1, stack)
                  .sType$Default()
                  .pStages(stages)
                  .layout(layout)
                  .pNext(
                      VkPipelineRenderingCreateInfo.calloc(stack)
                          .sType$Default()
                          .pColorAttachmentFormats(stack.ints(VK_FORMAT_R8G8B8A8_UNORM)))
                  .pVertexInputState(
                      VkPipelineVertexInputStateCreateInfo.calloc(stack)
                          .sType$Default()
                          .pVertexBindingDescriptions(Scene_CornerGlue.bindingDescription(stack, 0))
                          .pVertexAttributeDescriptions(
                              Scene_CornerGlue.attributeDescriptions(stack, 0)))
                  .pInputAssemblyState(
                      VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                          .sType$Default()
                          .topology(VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
                  .pViewportState(
                      VkPipelineViewportStateCreateInfo.calloc(stack)
                          .sType$Default()
                          .pViewports(
                              VkViewport.calloc(1, stack).width(side).height(side).maxDepth(1))
                          .pScissors(scissor))
                  .pRasterizationState(
                      VkPipelineRasterizationStateCreateInfo.calloc(stack)
                          .sType$Default()
                          .lineWidth(1))
                  .pMultisampleState(
                      VkPipelineMultisampleStateCreateInfo.calloc(stack)
                          .sType$Default()
                          .rasterizationSamples(1))
                  .pColorBlendState(
                      VkPipelineColorBlendStateCreateInfo.calloc(stack)
                          .sType$Default()
                          .pAttachments(
                              VkPipelineColorBlendAttachmentState.calloc(1, stack)
                                  .colorWriteMask(0xF)));
          return vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, info, null, out);
        },
        h -> vkDestroyPipeline(device, h, null));
  }

  long setOfBuffer(long buffer, long offset, long range) {
    return set(
        (write, stack) ->
            write.pBufferInfo(
                VkDescriptorBufferInfo.calloc(1, stack)
                    .buffer(buffer)
                    .offset(offset)
                    .range(range)));
  }

  long setOfTexture(Texture texture) {
    return set(
        (write, stack) ->
            write.pImageInfo(
                VkDescriptorImageInfo.calloc(1, stack)
                    .sampler(texture.samplerHandle())
                    .imageView(texture.viewHandle())
                    .imageLayout(texture.imageLayout())));
  }

  private long set(BiConsumer<VkWriteDescriptorSet.Buffer, MemoryStack> describe) {
    long pool =
        raw.create(
            (stack, out) ->
                vkCreateDescriptorPool(
                    device,
                    VkDescriptorPoolCreateInfo.calloc(stack)
                        .sType$Default()
                        .maxSets(1)
                        .pPoolSizes(
                            VkDescriptorPoolSize.calloc(1, stack)
                                .type(descriptorType)
                                .descriptorCount(1)),
                    null,
                    out),
            h -> vkDestroyDescriptorPool(device, h, null));
    long set =
        raw.create(
            (stack, out) ->
                vkAllocateDescriptorSets(
                    device,
                    VkDescriptorSetAllocateInfo.calloc(stack)
                        .sType$Default()
                        .descriptorPool(pool)
                        .pSetLayouts(stack.longs(setLayout)),
                    out),
            h -> {});
    try (MemoryStack stack = stackPush()) {
      VkWriteDescriptorSet.Buffer write =
          VkWriteDescriptorSet.calloc(1, stack)
              .sType$Default()
              .dstSet(set)
              .descriptorType(descriptorType)
              .descriptorCount(1);
      describe.accept(write, stack);
      vkUpdateDescriptorSets(device, write, null);
    }
    return set;
  }

  private void stage(
      VkPipelineShaderStageCreateInfo info,
      Class<?> glue,
      String ending,
      int stage,
      MemoryStack stack) {
    try (InputStream in =
        requireNonNull(glue.getResourceAsStream(glue.getSimpleName() + "." + ending + ".spv"))) {
      ByteBuffer code = stack.bytes(in.readAllBytes());
      long module =
          raw.create(
              (inner, out) ->
                  vkCreateShaderModule(
                      device,
                      VkShaderModuleCreateInfo.calloc(inner).sType$Default().pCode(code),
                      null,
                      out),
              h -> vkDestroyShaderModule(device, h, null));
      info.sType$Default().stage(stage).module(module).pName(stack.UTF8("main"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
