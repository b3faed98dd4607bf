package dev.vkglue.runtime.device;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;

class PipelineCacheTest {
  /** A device whose vendor, number and UUID are all zero. */
  private static final VkPhysicalDeviceProperties DEVICE = VkPhysicalDeviceProperties.create();

  @TempDir Path folder;

  @Test
  void aWholeFileOfThisDeviceGivesItsData() throws IOException {
    assertThat(load(file(data()))).isEqualTo(ByteBuffer.wrap(data()));
  }

  @Test
  void aFileThatIsCutOffOrChangedGivesNothing() throws IOException {
    byte[] whole = file(data());
    for (int i = 0; i < whole.length; i++) {
      assertThat(load(Arrays.copyOf(whole, i))).isNull();
      byte[] changed = whole.clone();
      changed[i]++;
      assertThat(load(changed)).isNull();
    }
  }

  @Test
  void aFileOfAnotherVendorDeviceOrDriverGivesNothing() throws IOException {
    for (int field : new int[] {8, 12, 16, 31}) {
      byte[] foreign = data();
      foreign[field] = 1;
      assertThat(load(file(foreign))).isNull();
    }
  }

  /** Vulkan's header of 32 bytes (length, version, vendor, device, UUID), and 8 of the driver's. */
  private static byte[] data() {
    return ByteBuffer.allocate(40)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(32)
        .putInt(1)
        .putLong(32, 77)
        .array();
  }

  private static byte[] file(byte[] data) {
    CRC32 crc = new CRC32();
    crc.update(data);
    return ByteBuffer.allocate(4 + data.length).putInt((int) crc.getValue()).put(data).array();
  }

  private @Nullable ByteBuffer load(byte[] file) throws IOException {
    return PipelineCache.load(Files.write(folder.resolve("cache"), file), DEVICE);
  }
}
