package dev.vkglue.tests.renderer;

import static dev.vkglue.tests.Picture.BLACK;
import static dev.vkglue.tests.Picture.BLUE;
import static dev.vkglue.tests.Picture.RED;
import static dev.vkglue.tests.Picture.WHITE;

import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.pipeline.Blend;
import dev.vkglue.runtime.pipeline.BlendFactor;
import dev.vkglue.runtime.pipeline.BlendOp;
import dev.vkglue.runtime.pipeline.Channel;
import dev.vkglue.runtime.pipeline.GraphicsBuilder;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.tests.Picture;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

@GraphicsPipeline(
    shaders = {"paint.vert", "paint.frag"},
    defines = "SECOND")
interface TwoColors {
  void draw(RenderPass pass, Buffer<Corner> corners, Tint tint);
}

/** The source is (0.8, 0.4, 0.2, 0.4), and the destination (0.2, 0.4, 1, 0.8). */
class BlendingTest extends PaintTest {
  private static final int SOURCE = 0x66CC6633;
  private static final Clear DESTINATION = Clear.color(0.2f, 0.4f, 1, 0.8f);

  @Test
  void eachPresetFollowsItsFormula() {
    expect(b -> b.blend(Blend.NONE), 0.8, 0.4, 0.2, 0.4);
    expect(b -> b.blend(Blend.ALPHA), 0.44, 0.4, 0.68, 0.88);
    expect(b -> b.blend(Blend.PREMULTIPLIED), 0.92, 0.64, 0.8, 0.88);
    expect(b -> b.blend(Blend.ADD), 1, 0.8, 1, 1);
    expect(b -> b.blend(Blend.MULTIPLY), 0.16, 0.16, 0.2, 0.32);
  }

  @Test
  void aFullBlendTreatsColourAndAlphaApart() {
    Blend full =
        new Blend(
            BlendFactor.ONE_MINUS_DST_ALPHA,
            BlendFactor.ONE,
            BlendOp.REVERSE_SUBTRACT,
            BlendFactor.ONE,
            BlendFactor.SRC_ALPHA,
            BlendOp.SUBTRACT);
    expect(b -> b.blend(full), 0.04, 0.32, 0.96, 0.08);
    expect(
        b -> b.blend(Blend.of(BlendFactor.ONE, BlendFactor.ONE, BlendOp.MIN)), 0.2, 0.4, 0.2, 0.4);
    expect(b -> b.blend(Blend.of(BlendFactor.ONE, BlendFactor.ONE, BlendOp.MAX)), 0.8, 0.4, 1, 0.8);
  }

  @Test
  void aWriteMaskKeepsTheOtherChannels() {
    expect(b -> b.writeMask(Channel.RED, Channel.ALPHA), 0.8, 0.4, 1, 0.4);
  }

  @Test
  void blendConstantsChangeBetweenDraws() {
    // Lavapipe 26 rotates the constants' channels for RGBA8_UNORM alone.
    RenderTarget target = gpu.renderTarget(SIDE, SIDE, Format.RGBA8_SRGB);
    Paint paint =
        paint(target)
            .blend(Blend.of(BlendFactor.CONSTANT_COLOR, BlendFactor.ZERO, BlendOp.ADD))
            .build();
    Picture picture =
        render(
            target,
            pass -> {
              paint.draw(pass.blendConstants(1, 0, 0, 1), corners(columns(0, 0, 8)), tint(WHITE));
              paint.draw(pass.blendConstants(0, 0, 1, 1), corners(columns(0, 8, 16)), tint(WHITE));
            });
    expectBands(picture, RED, BLUE);
  }

  @Test
  void eachColourHasItsOwnOutputBlendAndMask() {
    RenderTarget target = target(COLOR);
    TwoColors pipeline =
        TwoColorsGlue.builder(gpu)
            .target(target)
            .blend(Blend.ADD)
            .blend(1, Blend.NONE)
            .writeMask(1, Channel.BLUE)
            .build();
    pass(target, DESTINATION, pass -> pipeline.draw(pass, everywhere(0), tint(SOURCE)));
    expectBands(Picture.of(target.color(0)), 0xFFFFCCFF);
    expectBands(Picture.of(target.color(1)), 0xCC3366CC);
  }

  @Test
  void anEmptyMaskExcusesAColourThatTheShaderLacks() {
    RenderTarget target = target(COLOR);
    Paint paint = paint(target).writeMask(1).build();
    expectBands(render(target, pass -> paint.draw(pass, everywhere(0), tint(RED))), RED);
    expectBands(Picture.of(target.color(1)), BLACK);
  }

  private void expect(
      UnaryOperator<GraphicsBuilder<Paint>> settings, double r, double g, double b, double a) {
    RenderTarget target = target();
    Paint paint = settings.apply(paint(target)).build();
    int expected =
        DoubleStream.of(a, r, g, b)
            .mapToInt(c -> (int) Math.round(255 * c))
            .reduce(0, (x, y) -> (x << 8) | y);
    expectBands(
        render(target, DESTINATION, pass -> paint.draw(pass, everywhere(0), tint(SOURCE))),
        expected);
  }
}
