package dev.vkglue.tests.renderer;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.tests.Picture.BLACK;
import static dev.vkglue.tests.Picture.GREEN;
import static dev.vkglue.tests.Picture.RED;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdFillBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdSetScissor;

import dev.vkglue.annotations.Binding;
import dev.vkglue.annotations.ComputePipeline;
import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.Image;
import dev.vkglue.annotations.ImageUse;
import dev.vkglue.annotations.PushConstants;
import dev.vkglue.annotations.Writable;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.DispatchCommand;
import dev.vkglue.runtime.command.Draw;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.device.Pending;
import dev.vkglue.runtime.layout.Address;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.runtime.resource.TargetSpec;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.resource.TextureSpec;
import dev.vkglue.tests.DriverCalls;
import dev.vkglue.tests.Needs;
import dev.vkglue.tests.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.vulkan.VkRect2D;

@ComputePipeline(shader = "advance.comp")
interface Advance {
  void run(Commands commands, Buffer<Integer> from, Buffer<Integer> to, Threads threads);

  void run(
      Commands commands, Buffer<Integer> from, Buffer<Integer> to, Buffer<DispatchCommand> groups);
}

@PushConstants
record Ends(Address<Integer> from, Address<Integer> to) {}

@ComputePipeline(shader = "follow.comp")
interface Follow {
  void run(Commands commands, Ends ends, Threads threads);
}

@GraphicsPipeline(shaders = {"cover.vert", "tally.frag"})
interface Tally {
  void draw(RenderPass pass, @Writable Buffer<Integer> count, Draw draw);
}

@GraphicsPipeline(shaders = {"cover.vert", "stamp.frag"})
interface Stamp {
  void draw(
      RenderPass pass,
      @Binding(value = 5, set = 2) @Writable @Image(use = ImageUse.STORAGE, format = "rgba8")
          Texture image,
      Draw draw);
}

/** Each test records all its steps in one command buffer, where validation sees every hazard. */
class SynchronisationTest extends PaintTest {
  private static final Threads TWO = Threads.of(2);
  private Advance advance;

  @BeforeEach
  void build() {
    advance = AdvanceGlue.builder(gpu).build();
  }

  @Test
  void dispatchesSeeWhatEarlierOnesWrote() {
    Buffer<Integer> a = numbers(0, 1000);
    Buffer<Integer> b = numbers(0, 0);
    try (Commands commands = gpu.commands()) {
      for (int i = 0; i < 50; i++) {
        advance.run(commands, a, b, TWO);
        advance.run(commands, b, a, TWO);
      }
    }
    assertThat(a.read()).containsExactly(100, 1100).inOrder();
  }

  @Test
  void onlyDispatchesThatConflictGetABarrier() {
    List<Buffer<Integer>> all = Stream.generate(() -> numbers(0, 0)).limit(4).toList();
    try (Commands commands = gpu.commands()) {
      advance.run(commands, all.get(0), all.get(1), TWO);
      assertThat(barriers(() -> advance.run(commands, all.get(0), all.get(2), TWO))).isEqualTo(0);
      assertThat(barriers(() -> advance.run(commands, all.get(1), all.get(3), TWO))).isEqualTo(1);
    }
    assertThat(all.get(3).read()).containsExactly(2, 2);
  }

  @Test
  void aConflictIsFoundBehindManyIndependentDispatches() {
    Buffer<Integer> source = numbers(1, 2);
    List<Buffer<Integer>> results = Stream.generate(() -> numbers(0, 0)).limit(100).toList();
    try (Commands commands = gpu.commands()) {
      results.forEach(result -> advance.run(commands, source, result, TWO));
      results.forEach(result -> advance.run(commands, result, source, TWO));
    }
    assertThat(source.read()).containsExactly(3, 4).inOrder();
  }

