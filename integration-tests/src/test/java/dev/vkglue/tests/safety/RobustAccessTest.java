package dev.vkglue.tests.safety;

import static com.google.common.truth.Truth.assertThat;

import dev.vkglue.annotations.ComputePipeline;
import dev.vkglue.annotations.Length;
import dev.vkglue.annotations.Uniform;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.tests.GpuTest;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector4i;
import org.junit.jupiter.api.Test;

@Uniform
@SuppressWarnings("ArrayRecordComponent")
record Rows(@Length(4) Vector4i[] rows) {}

@ComputePipeline(shader = "stray.comp")
interface Stray {
  void run(
      Commands commands,
      Threads threads,
      Buffer<Integer> words,
      Buffer<Rows> rows,
      Buffer<Integer> seen);
}

class RobustAccessTest extends GpuTest {
  private static final int SECRET = 0x5EC8E7;
  private static final int[] SECRETS = IntStream.generate(() -> SECRET).limit(256).toArray();

  @Test
  void strayStorageAndUniformIndicesMissTheNeighbours() {
    Buffer<Integer> before = gpu.buffer(Layouts.INT, SECRETS);
    Buffer<Integer> words = gpu.buffer(Layouts.INT, 64);
    Buffer<Integer> between = gpu.buffer(Layouts.INT, SECRETS);
    Buffer<Rows> rows = gpu.buffer(RowsGlue.LAYOUT, 1);
    Buffer<Integer> behind = gpu.buffer(Layouts.INT, SECRETS);
    Buffer<Integer> seen = gpu.buffer(Layouts.INT, 1024);
    Stray stray = StrayGlue.builder(gpu).build();
    for (Buffer<Integer> indexed : List.of(words, words.slice(64, 0))) {
      try (Commands commands = gpu.commands()) {
        stray.run(commands, Threads.exactly(512), indexed, rows, seen);
      }
      assertThat(seen.read()).doesNotContain(SECRET);
    }
    assertThat(Set.copyOf(words.read())).containsExactly(7);
    for (Buffer<Integer> neighbour : List.of(before, between, behind)) {
      assertThat(Set.copyOf(neighbour.read())).containsExactly(SECRET);
    }
  }

  /**
   * Without robustBufferAccess2, the specification keeps a stray access only within its VkBuffer.
   */
  @Test
  void noTwoBuffersShareAVkBufferWhereRangesAreNotKept() {
    try (Gpu weak = Gpu.create(options().without("robustBufferAccess2"));
        Commands commands = weak.commands()) {
      List<Buffer<Integer>> all =
          List.of(
              weak.buffer(Layouts.INT, List.of(0)),
              weak.buffer(Layouts.INT, List.of(1)),
              commands.buffer(Layouts.INT, List.of(2)),
              commands.buffer(Layouts.INT, List.of(3)));
      assertThat(all.stream().map(Buffer::handle).toList()).containsNoDuplicates();
      assertThat(all.stream().map(buffer -> buffer.read().get(0)).toList())
          .isEqualTo(List.of(0, 1, 2, 3));
    }
  }

  @Test
  void strayVertexIndicesMissTheNeighbours() {
    Kit kit = new Kit(gpu);
    Buffer<Dot> dots = kit.dots(IntStream.generate(() -> 1).limit(64).toArray());
    kit.words(SECRETS);
    IndexBuffer unseen = IndexBuffer.of(kit.words(IntStream.range(0, 2000).toArray()));
    kit.pass(kit.target, pass -> kit.stamp.draw(pass, dots, kit.blank, Kit.ZERO, unseen));
    assertThat(Kit.texels(kit.target)[1]).isEqualTo(1);
    assertThat(Kit.texels(kit.target)).asList().doesNotContain(SECRET);
  }
}
