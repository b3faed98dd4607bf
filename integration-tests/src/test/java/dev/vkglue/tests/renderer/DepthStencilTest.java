package dev.vkglue.tests.renderer;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.vkglue.tests.Picture.BLACK;
import static dev.vkglue.tests.Picture.BLUE;
import static dev.vkglue.tests.Picture.GREEN;
import static dev.vkglue.tests.Picture.RED;
import static dev.vkglue.tests.Picture.WHITE;

import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.pipeline.GraphicsBuilder;
import dev.vkglue.runtime.pipeline.Stencil;
import dev.vkglue.runtime.pipeline.StencilOp;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.resource.Compare;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.tests.Needs;
import dev.vkglue.tests.Picture;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@GraphicsPipeline(shaders = "paint.vert")
interface DepthOnly {
  void draw(RenderPass pass, Buffer<Corner> corners);
}

class DepthStencilTest extends PaintTest {
  /** A triangle that deepens by 1/64 a pixel. */
  private static final List<Corner> SLOPE =
      Stream.concat(at(0, 0, 0, 0, 32).stream(), at(0.5, 32, 0).stream()).toList();

  @Test
  void eachDepthTestPassesItsOwnFragments() {
    RenderTarget target = target(Format.D32_FLOAT);
    Buffer<Corner> steps = corners(columns(0.25, 0, 4), columns(0.5, 4, 8), columns(0.75, 8, 12));
    Map<Compare, String> passing =
        Map.of(
            Compare.NEVER,
            "",
            Compare.LESS,
            "<",
            Compare.EQUAL,
            "=",
            Compare.LESS_OR_EQUAL,
            "<=",
            Compare.GREATER,
            ">",
            Compare.NOT_EQUAL,
            "<>",
            Compare.GREATER_OR_EQUAL,
            ">=",
            Compare.ALWAYS,
            "<=>");
    passing.forEach(
        (test, signs) -> {
          Paint paint = paint(target).depthTest(test).build();
          expectBands(
              render(target, Clear.BLACK.depth(0.5f), pass -> paint.draw(pass, steps, tint(RED))),
              "<=> ".chars().map(sign -> signs.indexOf(sign) < 0 ? BLACK : RED).toArray());
        });
  }

  @Test
  void theNearerFragmentWinsUnlessDepthIsNotWritten() {
    RenderTarget target = target(Format.D16_UNORM);
    Paint writes = paint(target).build();
    Paint keeps = paint(target).depthWrite(false).build();
    Picture picture =
        render(
            target,
            pass -> {
              writes.draw(pass, corners(columns(0.2, 0, 8)), tint(RED));
              keeps.draw(pass, corners(columns(0.2, 8, 16)), tint(RED));
              writes.draw(pass, everywhere(0.7), tint(GREEN));
            });
    expectBands(picture, RED, GREEN);
  }

  @Test
  void depthClampDrawsWhatLiesPastTheFarPlane() {
    expectBands(red(b -> b, columns(2, 0, 16)), BLACK);
    expectBands(red(GraphicsBuilder::depthClamp, columns(2, 0, 16)), RED);
  }

  @Test
  void biasAddsStepsAndSlope() {
    assertThat(biased(b -> b, SLOPE)).isWithin(1e-5f).of(4.5f / 64);
    assertThat(biased(b -> b.depthBias(0, 2), SLOPE)).isWithin(1e-4f).of(6.5f / 64);
    // At a depth of 2^-1, a step of a float is 2^-24.
    assertThat(biased(b -> b.depthBias(1 << 20, 0), columns(0.5, 0, SIDE)))
        .isWithin(1e-4f)
        .of(0.5625f);
  }

  @Test
  @Needs("depthBiasClamp")
  void theClampCapsTheBias() {
    assertThat(biased(b -> b.depthBias(0, 8, 0.01f), SLOPE)).isWithin(1e-4f).of(4.5f / 64 + 0.01f);
  }

