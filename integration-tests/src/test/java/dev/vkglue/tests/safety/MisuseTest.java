package dev.vkglue.tests.safety;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.tests.Refusals.refused;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Draw;
import dev.vkglue.runtime.command.DrawList;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.pipeline.GraphicsBuilder;
import dev.vkglue.runtime.pipeline.Topology;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.resource.TargetFormat;
import dev.vkglue.runtime.resource.TextureSpec;
import dev.vkglue.runtime.window.Viewer;
import dev.vkglue.tests.GpuTest;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each slip is named, with validation off and on, and the device then goes on working. */
class MisuseTest extends GpuTest {
  private static final Threads ONE = Threads.of(1);
  private static final Draw DOT = Draw.vertices(1);

  @Test
  void slipsAreRefusedWithoutValidation() {
    try (Gpu plain = Gpu.create(options().validation(false))) {
      slip(new Kit(plain), new Kit(gpu));
    }
  }

  @Test
  void slipsAreRefusedBeforeValidationSeesThem() {
    try (Gpu other = Gpu.create(options())) {
      slip(new Kit(gpu), new Kit(other));
    }
  }

  @Test
  void everythingClosesInAnyOrderAndTwice() throws Exception {
    for (int seed = 0; seed < 10; seed++) {
      Kit kit = new Kit(Gpu.create(options().validation(seed % 2 == 0)));
      Buffer<Dot> dots = kit.dots(1);
      Commands commands = kit.gpu.commands();
      RenderPass pass = commands.render(kit.target);
      kit.stamp.draw(pass, dots, kit.blank, Kit.ZERO, DOT);
      List<AutoCloseable> all =
          Arrays.asList(kit.gpu, kit.target, kit.blank, kit.stamp, dots, commands, pass);
      Collections.shuffle(all, new Random(seed * 7919L));
      for (AutoCloseable each : all) {
        each.close();
        each.close();
      }
      refused("Gpu is closed", kit.gpu::commands);
      refused("Gpu is closed", dots::read);
      refused("Gpu is closed", () -> Viewer.open(kit.gpu, "Late", 9, 9, "--headless"));
      refused("Gpu is closed", () -> kit.gpu.engine().texture(Kit.spec(), 1, 0, 0));
    }
  }

  @Test
  void threadsBuildUploadAndRecordAtOnce() {
    CyclicBarrier start = new CyclicBarrier(4);
    IntStream.range(0, 4)
        .mapToObj(
            t ->
                CompletableFuture.runAsync(
                    () -> {
                      assertDoesNotThrow(() -> start.await());
                      Kit kit = new Kit(gpu);
                      for (int i = 0; i < 30; i++) {
                        works(kit, 100 * t + i);
                      }
                    },
                    work -> new Thread(work).start()))
        .toList()
        .forEach(CompletableFuture::join);
  }

