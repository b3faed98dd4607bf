package dev.vkglue.tests.renderer;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.tests.Picture.BLACK;
import static dev.vkglue.tests.Picture.BLUE;
import static dev.vkglue.tests.Picture.GREEN;
import static dev.vkglue.tests.Picture.RED;

import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.runtime.command.Draw;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.pipeline.Channel;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.runtime.resource.TargetSpec;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.resource.TextureSpec;
import dev.vkglue.tests.Needs;
import dev.vkglue.tests.Picture;
import java.util.List;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

@GraphicsPipeline(shaders = {"cover.vert", "stripes.frag"})
interface Stripes {
  void draw(RenderPass pass, Draw draw);
}

@GraphicsPipeline(shaders = {"cover.vert", "views.frag"})
interface Views {
  void draw(RenderPass pass, Buffer<Vector4f> colors, Draw draw);
}

@GraphicsPipeline(shaders = {"paint.vert", "layer.geom", "paint.frag"})
interface Layered {
  void draw(RenderPass pass, Buffer<Corner> corners, Tint tint);
}

class TargetTest extends PaintTest {
  @Test
  void aPassClearsOrKeepsColourAndDepthApart() {
    RenderTarget target = target(Format.D32_FLOAT);
    expectBands(render(target, Clear.color(1, 0, 0, 1).depth(0.25f), pass -> {}), RED);
    expectBands(render(target, Clear.NOTHING, pass -> {}), RED);
    expectBands(render(target, Clear.color(0, 1, 0, 1).keepDepth(), pass -> {}), GREEN);
    assertThat(target.depth().read().getFloat(0)).isEqualTo(0.25f);
    expectBands(render(target, Clear.BLACK.keepColor(), pass -> {}), GREEN);
    assertThat(target.depth().read().getFloat(0)).isEqualTo(1f);
  }

  @Test
  void anIntegerTargetClearsToAnInteger() {
    RenderTarget target = gpu.renderTarget(1, 1, Format.R32_INT);
    pass(target, Clear.color(-7, 0, 0, 0), pass -> {});
    assertThat(target.color(0).read().getInt(0)).isEqualTo(-7);
  }

  @Test
  void anSrgbTargetStoresAHalfAs188() {
    RenderTarget target = gpu.renderTarget(SIDE, SIDE, Format.RGBA8_SRGB);
    Paint paint = paint(target).build();
    Tint half = new Tint(new Vector4f(0.5f, 0.5f, 0.5f, 1));
    expectBands(
        render(
            target,
            Clear.color(0.5f, 0, 0, 1),
            pass -> paint.draw(pass, corners(columns(0, 0, 8)), half)),
        Picture.rgb(188, 188, 188),
        Picture.rgb(188, 0, 0));
  }

  @Test
  void samplesAreResolvedAndLastIntoTheNextPass() {
    RenderTarget target = multisampled();
    Paint paint = paint(target).build();
    Buffer<Corner> toMidPixel = corners(at(0.2, 4.5, -99, -99, 8, 4.5, 99));
    Picture first = render(target, pass -> paint.draw(pass, toMidPixel, tint(RED)));
    first.expect(3, 8, RED);
    first.expect(4, 8, 0xFF800000, 1);
    render(target, Clear.NOTHING, pass -> paint.draw(pass, everywhere(0.5), tint(BLUE)))
        .expect(4, 8, 0xFF800080, 1);
    refused(IllegalStateException.class, "color()", () -> target.samples(0).read());
  }

  @Test
  void sampleShadingRunsTheShaderAtEachSample() {
    RenderTarget target = multisampled();
    Stripes once = StripesGlue.builder(gpu).target(target).build();
    Stripes each = StripesGlue.builder(gpu).target(target).sampleShading(1).build();
    expectBands(render(target, pass -> once.draw(pass, COVER)), BLACK);
    expectBands(render(target, pass -> each.draw(pass, COVER)), 0xFF808080);
  }

  @Test
  void alphaToCoverageCoversAPartOfTheSamples() {
    RenderTarget target = multisampled();
    Paint paint = paint(target).alphaToCoverage().writeMask(Channel.RED).build();
    render(target, pass -> paint.draw(pass, everywhere(0), tint(0x80FF0000)))
        .expect(8, 8, 0xFF800000, 65);
  }

