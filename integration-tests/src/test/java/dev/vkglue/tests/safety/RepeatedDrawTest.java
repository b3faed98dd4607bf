package dev.vkglue.tests.safety;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.tests.Refusals.refused;
import static org.lwjgl.vulkan.VK10.vkCmdBindVertexBuffers;

import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Draw;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.tests.GpuTest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A draw skips the checks that the one before has passed, for just as long as they hold. */
class RepeatedDrawTest extends GpuTest {
  private static final Draw DOT = Draw.vertices(1);

  @Test
  void eachInputIsRefusedOnceItCloses() {
    for (int closing = 0; closing < 4; closing++) {
      Kit kit = new Kit(gpu);
      Buffer<Dot> dots = kit.dots(3);
      IndexBuffer indices = gpu.indices(0);
      Runnable close =
          List.<Runnable>of(dots::close, indices::close, kit.blank::close, kit.stamp::close)
              .get(closing);
      kit.pass(
          kit.target,
          pass -> {
            Runnable draw = () -> kit.stamp.draw(pass, dots, kit.blank, Kit.ZERO, indices);
            draw.run();
            draw.run();
            CompletableFuture.runAsync(close).join();
            refused("is a closed", draw);
            refused("is a closed", draw);
          });
      assertThat(Kit.texels(kit.target)[3]).isEqualTo(3);
    }
  }

  @Test
  void indicesThatClosedAreRefusedBehindADrawWithoutAny() {
    Kit kit = new Kit(gpu);
    Buffer<Dot> dots = kit.dots(3);
    IndexBuffer indices = gpu.indices(0);
    kit.pass(
        kit.target,
        pass -> {
          kit.stamp.draw(pass, dots, kit.blank, Kit.ZERO, indices);
          indices.close();
          kit.stamp.draw(pass, dots, kit.blank, Kit.ZERO, DOT);
          refused("is a closed", () -> kit.stamp.draw(pass, dots, kit.blank, Kit.ZERO, indices));
        });
  }

  @Test
  void anEnginesBufferIsRefusedOnceItCloses() {
    Kit kit = new Kit(gpu);
    Buffer<Dot> own = kit.dots(3);
    Buffer<Dot> borrowed = gpu.engine().buffer(DotGlue.LAYOUT, own.handle(), own.offset(), 1);
    kit.pass(
        kit.target,
        pass -> {
          Runnable draw = () -> kit.stamp.draw(pass, borrowed, kit.blank, Kit.ZERO, DOT);
          draw.run();
          borrowed.close();
          refused("is a closed", draw);
        });
  }

  @Test
  void anotherThreadANullAndAClosedGpuAreRefused() {
    Kit kit = new Kit(Gpu.create(options()));
    Buffer<Dot> dots = kit.dots(3);
    kit.pass(
        kit.target,
        pass -> {
          Runnable draw = () -> kit.stamp.draw(pass, dots, kit.blank, Kit.ZERO, DOT);
          refused("dots is null", () -> kit.stamp.draw(pass, null, kit.blank, Kit.ZERO, DOT));
          refused("under is null", () -> kit.stamp.draw(pass, dots, null, Kit.ZERO, DOT));
          draw.run();
          CompletableFuture.runAsync(() -> refused("belong to the thread", draw)).join();
          kit.gpu.close();
          refused("Gpu is closed", draw);
        });
  }

  @Test
  void aTextureThatOnePassReadIsRefusedInThePassThatDrawsToIt() {
    Kit kit = new Kit(gpu);
    RenderTarget second = kit.target();
    Buffer<Dot> dots = kit.dots(3);
    kit.commands(
        commands -> {
          Consumer<RenderPass> draw =
              pass -> kit.stamp.draw(pass, dots, second.color(0), Kit.ZERO, DOT);
          kit.pass(kit.target, draw);
          kit.pass(second, pass -> refused("this pass draws to", () -> draw.accept(pass)));
        });
  }

  @Test
  void aScissorAWriteAndRawCommandsTakeEffectBetweenLikeDraws() {
    Kit kit = new Kit(gpu);
    Buffer<Dot> dots = kit.dots(1);
    Buffer<Dot> decoy = kit.dots(9);
    kit.pass(
        kit.target,
        pass -> {
          IntConsumer draw = term -> kit.stamp.draw(pass, dots, kit.blank, new Term(term), DOT);
          draw.accept(10);
          pass.scissor(2, 0, 2, 4);
          draw.accept(20);
          dots.write(0, new Dot(2));
          draw.accept(30);
          pass.raw(
              commands ->
                  vkCmdBindVertexBuffers(
                      commands, 0, new long[] {decoy.handle()}, new long[] {decoy.offset()}));
          draw.accept(40);
        });
    assertThat(Kit.texels(kit.target)).isEqualTo(Arrays.copyOf(new int[] {0, 11, 42}, Kit.TEXELS));
  }

  @Test
  void indexBuffersOfBothWidthsTakeTurnsInOneBlock() {
    // Without robust access, every device carves small buffers from one block.
    try (Gpu carving = Gpu.create(options().withoutRobustAccess())) {
      Kit kit = new Kit(carving);
      Buffer<Dot> dots = kit.dots(IntStream.range(0, Kit.TEXELS).toArray());
      kit.commands(
          commands -> {
            List<IndexBuffer> all = new ArrayList<>();
            for (int i = 0; i < Kit.TEXELS; i++) {
              all.add(
                  switch (i / 2 % 4) {
                    case 0 -> carving.indices(0, i);
                    case 1 -> IndexBuffer.of(kit.words(0, i));
                    case 2 -> commands.indices(0, i);
                    default -> commands.indices(Kit.bytes(0, i), Integer.SIZE);
                  });
            }
            kit.pass(
                kit.target,
                pass ->
                    all.forEach(
                        indices ->
                            kit.stamp.draw(
                                pass,
                                dots,
                                kit.blank,
                                new Term(100),
                                indices,
                                Draw.indices(1).first(1))));
          });
      assertThat(Kit.texels(kit.target))
          .isEqualTo(IntStream.range(100, 100 + Kit.TEXELS).toArray());
    }
  }

  @Test
  void eachCallGetsItsUniformValueWhetherThatChangesOrStays() {
    Kit kit = new Kit(gpu);
    Buffer<Integer> none = kit.words(0);
    Buffer<Integer> sum = kit.words(0);
    Random random = new Random(1);
    int expected = 0;
    try (Commands commands = gpu.commands()) {
      for (int i = 0, term = 0; i < 1200; i++) {
        // Stretches that are longer and shorter than those for which values go uncompared.
        term = i / 200 % 2 == 0 || i % 90 < 7 ? random.nextInt(3) + (i & 1) * 3 : term;
        kit.mix.run(commands, Threads.of(1), none, sum, new Term(term));
        expected = 3 * expected + term;
      }
    }
    assertThat(sum.read()).containsExactly(expected);
  }
}
