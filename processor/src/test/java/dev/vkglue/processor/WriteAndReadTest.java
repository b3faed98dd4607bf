package dev.vkglue.processor;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.lwjgl.system.MemoryUtil.memAddress;

import dev.vkglue.runtime.layout.Layout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WriteAndReadTest {
  private static final Compiled COMPILED =
      Javac.compile(
          """
          enum Mode { OFF, ON }
          @Storage record R(Vector2f a, Mode mode) {
            static R sample() { return new R(new Vector2f(1, 2), Mode.ON); }
          }
          @Storage record Orders(@RowMajor Matrix3x2f rows, Matrix3x2f columns) {
            static Orders sample() { return new Orders(new Matrix3x2f(1, 2, 3, 4, 5, 6), new Matrix3x2f(1, 2, 3, 4, 5, 6)); }
          }
          @Storage record Open(int n, List<Vector3f> items) {
            static Open of(int n) { return new Open(n, java.util.Collections.nCopies(n, new Vector3f(1))); }
          }
          @Storage record Subtypes(@Length(1) List<? extends Vector2fc> at, @Length({1, 2}) List<? extends List<? extends Integer>> grid, @Length({1, 1}) List<? extends Float>[] rows, List<? extends R> rest) {
            @SuppressWarnings("unchecked")
            static Subtypes sample() {
              List<Vector2f> at = List.of(new Vector2f(1, 2));
              return new Subtypes(at, List.of(List.of(3, 4)), (List<Float>[]) new List<?>[] {List.of(1f)}, List.of(R.sample()));
            }
            static List<Object> parts(Subtypes s) { return List.of(s.at, s.grid, List.of(s.rows), s.rest); }
          }
          @Storage record Parts(R r, @Length(2) float[] floats, @Length(1) List<Float> boxes, @Length({1, 2}) Vector2f[][] grid) {
            static Parts with(String fault) {
              Vector2f v = new Vector2f();
              return new Parts(
                  fault.equals("r") ? null : new R(fault.equals("a") ? null : v, fault.equals("mode") ? null : Mode.ON),
                  fault.equals("floats") ? null : new float[fault.equals("long") ? 3 : 2],
                  fault.equals("empty") ? List.of() : java.util.Collections.singletonList(fault.equals("box") ? null : 1f),
                  new Vector2f[][] {fault.equals("row") ? new Vector2f[] {v} : new Vector2f[] {v, fault.equals("cell") ? null : v}});
            }
          }
          """);
  private static final Object SAMPLE = COMPILED.call("R", "sample");
  private static final byte[] SAMPLE_BYTES =
      HexFormat.of().parseHex("0000803f" + "00000040" + "01000000" + "00000000");

  @Test
  void aBigEndianSliceAtAnOddAddressGetsTheGpusBytesAndKeepsItsState() {
    ByteBuffer slice = ByteBuffer.allocateDirect(40).slice(3, 30).position(9).limit(20);
    write(SAMPLE, slice, 4);
    assertThat(slice.slice(4, 16)).isEqualTo(ByteBuffer.wrap(SAMPLE_BYTES));
    assertThat(COMPILED.call("RGlue", "read", slice.asReadOnlyBuffer(), 4)).isEqualTo(SAMPLE);
    assertThat(List.of(slice.position(), slice.limit(), slice.order()))
        .containsExactly(9, 20, ByteOrder.BIG_ENDIAN)
        .inOrder();
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 5, Integer.MAX_VALUE, Integer.MIN_VALUE})
  void aValueThatDoesNotFitIsRefusedBeforeAnyByteIsWritten(int offset) {
    ByteBuffer buffer = ByteBuffer.allocateDirect(64).limit(20);
    assertThat(assertThrows(IndexOutOfBoundsException.class, () -> write(SAMPLE, buffer, offset)))
        .hasMessageThat()
        .contains("R takes 16 bytes");
    assertThrows(
        IndexOutOfBoundsException.class, () -> COMPILED.call("RGlue", "read", buffer, offset));
    assertThat(buffer.clear()).isEqualTo(ByteBuffer.allocate(64));
  }

  @Test
  void heapAndReadOnlyBuffersAreRefused() {
    assertThat(
            assertThrows(
                IllegalArgumentException.class, () -> write(SAMPLE, ByteBuffer.allocate(16), 0)))
        .hasMessageThat()
        .contains("allocateDirect");
    assertThrows(
        IllegalArgumentException.class,
        () -> COMPILED.call("RGlue", "read", ByteBuffer.allocate(16), 0));
    assertThat(
            assertThrows(
                IllegalArgumentException.class,
                () -> write(SAMPLE, ByteBuffer.allocateDirect(16).asReadOnlyBuffer(), 0)))
        .hasMessageThat()
        .contains("read-only");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          r      | Parts.r is null
          a      | R.a is null
          mode   | R.mode is null
          floats | Parts.floats is null
          box    | Parts.boxes[i] is null
          cell   | Parts.grid[i][i] is null
          long   | Parts.floats has 3 elements, but its @Length is 2
          empty  | Parts.boxes has 0 elements, but its @Length is 1
          row    | Parts.grid[i] has 1 elements, but its @Length is 2
          """)
  void aNullOrAWrongLengthNamesTheComponent(String fault, String message) {
    Object value = COMPILED.call("Parts", "with", fault);
    assertThat(
            assertThrows(
                RuntimeException.class, () -> write(value, ByteBuffer.allocateDirect(64), 0)))
        .hasMessageThat()
        .startsWith(message);
  }

  @Test
  void anOrdinalThatTheEnumLacksNamesTheComponent() {
    ByteBuffer bytes = Packed.direct(SAMPLE_BYTES).put(8, (byte) 2);
    assertThat(
            assertThrows(
                IllegalStateException.class, () -> COMPILED.call("RGlue", "read", bytes, 0)))
        .hasMessageThat()
        .contains("R.mode holds 2");
  }

  @Test
  void oneRecordMayHoldBothMatrixOrders() {
    float[] floats = new float[16];
    ByteBuffer.wrap(Packed.bytes(COMPILED, COMPILED.call("Orders", "sample"), 64))
        .order(ByteOrder.nativeOrder())
        .asFloatBuffer()
        .get(floats);
    assertThat(floats).isEqualTo(new float[] {1, 3, 5, 0, 2, 4, 6, 0, 1, 2, 3, 4, 5, 6, 0, 0});
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3})
  void anOpenEndedRecordTakesAsManyBytesAsItsTailNeeds(int length) {
    Object value = COMPILED.call("Open", "of", length);
    ByteBuffer bytes = Packed.direct(Packed.bytes(COMPILED, value, 16 + 16 * length));
    assertThat(COMPILED.call("OpenGlue", "read", bytes, 0, length)).isEqualTo(value);
    assertThrows(IndexOutOfBoundsException.class, () -> write(value, bytes, 1));
    assertThrows(
        IndexOutOfBoundsException.class,
        () -> COMPILED.call("OpenGlue", "read", bytes, 0, length + 1));
    assertThrows(
        IllegalArgumentException.class, () -> COMPILED.call("OpenGlue", "read", bytes, 0, -1));
  }

  @Test
  void aListOfSubtypesPacksLikeAnyList() {
    Object value = COMPILED.clean().call("Subtypes", "sample");
    byte[] bytes = Packed.bytes(COMPILED, value, 40);

    assertThat(HexFormat.of().formatHex(bytes))
        .isEqualTo(
            "0000803f00000040"
                + "0300000004000000"
                + "0000803f00000000"
                + HexFormat.of().formatHex(SAMPLE_BYTES));
    Object read = COMPILED.call("SubtypesGlue", "read", Packed.direct(bytes), 0, 1);
    assertThat(COMPILED.call("Subtypes", "parts", read))
        .isEqualTo(COMPILED.call("Subtypes", "parts", value));
  }

  @Test
  void theLayoutPacksARunOfAList() {
    @SuppressWarnings("unchecked")
    Layout<Object> layout = (Layout<Object>) COMPILED.field("RGlue", "LAYOUT");
    ByteBuffer bytes = layout.allocate(3);
    layout.packAll(Arrays.asList(null, SAMPLE, SAMPLE, null), 1, 2, memAddress(bytes));
    assertThat(layout.unpack(memAddress(bytes, 16), 0)).isEqualTo(SAMPLE);
    assertThat(bytes)
        .isEqualTo(ByteBuffer.allocate(48).put(SAMPLE_BYTES).put(SAMPLE_BYTES).clear());
  }

  private static void write(Object value, ByteBuffer to, int offset) {
    COMPILED.call(value.getClass().getName() + "Glue", "write", value, to, offset);
  }
}