  private static void slip(Kit kit, Kit other) {
    Buffer<Integer> words = kit.words(new int[80]);
    Buffer<Dot> dots = kit.dots(1, 2);
    Buffer<Integer> closed = kit.words(1);
    closed.close();
    refused("closed buffer", closed::read);
    refused("do not lie within", () -> words.write(80, 1));
    refused("another Gpu", () -> words.copyTo(other.words(new int[80])));
    refused("float[]", () -> kit.gpu.buffer(Layouts.FLOAT, new int[] {1}));
    refused(
        "maxMemoryAllocationSize",
        () ->
            kit.gpu.buffer(Layouts.of("Huge", 1 << 30, (v, at) -> {}, at -> 0), Integer.MAX_VALUE));
    refused("largest side", () -> kit.gpu.texture(TextureSpec.of(1 << 24, 1, Format.R32_UINT)));
    refused(
        "maxResourceSize",
        () -> kit.gpu.texture(TextureSpec.of(16384, 16384, Format.RGBA32_FLOAT).layers(2048)));
    refused("Align them", () -> kit.gpu.engine().indices(words.handle(), 2, 1, Integer.SIZE));
    List<Format> colors = List.of(Format.R32_UINT);
    refused("power of two", () -> new TargetFormat(colors, null, 3, 0));
    refused("not all of their kind", () -> new TargetFormat(colors, Format.R32_UINT, 1, 0));
    GraphicsBuilder<Stamp> builder = StampGlue.builder(kit.gpu).topology(Topology.POINTS);
    refused("fewer samples", builder.target(new TargetFormat(colors, null, 128, 0))::build);
    refused("maxMultiviewViewCount", builder.target(new TargetFormat(colors, null, 1, 33))::build);
    refused(
        "maxColorAttachments",
        builder.target(new TargetFormat(Collections.nCopies(99, Format.R32_UINT), null, 1, 0))
            ::build);
    kit.commands(
        commands -> {
          refused(
              "maxBufferSize",
              () ->
                  DrawList.of(Layouts.of("Large", 1 << 16, (v, at) -> {}, at -> 0))
                      .clear(commands, Integer.MAX_VALUE));
          refused("closed buffer", () -> kit.mix.run(commands, ONE, closed, words, Kit.ZERO));
          refused("another Gpu", () -> other.mix.run(commands, ONE, words, words, Kit.ZERO));
          refused("another Gpu", () -> kit.mix.run(commands, ONE, other.words(1), words, Kit.ZERO));
          refused("another Gpu", () -> commands.render(other.target));
          refused(
              "index that is a multiple of",
              () -> kit.mix.run(commands, ONE, words.slice(1, 1), words, Kit.ZERO));
          refused(
              "maxComputeWorkGroupCount",
              () -> kit.mix.run(commands, Threads.groups(1, 1 << 30, 1), words, words, Kit.ZERO));
          Buffer<Integer> frame = commands.buffer(Layouts.INT, List.of(1));
          CompletableFuture.runAsync(
                  () -> {
                    refused("thread", () -> commands.render(kit.target));
                    refused("thread", commands::close);
                    refused("thread", frame::read);
                  })
              .join();
          RenderPass pass = commands.render(kit.target);
          refused("inside a pass", () -> commands.render(kit.target));
          refused("inside a pass", () -> kit.mix.run(commands, ONE, words, words, Kit.ZERO));
          refused(
              "this pass draws to",
              () -> kit.stamp.draw(pass, dots, kit.target.color(0), Kit.ZERO, DOT));
          refused(
              "its buffer has 2",
              () -> kit.stamp.draw(pass, dots, kit.blank, Kit.ZERO, DOT.first(2)));
          IndexBuffer indices = kit.gpu.indices(0, 2);
          refused("past the end", () -> kit.stamp.draw(pass, dots, kit.blank, Kit.ZERO, indices));
          refused(
              "past the end",
              () ->
                  kit.stamp.draw(
                      pass, dots, kit.blank, Kit.ZERO, indices, Draw.indices(1).first(1)));
          refused(
              "before the start",
              () ->
                  kit.stamp.draw(
                      pass, dots, kit.blank, Kit.ZERO, indices, Draw.indices(1).vertexOffset(-1)));
          kit.stamp.draw(pass, kit.dots(), kit.blank, Kit.ZERO, kit.gpu.indices());
          pass.close();
          refused("pass has ended", () -> kit.stamp.draw(pass, dots, kit.blank, Kit.ZERO, DOT));
        });
    kit.pass(
        kit.gpu.renderTarget(1, 1, Format.RGBA8_UNORM),
        pass ->
            refused("was built for", () -> kit.stamp.draw(pass, dots, kit.blank, Kit.ZERO, DOT)));
    works(kit, 5);
  }

  private static void works(Kit kit, int word) {
    try (Buffer<Integer> from = kit.words(word);
        Buffer<Integer> to = kit.words(0)) {
      kit.commands(commands -> kit.mix.run(commands, ONE, from, to, Kit.ZERO));
      kit.pass(
          kit.target,
          pass -> kit.stamp.draw(pass, to.as(DotGlue.LAYOUT), kit.blank, new Term(1), DOT));
      assertThat(Kit.texels(kit.target)[word & 15]).isEqualTo(word + 1);
    }
  }
}
