package dev.vkglue.runtime.pipeline;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_BLEND_CONSTANTS;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_SCISSOR;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_STENCIL_REFERENCE;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_VIEWPORT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_PATCH_LIST;
import static org.lwjgl.vulkan.VK10.VK_VERTEX_INPUT_RATE_INSTANCE;
import static org.lwjgl.vulkan.VK10.VK_VERTEX_INPUT_RATE_VERTEX;
import static org.lwjgl.vulkan.VK13.VK_DYNAMIC_STATE_RASTERIZER_DISCARD_ENABLE;

import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.TargetFormat;
import java.nio.IntBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDepthStencilStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRenderingCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineTessellationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;

/** A builder's settings as Vulkan's create info. Each enum here is declared in Vulkan's order. */
@SuppressWarnings("EnumOrdinal")
record GraphicsCreateInfo(
    PipelineDescription pipeline, FixedState state, TargetFormat target, MemoryStack stack) {
  VkGraphicsPipelineCreateInfo.Buffer create(
      VkPipelineShaderStageCreateInfo.Buffer stages, long layout) {

    return VkGraphicsPipelineCreateInfo.calloc(1, stack)
        .sType$Default()
        .pNext(target.renderPass() == VK_NULL_HANDLE ? rendering().address() : NULL)
        .renderPass(target.renderPass())
        .subpass(target.subpass())
        .pStages(stages)
        .layout(layout)
        .pVertexInputState(vertexInput())
        .pInputAssemblyState(inputAssembly())
        .pTessellationState(
            VkPipelineTessellationStateCreateInfo.calloc(stack)
                .sType$Default()
                .patchControlPoints(Math.max(1, state.patchSize)))
        .pViewportState(
            VkPipelineViewportStateCreateInfo.calloc(stack)
                .sType$Default()
                .viewportCount(1)
                .scissorCount(1))
        .pRasterizationState(rasterization())
        .pMultisampleState(multisample())
        .pDepthStencilState(depthStencil())
        .pColorBlendState(colorBlend())
        .pDynamicState(
            VkPipelineDynamicStateCreateInfo.calloc(stack)
                .sType$Default()
                .pDynamicStates(dynamicStates()));
  }

  /** Discarding is dynamic, since a pipeline that always discards forgets its target's formats. */
  private IntBuffer dynamicStates() {
    IntBuffer states =
        stack.ints(
            VK_DYNAMIC_STATE_VIEWPORT,
            VK_DYNAMIC_STATE_SCISSOR,
            VK_DYNAMIC_STATE_BLEND_CONSTANTS,
            VK_DYNAMIC_STATE_STENCIL_REFERENCE,
            VK_DYNAMIC_STATE_RASTERIZER_DISCARD_ENABLE);
    return state.discard ? states : states.limit(states.limit() - 1);
  }

  private VkPipelineRenderingCreateInfo rendering() {
    Format depth = target.depth();
    return VkPipelineRenderingCreateInfo.calloc(stack)
        .sType$Default()
        .viewMask(target.viewMask())
        .pColorAttachmentFormats(
            stack.ints(target.colors().stream().mapToInt(Format::vulkan).toArray()))
        .depthAttachmentFormat(depth == null ? VK_FORMAT_UNDEFINED : depth.vulkan())
        .stencilAttachmentFormat(
            depth == null || !depth.hasStencil() ? VK_FORMAT_UNDEFINED : depth.vulkan());
  }

  private VkPipelineVertexInputStateCreateInfo vertexInput() {
    VkVertexInputBindingDescription.Buffer bindings =
        VkVertexInputBindingDescription.calloc(pipeline.streams.size(), stack);
    for (int i = 0; i < pipeline.streams.size(); i++) {
      PipelineDescription.VertexStream stream = pipeline.streams.get(i);
      bindings
          .get(i)
          .set(
              i,
              stream.stride(),
              stream.perInstance() ? VK_VERTEX_INPUT_RATE_INSTANCE : VK_VERTEX_INPUT_RATE_VERTEX);
    }
    VkVertexInputAttributeDescription.Buffer attributes =
        VkVertexInputAttributeDescription.calloc(pipeline.attributes.size(), stack);
    pipeline.attributes.forEach(
        a -> attributes.get().set(a.location(), a.binding(), a.format(), a.offset()));
    return VkPipelineVertexInputStateCreateInfo.calloc(stack)
        .sType$Default()
        .pVertexBindingDescriptions(bindings)
        .pVertexAttributeDescriptions(attributes.flip());
  }

  private VkPipelineInputAssemblyStateCreateInfo inputAssembly() {
    return VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
        .sType$Default()
        .topology(state.patchSize > 0 ? VK_PRIMITIVE_TOPOLOGY_PATCH_LIST : state.topology.ordinal())
        .primitiveRestartEnable(state.primitiveRestart);
  }

  private VkPipelineRasterizationStateCreateInfo rasterization() {
    return VkPipelineRasterizationStateCreateInfo.calloc(stack)
        .sType$Default()
        .polygonMode(state.polygonMode.ordinal())
        .cullMode(state.cull.ordinal())
        .frontFace(state.front.ordinal())
        .lineWidth(state.lineWidth)
        .depthClampEnable(state.depthClamp)
        .depthBiasEnable(state.biasConstant != 0 || state.biasSlope != 0)
        .depthBiasConstantFactor(state.biasConstant)
        .depthBiasSlopeFactor(state.biasSlope)
        .depthBiasClamp(state.biasClamp);
  }

  private VkPipelineMultisampleStateCreateInfo multisample() {
    return VkPipelineMultisampleStateCreateInfo.calloc(stack)
        .sType$Default()
        .rasterizationSamples(target.samples())
        .sampleShadingEnable(state.sampleShading > 0)
        .minSampleShading(state.sampleShading)
        .alphaToCoverageEnable(state.alphaToCoverage);
  }

  private VkPipelineDepthStencilStateCreateInfo depthStencil() {
    VkPipelineDepthStencilStateCreateInfo info =
        VkPipelineDepthStencilStateCreateInfo.calloc(stack)
            .sType$Default()
            .depthTestEnable(target.depth() != null)
            .depthWriteEnable(target.depth() != null && state.depthWrite)
            .depthCompareOp(state.depthTest.ordinal())
            .stencilTestEnable(!state.stencil.isEmpty());
    for (int face = 0; face < state.stencil.size(); face++) {
      Stencil s = state.stencil.get(face);
      (face == 0 ? info.front() : info.back())
          .set(
              s.fail().ordinal(),
              s.pass().ordinal(),
              s.depthFail().ordinal(),
              s.compare().ordinal(),
              s.compareMask(),
              s.writeMask(),
              0);
    }
    return info;
  }

  private VkPipelineColorBlendStateCreateInfo colorBlend() {
    VkPipelineColorBlendAttachmentState.Buffer colors =
        VkPipelineColorBlendAttachmentState.calloc(target.colors().size(), stack);
    for (int color = 0; color < colors.capacity(); color++) {
      Blend blend = state.blend(color);
      colors
          .get(color)
          .blendEnable(!blend.equals(Blend.NONE))
          .srcColorBlendFactor(blend.sourceColor().ordinal())
          .dstColorBlendFactor(blend.destinationColor().ordinal())
          .colorBlendOp(blend.colorOp().ordinal())
          .srcAlphaBlendFactor(blend.sourceAlpha().ordinal())
          .dstAlphaBlendFactor(blend.destinationAlpha().ordinal())
          .alphaBlendOp(blend.alphaOp().ordinal())
          .colorWriteMask(state.writtenChannels(color, pipeline));
    }
    return VkPipelineColorBlendStateCreateInfo.calloc(stack).sType$Default().pAttachments(colors);
  }
}
