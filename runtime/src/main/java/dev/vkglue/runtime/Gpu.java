package dev.vkglue.runtime;

import static java.util.Objects.requireNonNull;

import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Recordings;
import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.GpuOptions;
import dev.vkglue.runtime.layout.Layout;
import dev.vkglue.runtime.pipeline.Pipelines;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Contents;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.runtime.resource.Resources;
import dev.vkglue.runtime.resource.TargetSpec;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.resource.TextureSpec;
import dev.vkglue.runtime.resource.TextureTable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;
import org.lwjgl.vulkan.VkQueue;

/**
 * A Vulkan device, and the maker of all that lives on it. Any thread may call it. Closing it frees
 * whatever is still open, and so does the JVM's exit.
 */
public final class Gpu implements AutoCloseable {
  private final Device device;
  private final Resources resources;
  private final Recordings recordings;
  private final Pipelines pipelines;
  private final Engine engine;

  private Gpu(Device device) {
    this.device = device;
    this.resources = new Resources(device);
    this.recordings = new Recordings(resources);
    this.pipelines = new Pipelines(resources);
    this.engine = new Engine(resources, recordings);
  }

  /**
   * Opens the best device: a discrete GPU first, a software one last. {@code VKGLUE_DEVICE} chooses
   * by a part of the name, and {@code VKGLUE_VALIDATION=1} turns validation on.
   *
   * @throws dev.vkglue.runtime.device.UnsupportedException if there is no loader, no driver or no
   *     suitable device
   */
  public static Gpu create() {
    return create(new GpuOptions());
  }

  /** Opens a device, with options. */
  public static Gpu create(GpuOptions options) {
    return new Gpu(new Device(options));
  }

  /**
   * Works on an engine's device. The engine keeps its instance and device, closes this before it
   * destroys them, and does not use the queue while another thread calls vkglue.
   *
   * @param enabledFeatures the Vulkan names of the features that the engine enabled, among them
   *     {@code synchronization2} and {@code timelineSemaphore}
   */
  public static Gpu adopt(VkQueue queue, int queueFamily, String... enabledFeatures) {
    return new Gpu(
        new Device(queue, queueFamily, Set.copyOf(List.of(enabledFeatures)), new GpuOptions()));
  }

  /** What an existing engine needs: its own command buffers, buffers and images as vkglue's. */
  public Engine engine() {
    return engine;
  }

  /** The name of the device. */
  public String name() {
    return device.name();
  }

  /**
   * Whether a feature, by its Vulkan name, is on. Each that vkglue can use is, where the device has
   * it.
   */
  public boolean supports(String feature) {
    return device.has(GpuOptions.knownFeature(feature));
  }

  /** The device's limits. */
  public VkPhysicalDeviceLimits limits() {
    return device.limits();
  }

  /** A buffer of values. */
  public <T> Buffer<T> buffer(Layout<T> layout, List<? extends T> values) {
    return resources.buffer(layout, Contents.of(layout, values));
  }

  /** A zeroed buffer of {@code count} values, or of one open-ended value with a tail that long. */
  public <T> Buffer<T> buffer(Layout<T> layout, int count) {
    return resources.zeroed(layout, count);
  }

  /** A buffer of bytes that already have the layout, from their position to their limit. */
  public <T> Buffer<T> buffer(Layout<T> layout, ByteBuffer bytes) {
    return resources.buffer(layout, Contents.of(layout, bytes));
  }

  /** A buffer of 32-bit words that already have the layout. */
  public <T> Buffer<T> buffer(Layout<T> layout, int[] words) {
    return resources.buffer(layout, Contents.of(layout, words));
  }

  /**
   * A buffer of values that are made of floats alone. Give each value's floats in order, a matrix's
   * by columns; padding and encodings are applied for you.
   */
  public <T> Buffer<T> buffer(Layout<T> layout, float[] floats) {
    return buffer(layout, FloatBuffer.wrap(floats));
  }

