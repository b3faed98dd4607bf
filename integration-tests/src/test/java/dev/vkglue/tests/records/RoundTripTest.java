package dev.vkglue.tests.records;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.lwjgl.system.MemoryUtil.memAddress;

import com.google.common.truth.StandardSubjectBuilder;
import dev.vkglue.annotations.Packing;
import dev.vkglue.processor.Compiled;
import dev.vkglue.processor.Javac;
import dev.vkglue.processor.random.RandomRecord;
import dev.vkglue.processor.random.RandomRecords;
import dev.vkglue.processor.random.Type;
import dev.vkglue.processor.random.Values;
import dev.vkglue.runtime.layout.Layout;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Contents;
import dev.vkglue.tests.GpuTest;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The shaders declare the records from the tests' own model, so the device judges each offset. */
class RoundTripTest extends GpuTest {
  private static final String PIPELINE =
      """
      @ComputePipeline(shader = "%1$s.comp")
      interface %1$sVisit extends Pipeline {
        void run(Commands commands, Threads threads, Buffer<Long> codes, %2$s data);

        static void once(Gpu gpu, Buffer<Long> codes, %2$s data) {
          try (%1$sVisit visit = %1$sVisitGlue.builder(gpu).build(); Commands commands = gpu.commands()) {
            visit.run(commands, Threads.of(1), codes, data);
          }
        }
      }
      """;

  @ParameterizedTest
  @EnumSource(Packing.class)
  void aShaderReadsAndChangesEveryLeafOfAHundredRecords(Packing packing) {
    Random random = new Random(packing.name().hashCode());
    List<RandomRecord> records = records(random, packing).limit(100).toList();
    assertThat(records.stream().flatMap(record -> record.root().leaves()).toList())
        .containsAtLeastElementsIn(RandomRecords.LEAVES);
    Compiled compiled =
        compile(
            records, "Storage", "Buffer<%s>", record -> LeafShader.swapping(record, count(record)));
    records.forEach(record -> swap(compiled, record, random));
  }

  @ParameterizedTest
  @EnumSource(Packing.class)
  void aShaderReadsEveryLeafOfAUniform(Packing packing) {
    Random random = new Random(packing.name().hashCode() + 1);
    // 256 numbers fit, however they are padded, in the 16 KB that every device has.
    List<RandomRecord> records =
        records(random, packing)
            .filter(
                record ->
                    record.root().tail().isEmpty()
                        && record.root().randomCodes(random).toArray().length <= 256)
            .limit(8)
            .toList();
    read(records, "Uniform", "binding = 1", random);
  }

  @ParameterizedTest
  @EnumSource(Packing.class)
  void aShaderReadsEveryLeafOfPushConstants(Packing packing) {
    Random random = new Random(packing.name().hashCode() + 2);
    // Two of these fit in the 128 bytes that every device has, and need no feature of their own.
    List<Type.Leaf> leaves = new ArrayList<>(RandomRecords.LEAVES);
    leaves.removeIf(leaf -> leaf.kind().bytes < 4 || leaf.columns() * leaf.kind().bytes > 16);
    Collections.shuffle(leaves, random);
    List<RandomRecord> records =
        IntStream.range(0, 8)
            .mapToObj(
                i -> RandomRecord.pair("R" + i, leaves.get(2 * i), leaves.get(2 * i + 1), packing))
            .toList();
    read(records, "PushConstants", "push_constant", random);
  }

  private void read(List<RandomRecord> records, String role, String place, Random random) {
    Compiled compiled = compile(records, role, "%s", record -> LeafShader.reading(record, place));
    for (RandomRecord record : records) {
      long[] given = record.root().randomCodes(random).toArray();
      try (Buffer<Long> codes = gpu.buffer(Layouts.LONG, given.length)) {
        compiled.call(
            record.name() + "Visit", "once", gpu, codes, Values.of(record, compiled::load, given));
        assertWithMessage("%s", record.java(role))
            .that(codes.read())
            .isEqualTo(joined(List.of(given)));
      }
    }
  }

  private void swap(Compiled compiled, RandomRecord record, Random random) {
    @SuppressWarnings("unchecked")
    Layout<Object> layout = (Layout<Object>) compiled.field(record.name() + "Glue", "LAYOUT");
    Supplier<List<long[]>> fresh =
        () ->
            Stream.generate(() -> record.root().randomCodes(random).toArray())
                .limit(count(record))
                .toList();
    Function<List<long[]>, List<Object>> values =
        all -> all.stream().map(codes -> Values.of(record, compiled::load, codes)).toList();
    List<long[]> before = fresh.get();
    List<long[]> after = fresh.get();
    try (Buffer<Object> data = gpu.buffer(layout, values.apply(before));
        Buffer<Long> codes = gpu.buffer(Layouts.LONG, joined(after))) {
      compiled.call(record.name() + "Visit", "once", gpu, codes, data);
      StandardSubjectBuilder expect = assertWithMessage("%s", record.java("Storage"));
      expect.that(codes.read()).isEqualTo(joined(before));
      // A record's equals does not look into arrays. The line above shows that packing loses
      // nothing.
      expect.that(packed(layout, data.read())).isEqualTo(packed(layout, values.apply(after)));
    }
  }

  /** Two values show the stride; a buffer holds only one that is open-ended. */
  private static int count(RandomRecord record) {
    return record.root().tail().isPresent() ? 1 : 2;
  }

  private static Stream<RandomRecord> records(Random random, Packing packing) {
    RandomRecords source = new RandomRecords(random, RandomRecords.LEAVES).withoutGaps();
    return Stream.generate(() -> source.next(packing));
  }

  private static Compiled compile(
      List<RandomRecord> records,
      String role,
      String parameter,
      Function<RandomRecord, String> shader) {
    Javac javac = new Javac();
    StringBuilder java = new StringBuilder();
    for (RandomRecord record : records) {
      java.append(record.java(role))
          .append(PIPELINE.formatted(record.name(), parameter.formatted(record.name())));
      javac.shader(record.name() + ".comp", shader.apply(record));
    }
    return javac.source("Source", java.toString()).compile().clean();
  }

  private static List<Long> joined(List<long[]> codes) {
    return codes.stream().flatMapToLong(Arrays::stream).boxed().toList();
  }

  private static byte[] packed(Layout<Object> layout, List<Object> values) {
    Contents contents = Contents.of(layout, values);
    ByteBuffer direct = layout.allocate(contents.count());
    contents.fill(memAddress(direct));
    byte[] bytes = new byte[direct.remaining()];
    direct.get(bytes);
    return bytes;
  }
}
