package dev.vkglue.runtime.resource;

import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import dev.vkglue.runtime.device.Block;
import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.Lifetime;
import dev.vkglue.runtime.device.Ring;
import dev.vkglue.runtime.layout.Layout;
import dev.vkglue.runtime.layout.Layouts;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Creates one device's buffers, textures and targets. What fails half way is closed again.
 *
 * @hidden
 */
public final class Resources {
  private final Device device;
  private final BufferHeap heap;
  private final Transfers transfers;
  private final Samplers samplers;
  private final boolean indicesStandAlone;
  private @Nullable Texture white;
  private @Nullable Span nothing;

  public Resources(Device device) {
    this.device = device;
    this.heap = new BufferHeap(device);
    this.transfers = new Transfers(device);
    this.indicesStandAlone = Lavapipe.isOld(device);
    this.samplers = new Samplers(device);
  }

  public Device device() {
    return device;
  }

  public <T> Buffer<T> buffer(Layout<T> layout, Contents contents) {
    return buffer(layout, contents, false);
  }

  /**
   * A buffer of indices. Old lavapipe ignores their offset in indirect draws, so there they start a
   * block.
   */
  public <T> Buffer<T> indices(Layout<T> layout, Contents contents) {
    return buffer(layout, contents, indicesStandAlone);
  }

  private <T> Buffer<T> buffer(Layout<T> layout, Contents contents, boolean alone) {
    return filled(
        allocate(layout, contents.bytes(), alone),
        buffer -> transfers.fillNew(buffer.span(), contents),
        Buffer::close);
  }

  public <T> Buffer<T> zeroed(Layout<T> layout, int count) {
    return filled(
        allocate(layout, layout.bytes(count), false),
        buffer -> transfers.zero(buffer.span(), true),
        Buffer::close);
  }

  /** A buffer in a batch's streaming memory. */
  public <T> Buffer<T> streamed(Layout<T> layout, Contents contents, Ring ring, Lifetime life) {
    Span span = heap.streamed(contents.bytes(), ring, life);
    transfers.fillNew(span, contents);
    return new Buffer<>(this, layout, span, false);
  }

  /** A texture of pixels or, without any, of zeros; depth starts at 1. */
  public Texture texture(TextureSpec spec, @Nullable ByteBuffer pixels) {
    if (pixels == null && spec.format.isCompressed()) {
      throw new IllegalArgumentException(
          "A texture of "
              + spec.format
              + (spec.renderable
                  ? " cannot be drawn to. Use an uncompressed format."
                  : " cannot be cleared. Create it with its blocks."));
    }
    synchronized (device) {
      DeviceImage image = DeviceImage.create(device, spec);
      return filled(
          new Texture(this, image, spec.shape, true),
          texture -> {
            new ImageTransfers(image, image.all)
                .initialize(device.scheduler().ahead(), pixels == null);
            if (pixels != null) {
              texture.requireCopyable(VK_IMAGE_USAGE_TRANSFER_DST_BIT);
              texture.write(device.scheduler()::ahead, Contents.raw(0, pixels));
            }
          },
          Texture::close);
    }
  }

  public Texture texture(byte[] file, String name, Format format) {
    ImageFile image = ImageFile.decode(file, name, format);
    return texture(
            TextureSpec.of(image.width(), image.height(), image.format()).mipmaps(), image.pixels())
        .named(name);
  }

  /** A texture over an image that something else owns. Closing it destroys only its views. */
  public Texture borrow(TextureSpec spec, long image, int usage, int restingLayout) {
    synchronized (device) {
      return new Texture(
          this, DeviceImage.borrow(device, spec, image, usage, restingLayout), spec.shape, true);
    }
  }

  /** A buffer over memory that something else owns. */
  public <T> Buffer<T> borrow(Layout<T> layout, long handle, long offset, int count) {
    if (handle == VK_NULL_HANDLE || offset < 0) {
      throw new IllegalArgumentException("A buffer needs a VkBuffer, and an offset from 0.");
    }
    Block block = new Block(Lifetime.nextId(), handle, 0, offset + layout.bytes(count), 0, false);
    return new Buffer<>(
        this,
        layout,
        new Span(device.lifetimes().borrowed("buffer"), block, offset, layout.bytes(count)),
        true);
  }

  public TextureTable table(int length, @Nullable Texture fallback) {
    return new TextureTable(device, length, fallback == null ? white() : fallback);
  }

  public RenderTarget target(TargetSpec spec) {
    List<Texture> drawn = new ArrayList<>();
    List<Texture> resolved = new ArrayList<>();
    List<Texture> owned = new ArrayList<>();
    try {
      for (Format format : spec.formats) {
        drawn.add(texture(spec.image(format, spec.samples), null));
        owned.add(drawn.get(drawn.size() - 1));
        if (spec.samples > 1 && !format.hasDepth()) {
          resolved.add(texture(spec.image(format, 1), null));
          owned.add(resolved.get(resolved.size() - 1));
        }
      }
      return new RenderTarget(device, drawn, resolved, spec.multiview, owned);
    } catch (RuntimeException | Error e) {
      owned.forEach(Texture::close);
      throw e;
    }
  }

  public RenderTarget target(List<Texture> drawn, List<Texture> resolved) {
    return new RenderTarget(device, drawn, resolved, false, List.of());
  }

  public long sampler(Sampler sampler, boolean forIntegers) {
    return samplers.handle(sampler, forIntegers);
  }

  /**
   * What stands in for an empty buffer, since a descriptor's range cannot be empty. A shader finds
   * no element in its one byte, which is no other buffer's.
   */
  public Span nothing() {
    synchronized (device) {
      if (nothing == null) {
        nothing = zeroed(Layouts.INT, 1).span().part(0, 1);
        nothing.life().omitFromLeaks();
      }
      return nothing;
    }
  }

  Transfers transfers() {
    return transfers;
  }

  private Texture white() {
    synchronized (device) {
      if (white == null) {
        white =
            texture(TextureSpec.of(1, 1, Format.RGBA8_UNORM), ByteBuffer.allocate(4).putInt(0, -1));
        white.image.life.omitFromLeaks();
      }
      return white;
    }
  }

  private <T> Buffer<T> allocate(Layout<T> layout, long bytes, boolean alone) {
    synchronized (device) {
      return new Buffer<>(this, layout, heap.allocate(bytes, alone), true);
    }
  }

  private static <R> R filled(R resource, Consumer<R> fill, Consumer<R> close) {
    try {
      fill.accept(resource);
      return resource;
    } catch (RuntimeException | Error e) {
      close.accept(resource);
      throw e;
    }
  }
}
