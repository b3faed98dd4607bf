package dev.vkglue.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Maps;
import com.google.common.truth.StandardSubjectBuilder;
import dev.vkglue.annotations.Packing;
import dev.vkglue.processor.random.Cell;
import dev.vkglue.processor.random.Glslang;
import dev.vkglue.processor.random.RandomRecord;
import dev.vkglue.processor.random.RandomRecords;
import dev.vkglue.processor.random.Type;
import dev.vkglue.processor.random.Values;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

/**
 * 500 records for each rule. A try holds 100, since one run of javac for each would take minutes.
 */
@PropertyDefaults(tries = 5, shrinking = ShrinkingMode.OFF)
class RandomLayoutsTest {
  private static final int RECORDS_PER_TRY = 100;

  @Provide
  Arbitrary<Long> seeds() {
    return Arbitraries.randomValue(Random::nextLong);
  }

  @Property(seed = "140")
  void std140RecordsLieWhereGlslangPutsThem(@ForAll("seeds") long seed) {
    check(Packing.STD140, new Random(seed));
  }

  @Property(seed = "430")
  void std430RecordsLieWhereGlslangPutsThem(@ForAll("seeds") long seed) {
    check(Packing.STD430, new Random(seed));
  }

  @Property(seed = "1")
  void scalarRecordsLieWhereGlslangPutsThem(@ForAll("seeds") long seed) {
    check(Packing.SCALAR, new Random(seed));
  }

  private static void check(Packing packing, Random random) {
    RandomRecords source = new RandomRecords(random, RandomRecords.LEAVES);
    List<RandomRecord> records =
        Stream.generate(() -> source.next(packing)).limit(RECORDS_PER_TRY).toList();
    assertThat(records.stream().flatMap(record -> record.root().leaves()).toList())
        .containsAtLeastElementsIn(RandomRecords.LEAVES);
    Glslang oracle = Glslang.of(records);
    Compiled compiled =
        Javac.compile(records.stream().map(record -> record.java(oracle)).collect(joining()))
            .clean();
    records.forEach(record -> checkJava(record, oracle, compiled, random));

    List<RandomRecord> includable = records.stream().filter(RandomRecord::isIncludable).toList();
    Glslang included =
        Glslang.of(
            includable,
            record -> "#include \"app/" + record.name() + ".glsl\"\n",
            Maps.filterKeys(compiled.files(), name -> name.endsWith(".glsl")));
    for (RandomRecord record : includable) {
      StandardSubjectBuilder expect =
          assertWithMessage("%s%s", record.java(oracle), compiled.text(record.name() + ".glsl"));
      expect.that(included.cells(record)).isEqualTo(oracle.cells(record));
      record
          .root()
          .withNested()
          .forEach(struct -> expect.that(included.size(struct)).isEqualTo(oracle.size(struct)));
    }
  }

  /** Each number must land at glslang's offset, and every other byte must be zero. */
  private static void checkJava(
      RandomRecord record, Glslang oracle, Compiled compiled, Random random) {
    StandardSubjectBuilder expect = assertWithMessage("%s", record.java(oracle));
    Type.Struct root = record.root();
    String glue = record.name() + "Glue";
    expect.that(compiled.field(glue, "SIZE")).isEqualTo(oracle.size(root));
    for (Type.Member member : root.members()) {
      expect
          .that(compiled.field(glue, member.name().toUpperCase(Locale.ROOT) + "_OFFSET"))
          .isEqualTo(oracle.offset(root, member));
    }

    List<Cell> cells = oracle.cells(record);
    long[] codes = root.randomCodes(random).toArray();
    byte[] expected = new byte[oracle.bytes(root)];
    for (int i = 0; i < codes.length; i++) {
      cells.get(i).store(codes[i], expected);
    }
    expect
        .that(Packed.bytes(compiled, Values.of(record, compiled::load, codes), expected.length))
        .isEqualTo(expected);

    ByteBuffer from = Packed.direct(expected);
    Object read =
        root.tail()
            .map(tail -> compiled.call(glue, "read", from, 0, tail.length()))
            .orElseGet(() -> compiled.call(glue, "read", from, 0));
    expect.that(Packed.bytes(compiled, read, expected.length)).isEqualTo(expected);
  }
}
