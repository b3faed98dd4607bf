package dev.vkglue.runtime.layout;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memSet;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.joml.Vector4i;
import org.junit.jupiter.api.Test;

class LayoutsTest {
  /** For the JVM that one test starts. */
  public static void main(String[] args) {
    new LayoutsTest().plainValuesPackAsStd430AndComeBack();
  }

  @Test
  void plainValuesPackAsStd430AndComeBack() {
    assertPacks(Layouts.FLOAT, 1.5f, bytes -> bytes.putFloat(1.5f));
    assertPacks(Layouts.INT, -2, bytes -> bytes.putInt(-2));
    assertPacks(Layouts.UINT, -2, bytes -> bytes.putInt(-2));
    assertPacks(Layouts.DOUBLE, 0.1, bytes -> bytes.putDouble(0.1));
    assertPacks(Layouts.LONG, 1L << 40, bytes -> bytes.putLong(1L << 40));
    assertPacks(Layouts.VEC2, new Vector2f(1, 2), bytes -> counting(bytes, 2));
    assertPacks(Layouts.VEC3, new Vector3f(1, 2, 3), bytes -> counting(bytes, 3).putInt(0));
    assertPacks(Layouts.VEC4, new Vector4f(1, 2, 3, 4), bytes -> counting(bytes, 4));
    assertPacks(
        Layouts.IVEC4,
        new Vector4i(1, 2, 3, 4),
        bytes -> bytes.putInt(1).putInt(2).putInt(3).putInt(4));
    assertPacks(
        Layouts.MAT4,
        new Matrix4f(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16),
        bytes -> counting(bytes, 16));
  }

  @Test
  void theyPackTheSameWhereJomlMayNotUseUnsafe() throws IOException, InterruptedException {
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djoml.nounsafe",
                "-cp",
                System.getProperty("java.class.path"),
                getClass().getName())
            .redirectErrorStream(true)
            .start();
    assertWithMessage("%s", new String(java.getInputStream().readAllBytes(), UTF_8))
        .that(java.waitFor())
        .isEqualTo(0);
  }

  @Test
  void bytesThatAreNotWholeValuesAreRefused() {
    assertThat(Layouts.VEC3.count(48)).isEqualTo(3);
    assertThat(assertThrows(IllegalArgumentException.class, () -> Layouts.VEC3.count(36)))
        .hasMessageThat()
        .contains("16 bytes each");
    assertThrows(IllegalArgumentException.class, () -> Layouts.MAT4.allocate(Integer.MAX_VALUE));
  }

  private static ByteBuffer counting(ByteBuffer bytes, int count) {
    IntStream.rangeClosed(1, count).forEach(bytes::putFloat);
    return bytes;
  }

  private static <T> void assertPacks(
      Layout<T> layout, T value, UnaryOperator<ByteBuffer> expected) {
    ByteBuffer bytes = layout.allocate(1);
    memSet(bytes, 0xA5);
    layout.packAll(List.of(value), 0, 1, memAddress(bytes));
    assertThat(layout.unpack(memAddress(bytes), 0)).isEqualTo(value);
    assertThat(bytes)
        .isEqualTo(expected.apply(ByteBuffer.allocate(64).order(ByteOrder.nativeOrder())).flip());
  }
}
