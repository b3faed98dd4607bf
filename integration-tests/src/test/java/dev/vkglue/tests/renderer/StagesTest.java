package dev.vkglue.tests.renderer;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.tests.Picture.BLACK;
import static dev.vkglue.tests.Picture.BLUE;
import static dev.vkglue.tests.Picture.RED;

import dev.vkglue.annotations.ComputePipeline;
import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.Length;
import dev.vkglue.annotations.PushConstants;
import dev.vkglue.annotations.Specialization;
import dev.vkglue.annotations.StreamOutput;
import dev.vkglue.annotations.Uniform;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.device.UnsupportedException;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.pipeline.ComputeBuilder;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.tests.Picture;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

@GraphicsPipeline(shaders = {"paint.vert", "square.tesc", "square.tese", "paint.frag"})
interface Squares {
  void draw(RenderPass pass, Buffer<Corner> corners, Tint tint);
}

@GraphicsPipeline(shaders = "capture.vert")
interface Capture {
  void draw(RenderPass pass, Buffer<Corner> corners, @StreamOutput Buffer<Corner> moved);
}

@Specialization
record SumSettings(int width, int terms, float scale) {}

@Uniform
record Terms(@Length(4) List<Vector4f> terms) {}

@ComputePipeline(shader = "sum.comp", constants = SumSettings.class)
interface Sum {
  void run(Commands commands, Terms terms, Buffer<Float> sums, Threads threads);
}

@PushConstants
record Look(Vector4f color, Vector2f shift) {}

@GraphicsPipeline(shaders = {"shifted.vert", "paint.frag"})
interface Shifted {
  void draw(RenderPass pass, Buffer<Corner> corners, Look look);
}

class StagesTest extends PaintTest {
  @Test
  void tessellationTurnsPatchesIntoSquares() {
    RenderTarget target = target();
    Squares squares = SquaresGlue.builder(gpu).target(target).patches(2).build();
    Buffer<Corner> patches = corners(at(0, 0, 0, 4, 16, 8, 0, 12, 16));
    expectBands(
        render(target, pass -> squares.draw(pass, patches, tint(RED))), RED, BLACK, RED, BLACK);
  }

  @Test
  void streamOutputFeedsALaterDrawOfTheSamePass() {
    RenderTarget target = target();
    Capture capture = CaptureGlue.builder(gpu).target(target).discardPrimitives().build();
    Paint paint = paint(target).build();
    Buffer<Corner> moved = gpu.buffer(CornerGlue.LAYOUT, 6);
    Picture picture =
        render(
            target,
            pass -> {
              capture.draw(pass, corners(columns(0, 0, 4)), moved);
              paint.draw(pass, moved, tint(RED));
            });
    expectBands(picture, BLACK, BLACK, RED, BLACK);
    assertThat(moved.read()).isEqualTo(columns(0, 8, 12));
  }

  @Test
  void constantsSetALengthAValueAndTheWorkGroup() {
    assertThat(sums(SumGlue.builder(gpu))).containsExactly(1f, 2f, 3f, 4f).inOrder();
    assertThat(sums(SumGlue.builder(gpu, new SumSettings(2, 3, 10))))
        .containsExactly(70f, 70f, 71f, 71f)
        .inOrder();
  }

  @Test
  void constantsPastTheirLimitsAreRefused() {
    refused("@Length is 4", () -> SumGlue.builder(gpu, new SumSettings(1, 5, 1)).build());
    refused("at least 1", () -> SumGlue.builder(gpu, new SumSettings(0, 1, 1)).build());
    refused(
        UnsupportedException.class,
        "maxComputeWorkGroupSize",
        () -> SumGlue.builder(gpu, new SumSettings(1 << 20, 1, 1)).build());
    refused("3 wide", () -> sums(SumGlue.builder(gpu, new SumSettings(3, 1, 1))));
  }

  @Test
  void eachStageReadsItsOwnPartOfThePushConstants() {
    RenderTarget target = target();
    Shifted shifted = ShiftedGlue.builder(gpu).target(target).build();
    Buffer<Corner> band = corners(columns(0, 0, 4));
    Picture picture =
        render(
            target,
            pass -> {
              shifted.draw(pass, band, new Look(channels(RED), new Vector2f(0.5f, 0)));
              shifted.draw(pass, band, new Look(channels(BLUE), new Vector2f(1.5f, 0)));
            });
    expectBands(picture, BLACK, RED, BLACK, BLUE);
  }

  private List<Float> sums(ComputeBuilder<Sum> builder) {
    Buffer<Float> sums = gpu.buffer(Layouts.FLOAT, 4);
    Terms terms = new Terms(Stream.of(1f, 2f, 4f, 8f).map(x -> new Vector4f(x)).toList());
    try (Commands commands = gpu.commands()) {
      builder.build().run(commands, terms, sums, Threads.exactly(4));
    }
    return sums.read();
  }
}
