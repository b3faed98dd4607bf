package dev.vkglue.tests.renderer;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.tests.Picture.BLACK;
import static dev.vkglue.tests.Picture.BLUE;
import static dev.vkglue.tests.Picture.RED;
import static dev.vkglue.tests.Picture.WHITE;

import dev.vkglue.annotations.ComputePipeline;
import dev.vkglue.annotations.Image;
import dev.vkglue.annotations.ImageUse;
import dev.vkglue.annotations.StaticSampler;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.resource.Compare;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.runtime.resource.Sampler;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.resource.TextureSpec;
import dev.vkglue.runtime.resource.Wrap;
import dev.vkglue.tests.Needs;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

@ComputePipeline(
    shader = "probe.comp",
    defines = {"KIND=sampler2DShadow", "LOOKUP=textureLod(image, p.xyz, 0)"})
interface ShadowProbe {
  void run(
      Commands commands,
      @Image(use = ImageUse.SHADOW) Texture image,
      Buffer<Vector4f> points,
      Threads threads);
}

@ComputePipeline(
    shader = "probe.comp",
    defines = {
      "KIND=texture2D",
      "SEPARATE",
      "LOOKUP=textureLod(sampler2D(image, filtering), p.xy, 0)"
    })
@StaticSampler(name = "filtering", binding = 2)
interface FixedProbe {
  void run(
      Commands commands,
      @Image(use = ImageUse.WITHOUT_SAMPLER) Texture image,
      Buffer<Vector4f> points,
      Threads threads);
}

@ComputePipeline(
    shader = "probe.comp",
    defines = {
      "KIND=texture2D",
      "SEPARATE",
      "LOOKUP=textureLod(sampler2D(image, filtering), p.xy, 0)"
    })
interface LooseProbe {
  void run(
      Commands commands,
      @Image(use = ImageUse.WITHOUT_SAMPLER) Texture image,
      Buffer<Vector4f> points,
      Sampler filtering,
      Threads threads);
}

class SamplerTest extends ProbeTest {
  @Test
  void linearBlendsTexelsAndNearestDoesNot() {
    expectColor(lookUp(flat(), pair().with(Sampler.LINEAR), 0.375, 0.5, 0, 0), 0xFFBF0040);
    expectColor(lookUp(flat(), pair().with(Sampler.NEAREST), 0.375, 0.5, 0, 0), RED);
  }

  @Test
  void levelsAreBlendedOnlyOnRequest() {
    Texture texture = gpu.texture(TextureSpec.of(2, 1, COLOR).mipmaps(), texels(RED, RED, BLUE));
    assertThat(lookUp(flat(), texture, 0, 0, 0, 0.4).z).isWithin(0.2f).of(0.4f);
    expectColor(
        lookUp(flat(), texture.with(Sampler.LINEAR.linearMipmaps(false)), 0, 0, 0, 0.4), RED);
  }

  @Test
  void eachWrapGivesItsOwnOutside() {
    Map.of(
            Wrap.REPEAT,
            List.of(RED, BLUE),
            Wrap.MIRROR,
            List.of(BLUE, RED),
            Wrap.CLAMP,
            List.of(BLUE, BLUE),
            Wrap.BORDER_ZERO,
            List.of(0, 0),
            Wrap.BORDER_ONE,
            List.of(WHITE, WHITE))
        .forEach(
            (wrap, outside) -> {
              Texture texture = pair().with(Sampler.NEAREST.wrap(wrap));
              expectColor(lookUp(flat(), texture, 1.25, 0.5, 0, 0), outside.get(0));
              expectColor(lookUp(flat(), texture, 1.75, 0.5, 0, 0), outside.get(1));
            });
    Texture mixed = pair().with(Sampler.NEAREST.wrap(Wrap.REPEAT, Wrap.BORDER_ONE));
    expectColor(lookUp(flat(), mixed, 1.25, 0.5, 0, 0), RED);
    expectColor(lookUp(flat(), mixed, 0.25, 1.5, 0, 0), WHITE);
  }

  @Test
  @Needs("samplerAnisotropy")
  void anisotropyKeepsStripesThatASquashedViewWouldBlur() {
    int[] stripes = IntStream.range(0, 64 * 64).map(i -> i % 8 < 4 ? WHITE : BLACK).toArray();
    Texture texture = gpu.texture(TextureSpec.of(64, 64, COLOR).mipmaps(), texels(stripes));
    RenderTarget squashed = gpu.renderTarget(64, 8, COLOR);
    Show show = ShowGlue.builder(gpu).target(squashed).build();
    render(squashed, pass -> show.draw(pass, texture, COVER)).expect(9, 4, 0xFF808080, 8);
    render(squashed, pass -> show.draw(pass, texture.with(Sampler.LINEAR.anisotropy(16)), COVER))
        .expect(9, 4, WHITE, 48);
  }

  @Test
  void aShadowSamplerComparesWithARenderedDepth() {
    RenderTarget map = gpu.renderTarget(4, 4, Format.D32_FLOAT_S8);
    pass(map, Clear.BLACK.depth(0.5f), pass -> {});
    Probe probe = ShadowProbeGlue.builder(gpu).build()::run;
    Texture less = map.depth().with(Sampler.LINEAR.compare(Compare.LESS));
    assertThat(lookUp(probe, less, 0.5, 0.5, 0.4, 0).x).isEqualTo(1f);
    assertThat(lookUp(probe, less, 0.5, 0.5, 0.6, 0).x).isEqualTo(0f);
    assertThat(lookUp(flat(), map.depth(), 0.5, 0.5, 0, 0).x).isEqualTo(0.5f);
    refused("sampler that compares", () -> lookUp(probe, map.depth(), 0, 0, 0, 0));
  }

  @Test
  void aStaticOrASeparateSamplerOverridesTheTextures() {
    LooseProbe loose = LooseProbeGlue.builder(gpu).build();
    Map.of(Wrap.CLAMP, BLUE, Wrap.BORDER_ONE, WHITE)
        .forEach(
            (wrap, outside) -> {
              Sampler sampler = Sampler.NEAREST.wrap(wrap);
              expectColor(
                  lookUp(
                      FixedProbeGlue.builder(gpu, sampler).build()::run, pair(), 1.25, 0.5, 0, 0),
                  outside);
              Probe probe =
                  (commands, image, points, threads) ->
                      loose.run(commands, image, points, sampler, threads);
              expectColor(lookUp(probe, pair(), 1.25, 0.5, 0, 0), outside);
            });
  }

  private Texture pair() {
    return gpu.texture(TextureSpec.of(2, 1, COLOR), texels(RED, BLUE));
  }
}
