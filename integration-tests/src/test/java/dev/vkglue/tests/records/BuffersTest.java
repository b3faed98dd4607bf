package dev.vkglue.tests.records;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.tests.Refusals.refused;

import dev.vkglue.annotations.ComputePipeline;
import dev.vkglue.annotations.Offset;
import dev.vkglue.annotations.Storage;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.device.Pending;
import dev.vkglue.runtime.layout.Layout;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.tests.GpuTest;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2i;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class BuffersTest extends GpuTest {
  private static final Layout<Body> BODY = BuffersTest_BodyGlue.LAYOUT;

  @Storage
  record Body(Vector3f position, float mass, Vector3f velocity) {}

  @Storage
  record Series(int total, @Offset(32) List<Vector2i> terms) {}

  @ComputePipeline(shader = "move.comp")
  interface Move extends Pipeline {
    void run(Commands commands, Threads threads, Buffer<Body> bodies);
  }

  @ComputePipeline(shader = "total.comp")
  interface Total extends Pipeline {
    void run(Commands commands, Threads threads, Buffer<Series> series);
  }

  @Test
  void aWriteChangesOnlyItsElements() {
    try (Buffer<Body> bodies = gpu.buffer(BODY, bodies(0, 1, 2, 3, 4, 5))) {
      bodies.write(0, body(10));
      bodies.write(2, bodies(12, 13));
      bodies.write(5, new float[] {15, 0, 0, 2, 1, 0, 0});
      assertThat(bodies.read()).isEqualTo(bodies(10, 1, 12, 13, 4, 15));
      bodies.write(3, bodies.slice(0, 2).readBytes());
      assertThat(bodies.read()).isEqualTo(bodies(10, 1, 12, 10, 1, 15));
    }
  }

  @Test
  void aWriteThatIsRefusedChangesNothing() {
    try (Buffer<Body> bodies = gpu.buffer(BODY, bodies(0, 1))) {
      refused(
          IndexOutOfBoundsException.class,
          "2 elements from 1 on",
          () -> bodies.write(1, bodies(5, 6)));
      refused(IndexOutOfBoundsException.class, "from -1 on", () -> bodies.write(-1, body(5)));
      refused(
          NullPointerException.class,
          "Body.velocity",
          () -> bodies.write(0, List.of(body(5), new Body(new Vector3f(), 0, null))));
      assertThat(bodies.read()).isEqualTo(bodies(0, 1));
    }
  }

  @Test
  void writesAndReadsKeepTheirPlaceAmongRecordedWork() {
    try (Move move = BuffersTest_MoveGlue.builder(gpu).build();
        Buffer<Body> bodies = gpu.buffer(BODY, bodies(0, 0));
        Buffer<Body> copy = gpu.buffer(BODY, 2)) {
      Pending<List<Body>> early;
      try (Commands commands = gpu.commands()) {
        move.run(commands, Threads.of(2), bodies);
        early = bodies.readLater();
        bodies.write(1, body(10));
        move.run(commands, Threads.of(2), bodies);
        bodies.copyTo(copy);
        bodies.write(0, body(20));
      }
      bodies.write(1, body(30));
      assertThat(bodies.read()).isEqualTo(bodies(20, 30));
      assertThat(copy.read()).isEqualTo(bodies(2, 11));
      assertThat(early.get()).isEqualTo(bodies(1, 1));
    }
  }

  @Test
  void aCursorFillsABufferAndReadsWhatAShaderMadeOfIt() {
    ByteBuffer bytes = BODY.allocate(1000);
    BuffersTest_BodyGlue.Cursor cursor = BuffersTest_BodyGlue.cursor(bytes);
    for (int i = 0; i < cursor.count(); i++) {
      cursor.at(i).setPosition(i, 0, 0).setVelocity(1, i, -1);
    }
    try (Move move = BuffersTest_MoveGlue.builder(gpu).build();
        Buffer<Body> bodies = gpu.buffer(BODY, bytes);
        Commands commands = gpu.commands()) {
      move.run(commands, Threads.of(1000), bodies);
      BuffersTest_BodyGlue.Cursor moved = BuffersTest_BodyGlue.cursor(bodies.readBytes());
      for (int i = 0; i < 1000; i++) {
        assertThat(moved.at(i).getPosition(new Vector3f())).isEqualTo(new Vector3f(i + 1, i, -1));
      }
    }
  }

  @Test
  void floatsAndBytesFillABufferAlikeButWordsAreRefused() {
    float[] floats = {7, 0, 0, 2, 1, 0, 0, 8, 0, 0, 2, 1, 0, 0};
    ByteBuffer heap = ByteBuffer.allocate(4 + 64).order(ByteOrder.LITTLE_ENDIAN).position(4);
    heap.asFloatBuffer().put(0, floats, 0, 7).put(8, floats, 7, 7);
    refused(IllegalArgumentException.class, "Body", () -> gpu.buffer(BODY, new int[16]));
    for (Buffer<Body> filled : List.of(gpu.buffer(BODY, floats), gpu.buffer(BODY, heap))) {
      try (filled) {
        assertThat(filled.read()).isEqualTo(bodies(7, 8));
        assertThat(filled.readBytes()).isEqualTo(heap);
      }
    }
  }

  @Test
  void aShaderSeesTheLengthOfAnOpenEndedRecord() {
    List<Vector2i> terms = List.of(new Vector2i(2, 3), new Vector2i(4, 5), new Vector2i(6, 7));
    try (Total total = BuffersTest_TotalGlue.builder(gpu).build();
        Buffer<Series> series =
            gpu.buffer(BuffersTest_SeriesGlue.LAYOUT, List.of(new Series(-1, terms)));
        Commands commands = gpu.commands()) {
      total.run(commands, Threads.of(1), series);
      assertThat(series.read()).containsExactly(new Series(68, terms));
      series.write(0, new Series(0, List.of(new Vector2i(0, 0))));
      total.run(commands, Threads.of(1), series);
      assertThat(series.read().get(0).total()).isEqualTo(62);
    }
  }

  @Test
  void zeroingASliceLeavesItsNeighbours() {
    try (Buffer<Integer> words = gpu.buffer(Layouts.INT, new int[] {1, 2, 3, 4})) {
      words.slice(1, 2).zero();
      assertThat(words.read()).containsExactly(1, 0, 0, 4).inOrder();
    }
  }

  @Test
  void aBufferOfNothingReadsAsNothing() {
    try (Buffer<Body> none = gpu.buffer(BODY, List.of());
        Buffer<Body> zeroed = gpu.buffer(BODY, 0)) {
      assertThat(none.read()).isEmpty();
      assertThat(zeroed.read()).isEmpty();
    }
  }

  @Test
  void aBufferLargerThanTheStagingBudgetIsFilledAndOverwrittenWhole() {
    int[] words = IntStream.range(0, 80 << 18).toArray();
    try (Buffer<Integer> large = gpu.buffer(Layouts.INT, words)) {
      assertThat(large.readBytes().asIntBuffer().mismatch(IntBuffer.wrap(words))).isEqualTo(-1);
      ByteBuffer next = Layouts.INT.allocate(words.length);
      Arrays.setAll(words, i -> ~i);
      next.asIntBuffer().put(words);
      large.write(0, next);
      assertThat(large.readBytes().mismatch(next)).isEqualTo(-1);
      try (Commands commands = gpu.commands()) {
        large.zero();
        commands.raw(unused -> {});
        large.write(0, next);
      }
      assertThat(large.readBytes().mismatch(next)).isEqualTo(-1);
    }
  }

  private static Body body(int x) {
    return new Body(new Vector3f(x, 0, 0), 2, new Vector3f(1, 0, 0));
  }

  private static List<Body> bodies(int... places) {
    return IntStream.of(places).mapToObj(BuffersTest::body).toList();
  }
}
