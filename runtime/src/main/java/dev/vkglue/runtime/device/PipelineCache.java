package dev.vkglue.runtime.device;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineCache;
import static org.lwjgl.vulkan.VK10.vkDestroyPipelineCache;
import static org.lwjgl.vulkan.VK10.vkGetPipelineCacheData;

import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPipelineCacheCreateInfo;
import org.lwjgl.vulkan.VkPipelineCacheHeaderVersionOne;

/**
 * The pipeline cache, and its file: a CRC-32 and then the driver's data. Drivers have crashed on
 * damaged data, so they get only what is whole and their own.
 */
final class PipelineCache implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger("dev.vkglue");

  private final VkDevice device;
  private final @Nullable Path file;
  private final long handle;

  PipelineCache(VkDevice device, VkPhysicalDeviceProperties properties, @Nullable Path file) {
    this.device = device;
    this.file = file;
    ByteBuffer data = file == null ? null : load(file, properties);
    this.handle =
        Handles.create(
            "vkCreatePipelineCache",
            (stack, out) ->
                vkCreatePipelineCache(
                    device,
                    VkPipelineCacheCreateInfo.calloc(stack).sType$Default().pInitialData(data),
                    null,
                    out));
    Reference.reachabilityFence(data);
  }

  long handle() {
    return handle;
  }

  static @Nullable ByteBuffer load(Path file, VkPhysicalDeviceProperties properties) {
    byte[] stored;
    try {
      stored = Files.readAllBytes(file);
    } catch (IOException e) {
      return null;
    }
    int size = stored.length - Integer.BYTES;
    if (size < VkPipelineCacheHeaderVersionOne.SIZEOF) {
      return null;
    }
    ByteBuffer data = BufferUtils.createByteBuffer(size).put(0, stored, Integer.BYTES, size);
    VkPipelineCacheHeaderVersionOne header = new VkPipelineCacheHeaderVersionOne(data);
    boolean usable =
        ByteBuffer.wrap(stored).getInt() == checksum(data)
            && header.vendorID() == properties.vendorID()
            && header.deviceID() == properties.deviceID()
            && header.pipelineCacheUUID().equals(properties.pipelineCacheUUID());
    return usable ? data : null;
  }

  private void save(Path to) throws IOException {
    PointerBuffer size = BufferUtils.createPointerBuffer(1);
    VulkanException.check(
        vkGetPipelineCacheData(device, handle, size, null), "vkGetPipelineCacheData");
    ByteBuffer data = BufferUtils.createByteBuffer((int) size.get(0));
    VulkanException.check(
        vkGetPipelineCacheData(device, handle, size, data), "vkGetPipelineCacheData");
    data.limit((int) size.get(0));
    Path temporary =
        Files.createTempFile(
            Files.createDirectories(requireNonNull(to.getParent())), "pipelines", ".tmp");
    try {
      byte[] stored = new byte[Integer.BYTES + data.remaining()];
      ByteBuffer.wrap(stored).putInt(checksum(data)).put(data);
      Files.move(Files.write(temporary, stored), to, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private static int checksum(ByteBuffer data) {
    CRC32 crc = new CRC32();
    crc.update(data.duplicate());
    return (int) crc.getValue();
  }

  @Override
  public void close() {
    try {
      if (file != null) {
        save(file);
      }
    } catch (IOException | VulkanException e) {
      LOG.log(System.Logger.Level.WARNING, "The pipeline cache was not saved to {0}: {1}", file, e);
    } finally {
      vkDestroyPipelineCache(device, handle, null);
    }
  }
}