  @Test
  void aStencilMaskLetsThroughWhatMatchesTheReference() {
    RenderTarget target = target(Format.D32_FLOAT_S8);
    Paint mark = paint(target).stencil(Stencil.WRITE).writeMask().build();
    Paint masked = paint(target).stencil(Stencil.test(Compare.EQUAL)).build();
    Picture picture =
        render(
            target,
            Clear.BLACK.stencil(9),
            pass -> {
              mark.draw(pass.stencilReference(1), corners(columns(0, 0, 4)), tint(WHITE));
              mark.draw(pass.stencilReference(2), corners(columns(0, 4, 8)), tint(WHITE));
              mark.draw(pass.stencilReference(3), corners(columns(0, 8, 12)), tint(WHITE));
              masked.draw(pass.stencilReference(1), everywhere(0), tint(RED));
              masked.draw(pass.stencilReference(2), everywhere(0), tint(GREEN));
              masked.draw(pass.stencilReference(9), everywhere(0), tint(BLUE));
            });
    expectBands(picture, RED, GREEN, BLACK, BLUE);
  }

  @Test
  void eachStencilOperationLeavesItsValue() {
    Map.of(
            StencilOp.KEEP,
            255,
            StencilOp.ZERO,
            0,
            StencilOp.REPLACE,
            7,
            StencilOp.INCREMENT_AND_CLAMP,
            255,
            StencilOp.INCREMENT_AND_WRAP,
            0,
            StencilOp.DECREMENT_AND_CLAMP,
            254)
        .forEach((op, left) -> expectStencil(255, Stencil.WRITE.onPass(op), 0, left));
    expectStencil(0, Stencil.WRITE.onPass(StencilOp.DECREMENT_AND_WRAP), 0, 255);
    expectStencil(5, Stencil.WRITE.onPass(StencilOp.INVERT), 0, 250);
  }

  @Test
  void failuresAndMasksChooseWhatTheStencilStores() {
    expectStencil(1, Stencil.test(Compare.NEVER).onFail(StencilOp.REPLACE), 0, 7);
    expectStencil(1, Stencil.WRITE.onDepthFail(StencilOp.ZERO), 0.9, 0);
    expectStencil(0x13, Stencil.test(Compare.EQUAL).onPass(StencilOp.ZERO).masks(0x03, 0x10), 0, 3);
  }

  @Test
  void eachFaceHasItsOwnStencilTest() {
    RenderTarget target = target(Format.D32_FLOAT_S8);
    Paint paint =
        paint(target).stencil(Stencil.test(Compare.NEVER), Stencil.test(Compare.ALWAYS)).build();
    Buffer<Corner> frontThenBack = corners(columns(0, 0, 8), columns(0, 16, 8));
    expectBands(render(target, pass -> paint.draw(pass, frontThenBack, tint(RED))), BLACK, RED);
  }

  @Test
  void aSecondTargetSharesTheDepthOfADepthOnlyPass() {
    RenderTarget depth = gpu.renderTarget(SIDE, SIDE, Format.D32_FLOAT);
    DepthOnly first = DepthOnlyGlue.builder(gpu).target(depth).build();
    pass(depth, Clear.BLACK, pass -> first.draw(pass, corners(columns(0.2, 0, 8))));
    RenderTarget both = gpu.renderTarget(target().color(0), depth.depth());
    Paint paint = paint(both).build();
    expectBands(
        render(both, Clear.BLACK.keepDepth(), pass -> paint.draw(pass, everywhere(0.5), tint(RED))),
        BLACK,
        RED);
  }

  /** The depth at column 4 of a shape. */
  private float biased(UnaryOperator<GraphicsBuilder<DepthOnly>> settings, List<Corner> shape) {
    RenderTarget target = gpu.renderTarget(SIDE, SIDE, Format.D32_FLOAT);
    DepthOnly pipeline = settings.apply(DepthOnlyGlue.builder(gpu).target(target)).build();
    pass(target, Clear.BLACK, pass -> pipeline.draw(pass, corners(shape)));
    return target.depth().read().getFloat(4 * Float.BYTES);
  }

  /**
   * Draws at a depth against 0.5, with the reference 7, and asserts the stencil value that is left.
   */
  private void expectStencil(int before, Stencil stencil, double depth, int after) {
    RenderTarget target = target(Format.D32_FLOAT_S8);
    Paint change = paint(target).stencil(stencil).writeMask().build();
    Paint equal = paint(target).stencil(Stencil.test(Compare.EQUAL)).build();
    Picture picture =
        render(
            target,
            Clear.BLACK.depth(0.5f).stencil(before),
            pass -> {
              change.draw(pass.stencilReference(7), everywhere(depth), tint(WHITE));
              equal.draw(pass.stencilReference(after), everywhere(0), tint(RED));
            });
    assertWithMessage("%s from %s to %s", stencil, before, after)
        .that(picture.at(3, 3))
        .isEqualTo(RED);
  }
}
