package dev.vkglue.processor;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecordLimitsTest {
  @Test
  void twoThousandComponentsCompileAndPack() {
    Compiled compiled =
        Javac.compile(
                IntStream.range(0, 8)
                        .mapToObj(i -> "record P" + i + list(250, j -> "Vector4f c" + j))
                        .collect(joining())
                    + "@Storage record R"
                    + list(8, i -> "P" + i + " p" + i))
            .clean();
    assertRoundTrip(compiled, 2000 * 4);
  }

  @Test
  void theWidestRecordThatJavacAllowsMayHoldMatrices() {
    assertRoundTrip(
        Javac.compile("@Storage record R" + list(254, i -> "Matrix4d c" + i)).clean(), 254 * 32);
  }

  @Test
  void anArrayOf65536ElementsCompilesToLittleCodeAndPacks() {
    Compiled compiled = Javac.compile("@Storage record R(@Length(65536) Vector4f[] a) {}").clean();
    assertThat(compiled.text("RGlue.java").lines().count()).isLessThan(250);
    assertRoundTrip(compiled, 65536 * 4);
  }

  @Test
  void sixteenLevelsAreTheMost() {
    assertRoundTrip(Javac.compile(chain(16, 1)).clean(), 1);
    assertThat(Javac.compile(chain(17, 1)).only("TooLarge").text()).contains("16 levels");
  }

  /** Laying out all of its 10 to the 15th components would never end. */
  @Test
  void aRecordThatMultipliesIsRefusedBeforeItIsLaidOut() {
    assertThat(Javac.compile(chain(15, 10)).only("TooLarge").text()).contains("4096 components");
  }

  private static String chain(int levels, int width) {
    return "@Storage "
        + IntStream.range(0, levels)
            .mapToObj(
                level ->
                    "record R"
                        + (level == 0 ? "" : level)
                        + list(
                            width,
                            i -> (level + 1 < levels ? "R" + (level + 1) : "float") + " c" + i))
            .collect(joining());
  }

  private static String list(int count, IntFunction<String> component) {
    return IntStream.range(0, count).mapToObj(component).collect(joining(",\n", "(", ") {}\n"));
  }

  /** For a record without padding. */
  private static void assertRoundTrip(Compiled compiled, int words) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * words).order(ByteOrder.nativeOrder());
    IntStream.rangeClosed(1, words).forEach(bytes::putFloat);
    assertThat(compiled.field("RGlue", "SIZE")).isEqualTo(4 * words);
    Object value = compiled.call("RGlue", "read", Packed.direct(bytes.array()), 0);
    assertThat(Packed.bytes(compiled, value, 4 * words)).isEqualTo(bytes.array());
  }
}
