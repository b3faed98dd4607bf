package dev.vkglue.processor;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.management.ThreadMXBean;
import dev.vkglue.runtime.layout.RecordCursor;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CursorTest {
  private static final int SIZE = 160;
  private static final Compiled COMPILED =
      Javac.compile(
          """
          enum Mode { OFF, ON }
          record Light(@Encoded(UNORM8) Vector4f color, boolean lit) {}
          @Storage record R(Vector3f position, Mode mode, Matrix3f turn, Matrix4f model, @Length(2) List<Light> lights, @Length({2, 1}) List<List<Integer>> grid) {}
          @Storage record Open(int n, float[] items) {}
          class Use {
            static final Vector3f POSITION = new Vector3f();
            static final Vector4f RED = new Vector4f(1, 0, 0, 1);
            static final Matrix3f TURN = new Matrix3f().rotationZ(1);
            static final Matrix4f MODEL = new Matrix4f().translation(1, 2, 3);

            static R expected(int i) {
              return new R(new Vector3f(i, 2, 3), Mode.ON, TURN, MODEL, List.of(new Light(new Vector4f(0), false), new Light(RED, true)), List.of(List.of(0), List.of(i)));
            }
            static RGlue.Cursor fill(RGlue.Cursor cursor) {
              for (int i = 0; i < cursor.count(); i++) {
                cursor.at(i).setPosition(i, 2, 0).setMode(Mode.ON).setTurn(TURN).setModel(MODEL).setGrid(1, 0, i).setLightsColor(1, RED).setLightsLit(1, true);
                cursor.setPosition(cursor.getPosition(POSITION).add(0, 0, 3));
              }
              return cursor;
            }
            static List<Object> get(ByteBuffer bytes, int i) {
              RGlue.Cursor c = RGlue.cursor(bytes).at(i);
              return List.of(c.getMode(), c.getTurn(new Matrix3f()), c.getModel(new Matrix4f()), c.getLightsColor(1, new Vector4f()), c.getLightsLit(1), c.getGrid(1, 0));
            }
            static List<Object> gotten(int i) { return List.of(Mode.ON, TURN, MODEL, RED, true, i); }
            static void grid(ByteBuffer bytes, int i, int j) { RGlue.cursor(bytes).setGrid(i, j, 1); }
            static void set(ByteBuffer bytes, int setter) {
              RGlue.Cursor c = RGlue.cursor(bytes);
              switch (setter) {
                case 0 -> c.setPosition(9, 9, 9);
                case 1 -> c.setPosition(new Vector3f(9));
                case 2 -> c.setMode(Mode.OFF);
                default -> c.setGrid(1, 0, 9);
              }
            }
            static void item(ByteBuffer bytes, int i) { OpenGlue.cursor(bytes).setN(7).setItems(i, 1); }
          }
          """);

  @Test
  void aCursorSetsWhatWriteWouldAndGetsItBack() {
    ByteBuffer bytes = ByteBuffer.allocateDirect(4 + 3 * SIZE).position(4);
    COMPILED.call("Use", "fill", cursor(bytes));
    for (int i = 0; i < 3; i++) {
      assertThat(bytes.slice(4 + i * SIZE, SIZE))
          .isEqualTo(
              ByteBuffer.wrap(Packed.bytes(COMPILED, COMPILED.call("Use", "expected", i), SIZE)));
      assertThat(COMPILED.call("Use", "get", bytes, i))
          .isEqualTo(COMPILED.call("Use", "gotten", i));
    }
  }

  @Test
  void aCursorAllocatesNothingForEachValue() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    int count = 100_000;
    Object cursor = cursor(ByteBuffer.allocateDirect(count * SIZE));
    COMPILED.call("Use", "fill", cursor(ByteBuffer.allocateDirect(SIZE)));
    long before = threads.getCurrentThreadAllocatedBytes();
    COMPILED.call("Use", "fill", cursor);
    // The reflective call takes a few kilobytes; one object for each value would take 1.6 MB.
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(count / 4);
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 2})
  void anIndexOutsideTheBufferOrAnArrayIsRefused(int index) {
    ByteBuffer bytes = ByteBuffer.allocateDirect(2 * SIZE);
    assertThrows(IndexOutOfBoundsException.class, () -> COMPILED.call("Use", "get", bytes, index));
    assertThrows(
        IndexOutOfBoundsException.class, () -> COMPILED.call("Use", "grid", bytes, 0, index));
    assertThat(
            assertThrows(
                IndexOutOfBoundsException.class,
                () -> COMPILED.call("Use", "grid", bytes, index, 0)))
        .hasMessageThat()
        .contains("R.grid");
  }

  @Test
  void anOpenArrayEndsWithTheBuffer() {
    ByteBuffer bytes = ByteBuffer.allocateDirect(12).order(ByteOrder.nativeOrder());
    COMPILED.call("Use", "item", bytes, 1);
    assertThat(bytes.getInt(0)).isEqualTo(7);
    assertThat(bytes.getFloat(8)).isEqualTo(1f);
    assertThrows(IndexOutOfBoundsException.class, () -> COMPILED.call("Use", "item", bytes, 2));
  }

  @Test
  void aBufferThatCannotHoldWholeValuesIsRefused() {
    assertThrows(IllegalArgumentException.class, () -> cursor(ByteBuffer.allocateDirect(SIZE + 4)));
    assertThrows(IllegalArgumentException.class, () -> cursor(ByteBuffer.allocate(SIZE)));
  }

  @Test
  void aCursorOverAReadOnlyBufferGetsAndRefusesToSet() {
    byte[] packed = Packed.bytes(COMPILED, COMPILED.call("Use", "expected", 5), SIZE);
    ByteBuffer bytes = Packed.direct(packed).asReadOnlyBuffer();

    assertThat(COMPILED.call("Use", "get", bytes, 0)).isEqualTo(COMPILED.call("Use", "gotten", 5));
    for (int setter = 0; setter < 4; setter++) {
      int which = setter;
      assertThat(
              assertThrows(
                  IllegalStateException.class, () -> COMPILED.call("Use", "set", bytes, which)))
          .hasMessageThat()
          .contains("R in a read-only buffer");
    }
    assertThat(bytes).isEqualTo(ByteBuffer.wrap(packed));
  }

  @Test
  void aCursorOverNothingHasNoValueToMoveTo() {
    ByteBuffer empty = ByteBuffer.allocateDirect(0);
    assertThat(((RecordCursor) cursor(empty)).count()).isEqualTo(0);
    assertThrows(IndexOutOfBoundsException.class, () -> COMPILED.call("Use", "get", empty, 0));
  }

  private static Object cursor(ByteBuffer bytes) {
    return COMPILED.call("RGlue", "cursor", bytes);
  }
}