  @Test
  void aGeometryShaderChoosesTheLayer() {
    RenderTarget target =
        gpu.renderTarget(TargetSpec.of(SIDE, SIDE, COLOR, Format.D32_FLOAT).layers(3));
    Layered layered = LayeredGlue.builder(gpu).target(target).build();
    Buffer<Corner> leftThenRight =
        corners(at(0, 8, -99, -99, 8, 8, 99), at(0, 8, -99, 99, 8, 8, 99));
    pass(target, Clear.color(0, 0, 1, 1), pass -> layered.draw(pass, leftThenRight, tint(RED)));
    expectBands(Picture.of(target.color(0).layer(0)), RED, BLUE);
    expectBands(Picture.of(target.color(0).layer(1)), BLUE, RED);
    expectBands(Picture.of(target.color(0).layer(2)), BLUE);
  }

  @Test
  @Needs("multiview")
  void multiviewDrawsToEveryLayerAlsoAfterAWriteInThePass() {
    RenderTarget target = gpu.renderTarget(TargetSpec.of(SIDE, SIDE, COLOR).layers(2).multiview());
    Views views = ViewsGlue.builder(gpu).target(target).build();
    Buffer<Vector4f> colors = gpu.buffer(Layouts.VEC4, List.of(channels(RED), channels(GREEN)));
    pass(
        target,
        Clear.BLACK,
        pass -> {
          views.draw(pass, colors, COVER);
          colors.write(1, channels(BLUE));
          views.draw(pass.scissor(8, 0, 8, SIDE), colors, COVER);
        });
    expectBands(Picture.of(target.color(0).layer(0)), RED);
    expectBands(Picture.of(target.color(0).layer(1)), GREEN, BLUE);
  }

  @Test
  void oneLevelIsDrawnFromAnotherOfTheSameTexture() {
    Texture chain = gpu.texture(TextureSpec.of(SIDE, SIDE, COLOR).levels(2).renderable());
    RenderTarget large = gpu.renderTarget(chain.level(0));
    RenderTarget small = gpu.renderTarget(chain.level(1));
    Paint paint = paint(large).build();
    Show show = ShowGlue.builder(gpu).target(large).build();
    pass(large, Clear.BLACK, pass -> paint.draw(pass, corners(columns(0, 0, 8)), tint(RED)));
    expectBands(render(small, pass -> show.draw(pass, chain.level(0), COVER)), RED, BLACK);
    refused("this pass draws to", () -> render(small, pass -> show.draw(pass, chain, COVER)));
  }

  @Test
  @Needs("resolve a single layer")
  void oneLayerOfAMultisampledTargetIsResolvedAlone() {
    RenderTarget target = gpu.renderTarget(TargetSpec.of(SIDE, SIDE, COLOR).layers(2).samples(4));
    expectBands(render(target.layer(0), Clear.color(1, 0, 0, 1), pass -> {}), RED);
    expectBands(render(target.layer(1), Clear.color(0, 1, 0, 1), pass -> {}), GREEN);
    expectBands(Picture.of(target.color(0).layer(0)), RED);
  }

  @Test
  void everyLayerOfAMultisampledTargetIsDrawnAndResolved() {
    RenderTarget target = gpu.renderTarget(TargetSpec.of(SIDE, SIDE, COLOR).layers(3).samples(4));
    Layered layered = LayeredGlue.builder(gpu).target(target).build();
    Buffer<Corner> noneThenAll = corners(at(0, 0, 0, 0, 0, 0, 0), at(0, 0, 0, 0, 32, 32, 0));
    pass(target, Clear.color(0, 0, 1, 1), pass -> layered.draw(pass, noneThenAll, tint(RED)));
    expectBands(Picture.of(target.color(0).layer(0)), BLUE);
    expectBands(Picture.of(target.color(0).layer(1)), RED);
    expectBands(Picture.of(target.color(0).layer(2)), BLUE);
  }

  private RenderTarget multisampled() {
    return gpu.renderTarget(TargetSpec.of(SIDE, SIDE, COLOR, Format.D32_FLOAT).samples(4));
  }
}