  @Test
  void aDispatchSizesTheNextOne() {
    Buffer<DispatchCommand> groups = gpu.buffer(DispatchCommand.LAYOUT, 1);
    Buffer<Integer> result = numbers(0, 0, 0);
    try (Commands commands = gpu.commands()) {
      advance.run(commands, numbers(1, 0, 0), groups.as(Layouts.INT), Threads.of(3));
      advance.run(commands, numbers(5, 6, 7), result, groups);
    }
    assertThat(result.read()).containsExactly(6, 7, 0).inOrder();
  }

  @Test
  @Needs("bufferDeviceAddress")
  void accessThroughAddressesIsOrderedToo() {
    Follow follow = FollowGlue.builder(gpu).build();
    Buffer<Integer> a = numbers(0, 0, 0, 0);
    Buffer<Integer> b = numbers(0, 0);
    try (Commands commands = gpu.commands()) {
      advance.run(commands, numbers(1, 2), a, TWO);
      follow.run(commands, new Ends(a.address(), b.address()), TWO);
      follow.run(commands, new Ends(b.address(), a.slice(2, 2).address()), TWO);
      assertThat(a.read()).containsExactly(2, 3, 8, 12).inOrder();
    }
  }

  @Test
  void readsThatDoNotWaitSeeTheirOwnPointOfTheWork() {
    Buffer<Integer> buffer = numbers(0, 0);
    List<Pending<List<Integer>>> reads = new ArrayList<>();
    try (Commands commands = gpu.commands()) {
      advance.run(commands, numbers(1, 2), buffer, TWO);
      reads.add(buffer.readLater());
      buffer.slice(1, 1).zero();
      reads.add(buffer.readLater());
      buffer.as(Layouts.FLOAT).write(0, 1f);
      reads.add(buffer.readLater());
      assertThat(reads.get(0).isDone()).isFalse();
    }
    assertThat(reads.stream().map(Pending::get).toList())
        .containsExactly(List.of(2, 3), List.of(2, 0), List.of(0x3F800000, 0))
        .inOrder();
  }

  @Test
  void aDrawSeesVerticesFromADispatch() {
    RenderTarget target = target();
    Buffer<Corner> copy = gpu.buffer(CornerGlue.LAYOUT, 6);
    try (Commands commands = gpu.commands()) {
      // One more in the lowest bit moves no corner.
      advance.run(
          commands,
          corners(columns(0.5, 0, 8)).as(Layouts.INT),
          copy.as(Layouts.INT),
          Threads.of(18));
      expectBands(
          render(target, pass -> paint(target).build().draw(pass, copy, tint(RED))), RED, BLACK);
    }
  }

  @Test
  void aWriteInThePassReachesOnlyLaterDrawsAndKeepsThePassesState() {
    RenderTarget target =
        gpu.renderTarget(TargetSpec.of(SIDE, SIDE, COLOR, Format.D32_FLOAT).samples(4));
    Paint paint = paint(target).build();
    Buffer<Corner> corners = corners(columns(0.2, 0, 4));
    Picture picture =
        render(
            target,
            pass -> {
              paint.draw(pass.scissor(0, 0, 12, SIDE), corners, tint(RED));
              corners.write(0, columns(0.5, 0, 16));
              paint.draw(pass, corners, tint(GREEN));
            });
    expectBands(picture, RED, GREEN, GREEN, BLACK);
  }

  @Test
  void aTextureIsRewrittenAndATargetReadInTheMiddleOfAPass() {
    RenderTarget target = target();
    Show show = ShowGlue.builder(gpu).target(target).build();
    Texture texture = solid(RED);
    Picture picture =
        render(
            target,
            pass -> {
              show.draw(pass, texture, COVER);
              texture.write(texels(GREEN));
              expectBands(Picture.of(target.color(0)), RED);
              show.draw(pass.scissor(8, 0, 8, SIDE), texture, COVER);
            });
    expectBands(picture, RED, GREEN);
  }

