package dev.vkglue.runtime.resource;

import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_CLEAR;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_LOAD;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_STORE_OP_STORE;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;
import static org.lwjgl.vulkan.VK12.VK_RESOLVE_MODE_AVERAGE_BIT;
import static org.lwjgl.vulkan.VK12.VK_RESOLVE_MODE_SAMPLE_ZERO_BIT;
import static org.lwjgl.vulkan.VK13.vkCmdBeginRendering;
import static org.lwjgl.vulkan.VK13.vkCmdEndRendering;

import dev.vkglue.annotations.ImageShape;
import dev.vkglue.annotations.Texel;
import dev.vkglue.runtime.device.Batch;
import dev.vkglue.runtime.device.Device;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkClearDepthStencilValue;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;

/**
 * Begins and ends rendering to a target, with the layout changes around it. Its structs are filled
 * once, so a pass leaves no garbage.
 *
 * @hidden
 */
public final class Attachments {
  private final List<Texture> all;
  private final List<Format> colorFormats;
  private final VkRenderingAttachmentInfo.Buffer colorInfos;
  private final VkRenderingAttachmentInfo depthInfo =
      VkRenderingAttachmentInfo.create().sType$Default();
  private final VkRenderingInfo info = VkRenderingInfo.create().sType$Default();

  Attachments(
      TargetFormat format,
      List<Texture> colors,
      List<Texture> resolved,
      @Nullable Texture depth,
      List<Texture> all) {
    this.all = all;
    this.colorFormats = format.colors();
    this.colorInfos = VkRenderingAttachmentInfo.create(colors.size());
    for (int i = 0; i < colors.size(); i++) {
      VkRenderingAttachmentInfo color = describe(colorInfos.get(i).sType$Default(), colors.get(i));
      if (!resolved.isEmpty()) {
        color
            .resolveMode(
                colorFormats.get(i).texel() == Texel.FLOAT
                    ? VK_RESOLVE_MODE_AVERAGE_BIT
                    : VK_RESOLVE_MODE_SAMPLE_ZERO_BIT)
            .resolveImageView(view(resolved.get(i)))
            .resolveImageLayout(VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
      }
    }
    info.layerCount(all.get(0).layers()).viewMask(format.viewMask()).pColorAttachments(colorInfos);
    info.renderArea().extent().set(all.get(0).width(), all.get(0).height());
    if (depth != null) {
      info.pDepthAttachment(describe(depthInfo, depth))
          .pStencilAttachment(depth.format().hasStencil() ? depthInfo : null);
    }
  }

  /** Refuses a target that is closed or another device's. */
  public void require(Device device) {
    for (int i = 0; i < all.size(); i++) {
      all.get(i).image.life.require(device, "The target's image");
    }
  }

  public boolean drawsTo(Texture texture) {
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i).overlaps(texture)) {
        return true;
      }
    }
    return false;
  }

  /** Several threads may draw to one target, and they share the structs. */
  public synchronized void begin(Batch batch, Clear clear) {
    // What the pass will read is not known yet, so it waits for all that came before.
    batch.barriers().useEverything().step();
    for (int i = 0; i < all.size(); i++) {
      Texture texture = all.get(i);
      boolean cleared = texture.format().hasDepth() ? clear.clearsDepth() : clear.clearsColor();
      texture.image.transition(
          batch,
          texture.range,
          cleared ? VK_IMAGE_LAYOUT_UNDEFINED : texture.image.restingLayout,
          layout(texture));
    }
    for (int i = 0; i < colorFormats.size(); i++) {
      long color = colorInfos.address(i);
      VkRenderingAttachmentInfo.nloadOp(color, load(clear.clearsColor()));
      long value = color + VkRenderingAttachmentInfo.CLEARVALUE;
      Texel texel = colorFormats.get(i).texel();
      putChannel(value, 0, clear.red(), texel);
      putChannel(value, 1, clear.green(), texel);
      putChannel(value, 2, clear.blue(), texel);
      putChannel(value, 3, clear.alpha(), texel);
    }
    long value =
        depthInfo.loadOp(load(clear.clearsDepth())).address()
            + VkRenderingAttachmentInfo.CLEARVALUE;
    VkClearDepthStencilValue.ndepth(value, clear.depth());
    VkClearDepthStencilValue.nstencil(value, clear.stencil());
    vkCmdBeginRendering(batch.commands(), info);
  }

  public void end(Batch batch) {
    vkCmdEndRendering(batch.commands());
    for (int i = 0; i < all.size(); i++) {
      Texture texture = all.get(i);
      texture.image.transition(batch, texture.range, layout(texture), texture.image.restingLayout);
    }
  }

  private static void putChannel(long color, int channel, float value, Texel texel) {
    memPutInt(
        color + (long) channel * Integer.BYTES,
        texel == Texel.FLOAT ? Float.floatToRawIntBits(value) : (int) (long) value);
  }

  private static int load(boolean clears) {
    return clears ? VK_ATTACHMENT_LOAD_OP_CLEAR : VK_ATTACHMENT_LOAD_OP_LOAD;
  }

  private static VkRenderingAttachmentInfo describe(
      VkRenderingAttachmentInfo attachment, Texture texture) {
    return attachment
        .imageView(view(texture))
        .imageLayout(layout(texture))
        .storeOp(VK_ATTACHMENT_STORE_OP_STORE);
  }

  private static long view(Texture texture) {
    return texture
        .image
        .view(
            texture.range,
            texture.layers() > 1 ? ImageShape.ARRAY : ImageShape.FLAT,
            texture.format().aspects())
        .handle();
  }

  private static int layout(Texture texture) {
    return texture.format().hasDepth()
        ? VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL
        : VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
  }
}