  /** As {@link #buffer(Layout, float[])}, from the position to the limit. */
  public <T> Buffer<T> buffer(Layout<T> layout, FloatBuffer floats) {
    return resources.buffer(layout, Contents.of(layout, floats));
  }

  /** Indices, stored in 16 bits if they all fit. */
  public IndexBuffer indices(int... indices) {
    return IndexBuffer.of(indices, resources::indices);
  }

  /** Packed indices of 16 or 32 bits, from the position to the limit. */
  public IndexBuffer indices(ByteBuffer bytes, int bits) {
    return IndexBuffer.of(bytes, bits, resources::indices);
  }

  /** A texture of zeros; depth starts at 1. */
  public Texture texture(TextureSpec spec) {
    return resources.texture(spec, null);
  }

  /** A texture of pixels, given as for {@link Texture#write(ByteBuffer)}. */
  public Texture texture(TextureSpec spec, ByteBuffer pixels) {
    return resources.texture(spec, requireNonNull(pixels, "pixels"));
  }

  /** A mipmapped texture of the colours in a PNG, JPEG or HDR file. */
  public Texture texture(Path file) {
    return texture(file, Format.RGBA8_SRGB);
  }

  /**
   * As {@link #texture(Path)}; {@code RGBA8_UNORM} is for data such as normals. HDR gives {@code
   * RGBA16_FLOAT} either way.
   */
  public Texture texture(Path file, Format format) {
    try {
      return resources.texture(Files.readAllBytes(file), file.toString(), format);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + file.toAbsolutePath() + ": " + e, e);
    }
  }

  /** As {@link #texture(Path, Format)}, from the bytes of such a file. */
  public Texture texture(byte[] file, Format format) {
    return resources.texture(file, "The image", format);
  }

  /** A table whose empty entries are white. */
  public TextureTable textureTable(int length) {
    return resources.table(length, null);
  }

  /** A table whose empty entries hold a texture of your own. */
  public TextureTable textureTable(int length, Texture fallback) {
    return resources.table(length, requireNonNull(fallback, "fallback"));
  }

  /**
   * A target with an image of each format: colours by fragment output, and at most one of depth.
   */
  public RenderTarget renderTarget(int width, int height, Format... formats) {
    return renderTarget(TargetSpec.of(width, height, formats));
  }

  /** A target with samples or layers. */
  public RenderTarget renderTarget(TargetSpec spec) {
    return resources.target(spec);
  }

  /**
   * A target over textures that exist, such as one level of a texture or another target's depth.
   */
  public RenderTarget renderTarget(Texture... images) {
    return resources.target(
        Arrays.stream(images).map(image -> requireNonNull(image, "image")).toList(), List.of());
  }

  /** Opens commands on this thread. They are submitted when they close. */
  public Commands commands() {
    return recordings.current().open();
  }

  /** Waits for all work that has been submitted. */
  public void awaitIdle() {
    device.scheduler().awaitIdle();
  }

  /** With validation on, each resource that is open, and where it was made. */
  public List<String> openResources() {
    return device.lifetimes().stillOpen();
  }

  /** The {@code VkDevice}, which also gives the physical device and the instance. */
  public VkDevice handle() {
    device.requireOpen();
    return device.handle();
  }

  /** The family of the queue that all commands go to. */
  public int queueFamily() {
    return device.mainFamily();
  }

  /**
   * The {@code VkQueue} that all commands go to. Do not use it while another thread calls vkglue.
   */
  public VkQueue queue() {
    device.requireOpen();
    return device.queue(queueFamily());
  }

  /** The {@code VmaAllocator}. */
  public long allocator() {
    device.requireOpen();
    return device.memory().allocator();
  }

  /**
   * @hidden
   */
  public Pipelines pipelines() {
    return pipelines;
  }

  /**
   * @hidden
   */
  public Resources resources() {
    return resources;
  }

  /**
   * @hidden
   */
  public Recordings recordings() {
    return recordings;
  }

  /** Waits for the work that was submitted, and frees everything. */
  @Override
  public void close() {
    device.close();
  }
}
