package dev.vkglue.runtime.resource;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_IMAGE;

import dev.vkglue.annotations.ImageShape;
import dev.vkglue.annotations.Texel;
import dev.vkglue.runtime.device.Batch;
import dev.vkglue.runtime.device.Lifetime;
import dev.vkglue.runtime.device.Pending;
import dev.vkglue.runtime.device.UnsupportedException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An image, or some of its levels and layers, with the sampler that shaders read it through. Pixels
 * are tightly packed rows, top row first, one layer after another. Writes and reads are ordered
 * like commands. A view lasts as long as the texture that it came from, and closing it does
 * nothing.
 */
public final class Texture implements AutoCloseable {
  private record Variant(Subresources range, ImageShape shape, Sampler sampler) {}

  final DeviceImage image;
  final Subresources range;
  final ImageShape shape;

  private final Resources resources;
  private final ImageTransfers transfers;
  private final Sampler sampler;
  private final boolean owner;
  private final Map<Variant, Texture> family;
  private final Map<Sampler, Texture> bySampler = new ConcurrentHashMap<>();
  private @Nullable TextureView view;

  Texture(Resources resources, DeviceImage image, ImageShape shape, boolean owner) {
    this(
        resources,
        image,
        new Variant(image.all, shape, defaultSampler(image)),
        owner,
        new ConcurrentHashMap<>());
  }

  private Texture(
      Resources resources,
      DeviceImage image,
      Variant variant,
      boolean owner,
      Map<Variant, Texture> family) {
    this.resources = resources;
    this.image = image;
    this.range = variant.range();
    this.shape = variant.shape();
    this.sampler = variant.sampler();
    this.transfers = new ImageTransfers(image, range);
    this.owner = owner;
    this.family = family;
  }

  /** Texels across its first level. */
  public int width() {
    return transfers.side(image.width, 0);
  }

  /** Texels down its first level. */
  public int height() {
    return transfers.side(image.height, 0);
  }

  /** Texels through the first level of a 3D texture; else 1. */
  public int depth() {
    return transfers.side(image.depth, 0);
  }

  /** Its layers; a cube has six. */
  public int layers() {
    return range.layers();
  }

  /** Its mipmap levels. */
  public int levels() {
    return range.levels();
  }

  /** Its format. */
  public Format format() {
    return image.format;
  }

  /** Its sampler: at first linear if the format allows, and repeating unless it is renderable. */
  public Sampler sampler() {
    return sampler;
  }

  /** A view with another sampler. */
  public Texture with(Sampler other) {
    Texture known = bySampler.get(requireNonNull(other, "sampler"));
    if (known != null) {
      return known;
    }
    if (other.compare() != null && !image.format.hasDepth()) {
      throw new IllegalArgumentException(
          "A sampler that compares needs a depth format, not " + image.format + ".");
    }
    if (other.compare() == null && (other.linear() || other.linearMipmaps()) && !canFilter(image)) {
      throw new UnsupportedException(
          "%s cannot blend the texels of %s. Use Sampler.NEAREST."
              .formatted(image.device.name(), image.format));
    }
    return bySampler.computeIfAbsent(other, s -> variant(new Variant(range, shape, s)));
  }

  /** A view of one level. */
  public Texture level(int index) {
    return variant(new Variant(range.level(within(index, levels(), "level")), shape, sampler));
  }

  /** A 2D view of one layer, or of a cube's face. */
  public Texture layer(int index) {
    return variant(
        new Variant(
            range.layer(within(index, layers(), "layer")),
            shape == ImageShape.VOLUME ? shape : ImageShape.FLAT,
            sampler));
  }

  /**
   * Overwrites it. The bytes, from their position to their limit, are every level in turn, or the
   * first alone, from which the others are then made.
   */
  public void write(ByteBuffer pixels) {
    requireCopyable(VK_IMAGE_USAGE_TRANSFER_DST_BIT);
    write(image.device.scheduler()::inOrder, Contents.raw(0, pixels));
  }

  /** Overwrites a rectangle of its first level, in each layer. */
  public void write(int x, int y, int width, int height, ByteBuffer pixels) {
    requireCopyable(VK_IMAGE_USAGE_TRANSFER_DST_BIT);
    if (x < 0 || y < 0 || width < 0 || height < 0 || x > width() - width || y > height() - height) {
      throw new IndexOutOfBoundsException(
          "%d by %d texels at (%d, %d) do not lie within %s.".formatted(width, height, x, y, this));
    }
    if ((x | y | (x + width == width() ? 0 : width) | (y + height == height() ? 0 : height))
            % image.format.blockSide()
        != 0) {
      throw new IllegalArgumentException(
          image.format + " is written in whole blocks. Use multiples of 4.");
    }
    ImageTransfers.Area area = new ImageTransfers.Area(0, x, y, width, height);
    if (pixels.remaining() != transfers.bytes(area)) {
      throw new IllegalArgumentException(
          "%d by %d texels of %s take %d bytes, not %d."
              .formatted(width, height, this, transfers.bytes(area), pixels.remaining()));
    }
    if (pixels.hasRemaining()) {
      whileOpen(
          () ->
              transfers.write(image.device.scheduler()::inOrder, area, Contents.raw(0, pixels), 0));
    }
  }

