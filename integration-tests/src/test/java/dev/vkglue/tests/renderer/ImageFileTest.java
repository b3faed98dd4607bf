package dev.vkglue.tests.renderer;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.tests.Picture.RED;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.Sampler;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.tests.Picture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImageFileTest extends ProbeTest {
  @Test
  void aPngLoadsWithMipmapsFromAnyPathAndSavesAgain(@TempDir Path folder) throws IOException {
    // A path from a URI keeps its bytes, whatever the locale can encode.
    Path file = Path.of(folder.toUri().resolve("cr%C3%A8me%20br%C3%BBl%C3%A9e.png"));
    Texture texture = gpu.texture(Files.write(file, encoded("png")));
    assertThat(texture.levels()).isEqualTo(6);
    expectBands(Picture.of(texture), RED, 0xFFBCBCBC);
    expectColor(lookUp(flat(), texture, 0.75, 0.5, 0, 0), 0xFF808080);
    expectColor(lookUp(flat(), gpu.texture(file, COLOR), 0.75, 0.5, 0, 0), 0xFFBCBCBC);
    Files.delete(file);
    texture.savePng(file);
    expectBands(Picture.of(Files.move(file, folder.resolve("saved.png"))), RED, 0xFFBCBCBC);
  }

  @Test
  void aJpegLoadsAlsoWithBytesBehindItsEnd() throws IOException {
    byte[] jpeg = encoded("jpeg");
    for (byte[] file : List.of(jpeg, Arrays.copyOf(jpeg, jpeg.length + 300))) {
      Picture picture = Picture.of(gpu.texture(file, COLOR));
      picture.expect(4, 8, RED, 4);
      picture.expect(28, 8, 0xFFBCBCBC, 4);
    }
  }

  @Test
  void anHdrFileKeepsValuesAboveOne() {
    for (byte[] file : List.of(hdr(true), hdr(false))) {
      Texture texture = gpu.texture(file, Format.RGBA8_SRGB);
      for (int row = 0; row < 8; row++) {
        assertThat(lookUp(flat(), texture.with(Sampler.NEAREST), 0.5, (row + 0.5) / 8, 0, 0))
            .isEqualTo(new Vector4f(8, 4, 2, 1));
      }
    }
  }

  @Test
  void aFileThatIsCutOffAnywhereIsRefused() throws IOException {
    for (byte[] file : List.of(encoded("png"), encoded("jpeg"), hdr(true), hdr(false))) {
      for (int length = 0; length < file.length; length++) {
        byte[] part = Arrays.copyOf(file, length);
        assertThat(
                assertThrows(
                    IllegalArgumentException.class,
                    () -> gpu.texture(part, COLOR),
                    length + " of " + file.length))
            .hasMessageThat()
            .contains("not a whole");
      }
    }
  }

  @Test
  void aFileThatIsMissingOrNoImageIsNamed(@TempDir Path folder) throws IOException {
    refused(
        UncheckedIOException.class, "absent.png", () -> gpu.texture(folder.resolve("absent.png")));
    Path text = Files.writeString(folder.resolve("text.png"), "no image");
    refused("text.png", () -> gpu.texture(text));
  }

  /** Red on the left and grey on the right, as the JDK encodes it. */
  private static byte[] encoded(String format) throws IOException {
    BufferedImage image = new BufferedImage(32, 16, BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < 32 * 16; i++) {
      image.setRGB(i % 32, i / 32, i % 32 < 16 ? RED : 0xFFBCBCBC);
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(image, format, bytes);
    return bytes.toByteArray();
  }

  /** A Radiance file of (8, 4, 2): mantissas of 128, 64 and 32, times 2^(132 - 136). */
  private static byte[] hdr(boolean runs) {
    String row = runs ? "\2\2\0\10\210\200\210\100\210\40\210\204" : "\200\100\40\204".repeat(8);
    return ("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 8 +X 8\n" + row.repeat(8))
        .getBytes(StandardCharsets.ISO_8859_1);
  }
}
