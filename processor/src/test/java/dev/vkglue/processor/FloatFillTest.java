package dev.vkglue.processor;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.lwjgl.system.MemoryUtil.memAddress;

import dev.vkglue.runtime.layout.Layout;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.resource.Contents;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class FloatFillTest {
  private static final Compiled COMPILED =
      Javac.compile(
              """
              @VertexLayout record Plain(Vector3f position, Vector2f uv) {}
              record Light(Vector3f color) {}
              @Uniform record Padded(float time, @Length(2) Light[] lights, Matrix2f turn) {}
              @Storage record Rows(@RowMajor Matrix2f turn) {}
              @VertexLayout record Narrow(@Encoded(UNORM8) Vector3f color, @Encoded(HALF) Vector2f uv) {}
              @Storage record Floats(Vector3f position) {}
              @Storage record Mixed(float a, int b) {}
              @Storage record Open(float a, float[] b) {}
              """)
          .clean();

  @Test
  void aRecordWithoutPaddingTakesTheFloatsAsTheyAre() {
    assertThat(floats(filled(layout("Plain"), counting(10)))).isEqualTo(counting(10));
    assertThat(COMPILED.text("PlainGlue.java")).doesNotContain("packFloats");
  }

  @Test
  void std140PaddingGoesBetweenTheFloats() {
    assertThat(floats(filled(layout("Padded"), counting(11))))
        .isEqualTo(new float[] {1, 0, 0, 0, 2, 3, 4, 0, 5, 6, 7, 0, 8, 9, 0, 0, 10, 11, 0, 0});
  }

  @Test
  void aRowMajorMatrixIsGivenByColumnsAndStoredByRows() {
    assertThat(floats(filled(layout("Rows"), counting(4)))).isEqualTo(new float[] {1, 3, 2, 4});
  }

  @Test
  void encodingsApplyAndThreeNarrowComponentsGainAFourth() {
    ByteBuffer bytes = filled(layout("Narrow"), 0, 0.2f, 0.4f, 1, -2);
    assertThat(bytes.getLong(0)).isEqualTo(0xC000_3C00_FF66_3300L);
  }

  @Test
  void threeFloatsHaveAStrideOfSixteen() {
    for (Layout<?> layout : List.of(layout("Floats"), Layouts.VEC3)) {
      assertThat(floats(filled(layout, counting(6))))
          .isEqualTo(new float[] {1, 2, 3, 0, 4, 5, 6, 0});
    }
  }

  @Test
  void plainLayoutsTakeTheFloatsAsTheyAre() {
    for (Layout<?> layout : List.of(Layouts.FLOAT, Layouts.VEC2, Layouts.VEC4, Layouts.MAT4)) {
      assertThat(floats(filled(layout, counting(32)))).isEqualTo(counting(32));
    }
  }

  @Test
  void otherRecordsAndOddCountsAreRefused() {
    for (String record : List.of("Mixed", "Open")) {
      assertThat(assertThrows(IllegalArgumentException.class, () -> filled(layout(record), 1, 2)))
          .hasMessageThat()
          .contains(record + " is not made of floats alone");
    }
    assertThat(assertThrows(IllegalArgumentException.class, () -> filled(layout("Plain"), 1, 2)))
        .hasMessageThat()
        .contains("2 floats do not divide into Plain, which has 5");
  }

  private static Layout<?> layout(String record) {
    return (Layout<?>) COMPILED.field(record + "Glue", "LAYOUT");
  }

  /** Fills stale bytes one value at a time, as a long upload does in runs. */
  private static ByteBuffer filled(Layout<?> layout, float... floats) {
    Contents contents = Contents.of(layout, FloatBuffer.wrap(floats));
    byte[] stale = new byte[(int) contents.bytes()];
    Arrays.fill(stale, (byte) 0xA5);
    ByteBuffer bytes = Packed.direct(stale).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < contents.count(); i++) {
      contents.filler().fill(i, 1, memAddress(bytes, i * layout.size()));
    }
    return bytes;
  }

  private static float[] floats(ByteBuffer bytes) {
    float[] all = new float[bytes.remaining() / Float.BYTES];
    bytes.asFloatBuffer().get(all);
    return all;
  }

  private static float[] counting(int length) {
    float[] all = new float[length];
    for (int i = 0; i < length; i++) {
      all[i] = i + 1;
    }
    return all;
  }
}