  /** Makes each further level from the first. */
  public void generateMipmaps() {
    requireCopyable(VK_IMAGE_USAGE_TRANSFER_DST_BIT);
    whileOpen(() -> transfers.downsample(image.device.scheduler().inOrder()));
  }

  /** Waits for the work that writes it, and returns the pixels of its first level. */
  public ByteBuffer read() {
    return readLater().get();
  }

  /**
   * The pixels of its first level as they are at this point of the work, without waiting for them.
   */
  public Pending<ByteBuffer> readLater() {
    requireCopyable(VK_IMAGE_USAGE_TRANSFER_SRC_BIT);
    return resources
        .transfers()
        .read(
            transfers.bytes(transfers.whole(0)),
            Function.identity(),
            (batch, to) -> whileOpen(() -> transfers.read(batch, to)));
  }

  /** Saves its first level as a PNG file, with further layers below the first. */
  public void savePng(Path file) {
    ImageFile.savePng(this, file);
  }

  /** Gives its image the name that debuggers and validation show. */
  public Texture named(String name) {
    whileOpen(() -> image.device.name(VK_OBJECT_TYPE_IMAGE, image.handle, name));
    return this;
  }

  /** The {@code VkImage}. Outside a pass it has the layout of {@link #imageLayout}. */
  public long handle() {
    image.life.requireOpen();
    return image.handle;
  }

  /** The {@code VkImageView}. */
  public long viewHandle() {
    image.life.requireOpen();
    return view().handle();
  }

  /** The {@code VkSampler} of its sampler. */
  public long samplerHandle() {
    return view().sampler();
  }

  /** The {@code VkImageLayout} that it rests in. */
  public int imageLayout() {
    return image.restingLayout;
  }

  /**
   * @hidden
   */
  public TextureView view() {
    TextureView known = view;
    return known != null ? known : createView();
  }

  /**
   * @hidden
   */
  public Lifetime life() {
    return image.life;
  }

  private TextureView createView() {
    DeviceImage.View made = image.view(range, shape, image.format.readAspect());
    view =
        new TextureView(
            image.life,
            made.id(),
            made.handle(),
            resources.sampler(sampler, image.format.texel() != Texel.FLOAT),
            image.restingLayout,
            shape,
            image.format,
            image.samples > 1,
            sampler.compare() != null,
            image.usage,
            levels());
    return view;
  }

  /** Frees it, once the work that is already recorded is done. */
  @Override
  public void close() {
    if (owner) {
      image.life.close();
    }
  }

  @Override
  public String toString() {
    return "a %s texture of %s, %d by %d".formatted(shape, image.format, width(), height());
  }

  /**
   * Returns whether the bytes are every level's; refuses them unless they are that or the first's.
   */
  private boolean holdsAllLevels(long bytes) {
    long first = transfers.bytes(transfers.whole(0));
    long all =
        IntStream.range(0, levels())
            .mapToLong(level -> transfers.bytes(transfers.whole(level)))
            .sum();
    if (bytes != first && bytes != all) {
      throw new IllegalArgumentException(
          "%d bytes do not fill %s. It takes %d%s."
              .formatted(
                  bytes, this, first, all == first ? "" : ", or " + all + " with every level"));
    }
    return bytes == all;
  }

  void write(Supplier<Batch> batches, Contents bytes) {
    boolean everyLevel = holdsAllLevels(bytes.bytes());
    whileOpen(
        () -> {
          long done = 0;
          for (int level = 0; level < (everyLevel ? levels() : 1); level++) {
            transfers.write(batches, transfers.whole(level), bytes, done);
            done += transfers.bytes(transfers.whole(level));
          }
          if (!everyLevel) {
            transfers.downsample(batches.get());
          }
        });
  }

  /** Runs an action, during which no other thread can close the image. */
  private void whileOpen(Runnable action) {
    synchronized (image.device) {
      image.life.requireOpen();
      action.run();
    }
  }

  /** Whether both stand for some of the same texels. */
  boolean overlaps(Texture other) {
    return image.equals(other.image) && range.overlaps(other.range);
  }

  /** The same texels, whose closing does nothing. */
  Texture borrowed() {
    return variant(new Variant(range, shape, sampler));
  }

  private Texture variant(Variant variant) {
    image.life.requireOpen();
    return family.computeIfAbsent(variant, v -> new Texture(resources, image, v, false, family));
  }

  void requireCopyable(int usage) {
    image.life.requireOpen();
    if (image.samples > 1 || !image.hasUsage(usage)) {
      throw new IllegalStateException(
          image.samples > 1
              ? "A multisampled texture cannot be copied. Use the target's color(), which is resolved."
              : "This window's images cannot be copied. Render to a target.");
    }
  }

  private int within(int index, int count, String what) {
    if (index < 0 || index >= count) {
      throw new IndexOutOfBoundsException(
          "There is no %s %d of %s, which has %d.".formatted(what, index, this, count));
    }
    return index;
  }

  private static boolean canFilter(DeviceImage image) {
    return (image.formatFeatures & VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT) != 0;
  }

  private static Sampler defaultSampler(DeviceImage image) {
    Sampler filter =
        canFilter(image) && !image.format.hasDepth() ? Sampler.LINEAR : Sampler.NEAREST;
    return image.hasUsage(
            VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT)
        ? filter.wrap(Wrap.CLAMP)
        : filter;
  }
}
