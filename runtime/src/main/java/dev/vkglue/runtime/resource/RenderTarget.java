package dev.vkglue.runtime.resource;

import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;

import dev.vkglue.runtime.device.Device;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;

/** Images to draw to, which later passes can read as textures. */
public final class RenderTarget implements Target, AutoCloseable {
  private final Device device;
  private final List<Texture> colors;
  private final List<Texture> resolved;
  private final @Nullable Texture depth;
  private final List<Texture> owned;
  private final TargetFormat format;
  private final List<Texture> all = new ArrayList<>();
  private final Attachments attachments;
  private final Map<Integer, RenderTarget> byLayer = new ConcurrentHashMap<>();

  /**
   * A target over textures.
   *
   * @param drawn the colours and the depth that are drawn to
   * @param resolved for each colour, where its samples are averaged to; or none
   * @param owned what closes with it
   */
  RenderTarget(
      Device device,
      List<Texture> drawn,
      List<Texture> resolved,
      boolean multiview,
      List<Texture> owned) {
    this.device = device;
    this.owned = owned;
    this.resolved = resolved.stream().map(Texture::borrowed).toList();
    this.colors =
        drawn.stream()
            .filter(texture -> !texture.format().hasDepth())
            .map(Texture::borrowed)
            .toList();
    this.depth =
        drawn.stream()
            .filter(texture -> texture.format().hasDepth())
            .map(Texture::borrowed)
            .findFirst()
            .orElse(null);
    all.addAll(drawn);
    all.addAll(resolved);
    requireFit(drawn, multiview);
    this.format =
        new TargetFormat(
            colors.stream().map(Texture::format).toList(),
            depth == null ? null : depth.format(),
            drawn.get(0).image.samples,
            multiview ? layers() : 0);
    format.requireSupport(device, "This target");
    this.attachments = new Attachments(format, colors, this.resolved, depth, all);
  }

  @Override
  public TargetFormat format() {
    return format;
  }

  @Override
  public int width() {
    return all.get(0).width();
  }

  @Override
  public int height() {
    return all.get(0).height();
  }

  /** Its layers. */
  public int layers() {
    return all.get(0).layers();
  }

  /** The image of a fragment output, resolved if the target is multisampled. */
  public Texture color(int index) {
    return resolved.isEmpty()
        ? samples(index)
        : resolved.get(Objects.checkIndex(index, resolved.size()));
  }

  /** The image of a fragment output as it is drawn to, with all its samples. */
  public Texture samples(int index) {
    if (index < 0 || index >= colors.size()) {
      throw new IndexOutOfBoundsException(
          "There is no colour " + index + " in a target that has " + colors.size() + ".");
    }
    return colors.get(index);
  }

  /** The depth image, with all its samples. */
  public Texture depth() {
    if (depth == null) {
      throw new IllegalStateException(
          "This target has no depth. Create it with a depth format, such as D32_FLOAT.");
    }
    return depth;
  }

  /** A target of one layer, or of a cube's face. It lasts as long as this one. */
  public RenderTarget layer(int index) {
    return byLayer.computeIfAbsent(
        index,
        i ->
            new RenderTarget(
                device,
                Stream.concat(colors.stream(), Stream.ofNullable(depth))
                    .map(t -> t.layer(i))
                    .toList(),
                resolved.stream().map(t -> t.layer(i)).toList(),
                false,
                List.of()));
  }

  /**
   * @hidden
   */
  public Attachments attachments() {
    return attachments;
  }

  /** Frees the images that it created, once the work that is already recorded is done. */
  @Override
  public void close() {
    owned.forEach(Texture::close);
  }

  private void requireFit(List<Texture> drawn, boolean multiview) {
    if (drawn.isEmpty() || drawn.size() > colors.size() + 1) {
      throw new IllegalArgumentException(
          "A target has at least one image, and at most one of depth.");
    }
    Texture first = drawn.get(0);
    for (Texture texture : drawn) {
      texture.image.life.require(device, "A target's image");
      if (!texture.image.hasUsage(
              VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT)
          || texture.levels() > 1) {
        throw new IllegalArgumentException(
            "A target cannot draw to "
                + texture
                + ". Create it as renderable(), and pass one level() of it.");
      }
      if (texture.width() != first.width()
          || texture.height() != first.height()
          || texture.layers() != first.layers()
          || texture.image.samples != first.image.samples) {
        throw new IllegalArgumentException(
            "A target's images agree in size, layers and samples, unlike "
                + first
                + " and "
                + texture
                + ".");
      }
      if (drawn.stream().filter(texture::overlaps).count() > 1) {
        throw new IllegalArgumentException("A target cannot hold " + texture + " twice.");
      }
    }
    device.require("dynamicRendering", "a RenderTarget");
    VkPhysicalDeviceLimits limits = device.limits();
    device.requireWithin(
        first.width(),
        limits.maxFramebufferWidth(),
        "maxFramebufferWidth",
        "This target",
        "Make it smaller");
    device.requireWithin(
        first.height(),
        limits.maxFramebufferHeight(),
        "maxFramebufferHeight",
        "This target",
        "Make it smaller");
    device.requireWithin(
        first.layers(),
        limits.maxFramebufferLayers(),
        "maxFramebufferLayers",
        "This target",
        "Use fewer layers");
    if (!resolved.isEmpty() && resolved.get(0).range.firstLayer() > 0) {
      Lavapipe.refuseIfOld(
          device, "cannot resolve a single layer of a multisampled target", "Use one sample");
    }
    if (multiview) {

      Lavapipe.refuseIfOld(
          device,
          "draws rectangles to the first view alone, so it has no sound multiview",
          "Draw to each layer() in turn");
    }
  }
}
