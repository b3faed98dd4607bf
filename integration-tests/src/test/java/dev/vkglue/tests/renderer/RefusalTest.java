package dev.vkglue.tests.renderer;

import static dev.vkglue.tests.Picture.RED;

import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.Image;
import dev.vkglue.annotations.ImageUse;
import dev.vkglue.annotations.StaticSampler;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.device.UnsupportedException;
import dev.vkglue.runtime.pipeline.Blend;
import dev.vkglue.runtime.pipeline.GraphicsBuilder;
import dev.vkglue.runtime.pipeline.PolygonMode;
import dev.vkglue.runtime.pipeline.Stencil;
import dev.vkglue.runtime.pipeline.Topology;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Compare;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.Sampler;
import dev.vkglue.runtime.resource.TargetSpec;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.resource.TextureSpec;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

@GraphicsPipeline(
    shaders = {"paint.vert", "paint.frag"},
    defines = "NO_POINT_SIZE")
interface Sizeless {
  void draw(RenderPass pass, Buffer<Corner> corners, Tint tint);
}

class RefusalTest extends PaintTest {
  private static final TargetSpec PLAIN = TargetSpec.of(SIDE, SIDE, COLOR);

  @Test
  void eachMissingFeatureIsNamed() {
    Map<String, Consumer<Gpu>> uses = new HashMap<>();
    uses.put("fillModeNonSolid", g -> paint(g).polygonMode(PolygonMode.LINE).build());
    uses.put("wideLines", g -> paint(g).lineWidth(2).build());
    uses.put("depthClamp", g -> paint(g).depthClamp().build());
    uses.put("depthBiasClamp", g -> paint(g).depthBias(1, 1, 1).build());
    uses.put("sampleRateShading", g -> paint(g).sampleShading(1).build());
    uses.put(
        "independentBlend",
        g ->
            TwoColorsGlue.builder(g)
                .target(g.renderTarget(1, 1, COLOR, COLOR))
                .blend(1, Blend.ADD)
                .build());
    uses.put("geometryShader", g -> LayeredGlue.builder(g).target(g.renderTarget(PLAIN)).build());
    uses.put(
        "tessellationShader",
        g -> SquaresGlue.builder(g).target(g.renderTarget(PLAIN)).patches(2).build());
    uses.put(
        "transformFeedback", g -> CaptureGlue.builder(g).target(g.renderTarget(PLAIN)).build());
    uses.put("multiview", g -> g.renderTarget(TargetSpec.of(1, 1, COLOR).layers(2).multiview()));
    uses.put("imageCubeArray", g -> g.texture(TextureSpec.of(1, 1, COLOR).cubes(2)));
    uses.put(
        "textureCompressionBC",
        g -> g.texture(TextureSpec.of(4, 4, Format.BC1_UNORM), ByteBuffer.allocate(8)));
    uses.put(
        "samplerAnisotropy", g -> FixedProbeGlue.builder(g, Sampler.LINEAR.anisotropy(16)).build());
    uses.put("bufferDeviceAddress", g -> FollowGlue.builder(g).build());
    uses.put(
        "fragmentStoresAndAtomics",
        g -> TallyGlue.builder(g).target(g.renderTarget(PLAIN)).build());
    try (Gpu weak = Gpu.create(options().without(uses.keySet().toArray(String[]::new)))) {
      uses.forEach(
          (feature, use) -> refused(UnsupportedException.class, feature, () -> use.accept(weak)));
    }
  }

  @Test
  void aMissingFormatOrLimitIsNamed() {
    unsupported(
        "BC1_UNORM",
        () ->
            gpu.texture(TextureSpec.of(4, 4, Format.BC1_UNORM).storage(), ByteBuffer.allocate(8)));
    unsupported("64 samples", () -> gpu.renderTarget(TargetSpec.of(1, 1, COLOR).samples(64)));
    unsupported("largest side", () -> gpu.texture(TextureSpec.of(1 << 20, 1, COLOR)));
    unsupported(
        "maxImageArrayLayers", () -> gpu.texture(TextureSpec.of(1, 1, COLOR).layers(1 << 20)));
    unsupported(
        "maxColorAttachments", () -> target(Collections.nCopies(32, COLOR).toArray(Format[]::new)));
    unsupported(
        "maxTessellationPatchSize",
        () -> SquaresGlue.builder(gpu).target(target()).patches(999).build());
    unsupported(
        "R32_UINT", () -> gpu.texture(TextureSpec.of(1, 1, Format.R32_UINT)).with(Sampler.LINEAR));
  }

  @Test
  void outputsMustFitTheTarget() {
    refused("writes colour 1", () -> TwoColorsGlue.builder(gpu).target(target()).build());
    refused("no output for colour 1", () -> paint(target(COLOR)).build());
    refused("R32_UINT", () -> paint(gpu.renderTarget(1, 1, Format.R32_UINT)).build());
    refused("setting for colour 1", () -> paint(target()).blend(1, Blend.ADD).build());
    refused("no stencil", () -> paint(target(Format.D32_FLOAT)).stencil(Stencil.WRITE).build());
    Paint withDepth = paint(target(Format.D32_FLOAT)).build();
    refused(
        "D32_FLOAT",
        () -> render(target(), pass -> withDepth.draw(pass, everywhere(0), tint(RED))));
  }

  @Test
  void settingsMustFitTheShaders() {
    refused(IllegalStateException.class, "target()", () -> PaintGlue.builder(gpu).build());
    refused("patches()", () -> SquaresGlue.builder(gpu).target(target()).build());
    refused("no tessellation", () -> paint(target()).patches(3).build());
    refused("strips", () -> paint(target()).primitiveRestart().build());
    refused(
        "gl_PointSize",
        () -> SizelessGlue.builder(gpu).target(target()).topology(Topology.POINTS).build());
    refused("alpha", () -> DepthOnlyGlue.builder(gpu).target(target()).alphaToCoverage().build());
  }

  @GraphicsPipeline(shaders = {"paint.vert", "opaque.frag"})
  @StaticSampler(name = "test", binding = 1)
  interface Opaque {
    void draw(
        RenderPass pass,
        Buffer<Corner> corners,
        @Image(use = ImageUse.WITHOUT_SAMPLER) Texture depths);
  }

  @Test
  void whatWouldSilentlyGiveAWrongPictureIsRefused() {
    Sampler comparing = Sampler.NEAREST.compare(Compare.LESS);
    RefusalTest_OpaqueGlue.builder(gpu, comparing).target(target()).blend(Blend.ADD).build();
    refused(
        "by an alpha",
        () ->
            RefusalTest_OpaqueGlue.builder(gpu, comparing)
                .target(target())
                .blend(Blend.ALPHA)
                .build());
    refused(
        "with compare()",
        () -> RefusalTest_OpaqueGlue.builder(gpu, Sampler.NEAREST).target(target()).build());
    refused("without compare()", () -> FixedProbeGlue.builder(gpu, comparing).build());
    refused(
        "no depth",
        () -> paint(gpu.renderTarget(4, 4, Format.RGBA8_UNORM)).depthTest(Compare.LESS).build());
  }

  private static void unsupported(String naming, Runnable action) {
    refused(UnsupportedException.class, naming, action);
  }

  private static GraphicsBuilder<Paint> paint(Gpu on) {
    return PaintGlue.builder(on).target(on.renderTarget(PLAIN));
  }
}
