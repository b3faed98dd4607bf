package dev.vkglue.tests.engine;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_HOST_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_MEMORY_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_MEMORY_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_TRANSFER_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_CLEAR;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_HOST_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_TRANSFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUBPASS_CONTENTS_INLINE;
import static org.lwjgl.vulkan.VK10.vkCmdBeginRenderPass;
import static org.lwjgl.vulkan.VK10.vkCmdClearColorImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImageToBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdEndRenderPass;
import static org.lwjgl.vulkan.VK10.vkCmdPipelineBarrier;
import static org.lwjgl.vulkan.VK10.vkCreateFramebuffer;
import static org.lwjgl.vulkan.VK10.vkCreateImageView;
import static org.lwjgl.vulkan.VK10.vkCreateRenderPass;
import static org.lwjgl.vulkan.VK10.vkDestroyFramebuffer;
import static org.lwjgl.vulkan.VK10.vkDestroyImageView;
import static org.lwjgl.vulkan.VK10.vkDestroyRenderPass;
import static org.lwjgl.vulkan.VK13.vkCmdBeginRendering;
import static org.lwjgl.vulkan.VK13.vkCmdEndRendering;

import dev.vkglue.tests.Picture;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkAttachmentDescription;
import org.lwjgl.vulkan.VkAttachmentReference;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkClearColorValue;
import org.lwjgl.vulkan.VkClearValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkFramebufferCreateInfo;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkImageViewCreateInfo;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkRenderPassBeginInfo;
import org.lwjgl.vulkan.VkRenderPassCreateInfo;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;
import org.lwjgl.vulkan.VkSubpassDescription;

/** A small renderer in raw LWJGL, with its own image and its own pass. */
final class RawEngine {
  static final int SIDE = 8;

  final RawDevice raw;
  final VkCommandBuffer commands;
  final long renderPass;

  private final VkDevice device;
  private final boolean dynamicRendering;
  private final long image;
  private final long view;
  private final long framebuffer;
  private final RawDevice.Mapped pixels;

  RawEngine(RawDevice raw, boolean dynamicRendering) {
    this.raw = raw;
    this.device = raw.device;
    this.commands = raw.commands;
    this.dynamicRendering = dynamicRendering;
    try (MemoryStack stack = stackPush()) {
      image =
          raw.image(SIDE, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT);
      view = createView(stack);
      renderPass = createRenderPass(stack);
      framebuffer = createFramebuffer(stack);
      pixels = raw.buffer(SIDE * SIDE * 4, VK_BUFFER_USAGE_TRANSFER_DST_BIT);
    }
  }

  /** An image of one colour, ready for shaders to read. */
  long filledImage(float red, float green, float blue) {
    long filled = raw.image(SIDE, VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT);
    raw.submit(
        stack -> {
          transition(
              filled, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, stack);
          vkCmdClearColorImage(
              commands,
              filled,
              VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
              VkClearColorValue.calloc(stack).float32(stack.floats(red, green, blue, 1)),
              whole(stack));
          transition(
              filled,
              VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
              VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL,
              stack);
        });
    return filled;
  }

  /** Runs one frame, whose pass is cleared to zeros, and returns its pixels. */
  Picture frame(Runnable insidePass) {
    raw.submit(
        stack -> {
          VkRect2D area = VkRect2D.calloc(stack).extent(extent -> extent.set(SIDE, SIDE));
          transition(
              image, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL, stack);
          if (dynamicRendering) {
            vkCmdBeginRendering(
                commands,
                VkRenderingInfo.calloc(stack)
                    .sType$Default()
                    .renderArea(area)
                    .layerCount(1)
                    .pColorAttachments(
                        VkRenderingAttachmentInfo.calloc(1, stack)
                            .sType$Default()
                            .imageView(view)
                            .imageLayout(VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL)
                            .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR)));
            insidePass.run();
            vkCmdEndRendering(commands);
          } else {
            vkCmdBeginRenderPass(
                commands,
                VkRenderPassBeginInfo.calloc(stack)
                    .sType$Default()
                    .renderPass(renderPass)
                    .framebuffer(framebuffer)
                    .renderArea(area)
                    .pClearValues(VkClearValue.calloc(1, stack)),
                VK_SUBPASS_CONTENTS_INLINE);
            insidePass.run();
            vkCmdEndRenderPass(commands);
          }
          transition(
              image,
              VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL,
              VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
              stack);
          vkCmdCopyImageToBuffer(
              commands,
              image,
              VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
              pixels.buffer(),
              VkBufferImageCopy.calloc(1, stack)
                  .imageSubresource(layers -> layers.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1))
                  .imageExtent(extent -> extent.set(SIDE, SIDE, 1)));
          vkCmdPipelineBarrier(
              commands,
              VK_PIPELINE_STAGE_TRANSFER_BIT,
              VK_PIPELINE_STAGE_HOST_BIT,
              0,
              VkMemoryBarrier.calloc(1, stack)
                  .sType$Default()
                  .srcAccessMask(VK_ACCESS_TRANSFER_WRITE_BIT)
                  .dstAccessMask(VK_ACCESS_HOST_READ_BIT),
              null,
              null);
        });
    return Picture.of(
        ByteBuffer.allocate(SIDE * SIDE * 4).put(0, pixels.bytes(), 0, SIDE * SIDE * 4), SIDE);
  }

  private long createView(MemoryStack stack) {
    VkImageViewCreateInfo info =
        VkImageViewCreateInfo.calloc(stack)
            .sType$Default()
            .image(image)
            .viewType(VK_IMAGE_VIEW_TYPE_2D)
            .format(VK_FORMAT_R8G8B8A8_UNORM)
            .subresourceRange(whole(stack));
    return raw.create(
        out -> vkCreateImageView(device, info, null, out),
        h -> vkDestroyImageView(device, h, null));
  }

  private long createRenderPass(MemoryStack stack) {
    int layout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
    VkRenderPassCreateInfo info =
        VkRenderPassCreateInfo.calloc(stack)
            .sType$Default()
            .pAttachments(
                VkAttachmentDescription.calloc(1, stack)
                    .format(VK_FORMAT_R8G8B8A8_UNORM)
                    .samples(1)
                    .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR)
                    .initialLayout(layout)
                    .finalLayout(layout))
            .pSubpasses(
                VkSubpassDescription.calloc(1, stack)
                    .colorAttachmentCount(1)
                    .pColorAttachments(VkAttachmentReference.calloc(1, stack).layout(layout)));
    return raw.create(
        out -> vkCreateRenderPass(device, info, null, out),
        h -> vkDestroyRenderPass(device, h, null));
  }

  private long createFramebuffer(MemoryStack stack) {
    VkFramebufferCreateInfo info =
        VkFramebufferCreateInfo.calloc(stack)
            .sType$Default()
            .renderPass(renderPass)
            .pAttachments(stack.longs(view))
            .width(SIDE)
            .height(SIDE)
            .layers(1);
    return raw.create(
        out -> vkCreateFramebuffer(device, info, null, out),
        h -> vkDestroyFramebuffer(device, h, null));
  }

  private void transition(long of, int from, int to, MemoryStack stack) {
    vkCmdPipelineBarrier(
        commands,
        VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
        VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
        0,
        null,
        null,
        VkImageMemoryBarrier.calloc(1, stack)
            .sType$Default()
            .image(of)
            .oldLayout(from)
            .newLayout(to)
            .subresourceRange(whole(stack))
            .srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT)
            .dstAccessMask(VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT));
  }

  private static VkImageSubresourceRange whole(MemoryStack stack) {
    return VkImageSubresourceRange.calloc(stack).set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1);
  }
}