  @Test
  void aDrawReadsWhatAnEarlierDrawOfThePassWrote() {
    RenderTarget target = gpu.renderTarget(4, 1, COLOR);
    Tally tally = TallyGlue.builder(gpu).target(target).build();
    Buffer<Integer> count = numbers(10);
    Picture picture =
        render(
            target,
            pass ->
                IntStream.range(0, 4)
                    .forEach(x -> tally.draw(pass.scissor(x, 0, 1, 1), count, COVER)));
    IntStream.range(0, 4).forEach(x -> picture.expect(x, 0, Picture.rgb(10 + x, 0, 0)));
    assertThat(count.read()).containsExactly(14);
  }

  @Test
  void twoTargetsReadEachOtherInTurn() {
    List<RenderTarget> targets = List.of(target(), target());
    Show show = ShowGlue.builder(gpu).target(targets.get(0)).build();
    try (Commands commands = gpu.commands()) {
      commands.render(targets.get(0), Clear.color(1, 0, 0, 1)).close();
      for (int i = 1; i <= 3; i++) {
        try (RenderPass pass = commands.render(targets.get(i % 2))) {
          show.draw(pass.viewport(0, 0, SIDE / 2f, SIDE), targets.get(1 - i % 2).color(0), COVER);
        }
      }
    }
    expectBands(
        Picture.of(targets.get(1).color(0)), RED, BLACK, BLACK, BLACK, BLACK, BLACK, BLACK, BLACK);
  }

  @Test
  void aDispatchInsideAPassIsRefused() {
    try (Commands commands = gpu.commands()) {
      commands.render(target());
      refused(
          IllegalStateException.class,
          "inside a pass",
          () -> advance.run(commands, numbers(0), numbers(0), Threads.of(1)));
    }
  }

  @Test
  void aDrawSamplesAnImageThatAnEarlierDrawOfThePassStored() {
    RenderTarget target = target();
    Texture image = gpu.texture(TextureSpec.of(SIDE, SIDE, COLOR).storage());
    Stamp stamp = StampGlue.builder(gpu).target(target).writeMask().build();
    Show show = ShowGlue.builder(gpu).target(target).build();
    Picture picture =
        render(
            target,
            pass -> {
              show.draw(pass, image, COVER);
              stamp.draw(pass, image, COVER);
              show.draw(pass.scissor(8, 0, 8, SIDE), image, COVER);
            });
    expectBands(picture, 0, GREEN);
  }

  @Test
  void rawCommandsRunInTheirPlaceAndDisturbNothing() {
    RenderTarget target = target();
    Paint paint = paint(target).build();
    Paint nothing = paint(target).writeMask().build();
    Buffer<Integer> a = numbers(0, 0);
    Buffer<Integer> b = numbers(0, 0);
    try (Commands commands = gpu.commands()) {
      advance.run(commands, a, b, TWO);
      commands.raw(raw -> vkCmdFillBuffer(raw, b.handle(), b.offset(), Integer.BYTES, 7));
      advance.run(commands, b, a, TWO);
      Picture picture =
          render(
              target,
              pass -> {
                paint.draw(pass, everywhere(0), tint(RED));
                pass.raw(
                    raw -> {
                      vkCmdBindPipeline(raw, VK_PIPELINE_BIND_POINT_GRAPHICS, nothing.handle());
                      vkCmdSetScissor(raw, 0, VkRect2D.create(1));
                    });
                paint.draw(pass, corners(columns(0, 8, 16)), tint(GREEN));
              });
      expectBands(picture, RED, GREEN);
    }
    assertThat(a.read()).containsExactly(8, 2).inOrder();
  }

  private int barriers(Runnable work) {
    return DriverCalls.count(gpu, "vkCmdPipelineBarrier2", work);
  }

  private Buffer<Integer> numbers(int... values) {
    return gpu.buffer(Layouts.INT, values);
  }
}
