package dev.vkglue.tests.renderer;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.vkglue.tests.Picture.BLACK;
import static dev.vkglue.tests.Picture.BLUE;
import static dev.vkglue.tests.Picture.GREEN;
import static dev.vkglue.tests.Picture.RED;
import static dev.vkglue.tests.Picture.WHITE;

import dev.vkglue.annotations.ComputePipeline;
import dev.vkglue.annotations.Image;
import dev.vkglue.annotations.ImageShape;
import dev.vkglue.annotations.ImageUse;
import dev.vkglue.annotations.Texel;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.device.UnsupportedException;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.runtime.resource.Sampler;
import dev.vkglue.runtime.resource.TargetSpec;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.resource.TextureSpec;
import dev.vkglue.runtime.resource.Wrap;
import dev.vkglue.tests.Picture;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

@ComputePipeline(
    shader = "probe.comp",
    defines = {"KIND=sampler2DArray", "LOOKUP=textureLod(image, p.xyz, p.w)"})
interface ArrayProbe {
  void run(
      Commands commands,
      @Image(ImageShape.ARRAY) Texture image,
      Buffer<Vector4f> points,
      Threads threads);
}

@ComputePipeline(
    shader = "probe.comp",
    defines = {"KIND=samplerCube", "LOOKUP=textureLod(image, p.xyz, p.w)"})
interface CubeProbe {
  void run(
      Commands commands,
      @Image(ImageShape.CUBE) Texture image,
      Buffer<Vector4f> points,
      Threads threads);
}

@ComputePipeline(
    shader = "probe.comp",
    defines = {"KIND=samplerCubeArray", "LOOKUP=textureLod(image, p, 0)"})
interface CubesProbe {
  void run(
      Commands commands,
      @Image(ImageShape.CUBE_ARRAY) Texture image,
      Buffer<Vector4f> points,
      Threads threads);
}

@ComputePipeline(
    shader = "probe.comp",
    defines = {"KIND=sampler3D", "LOOKUP=textureLod(image, p.xyz, p.w)"})
interface VolumeProbe {
  void run(
      Commands commands,
      @Image(ImageShape.VOLUME) Texture image,
      Buffer<Vector4f> points,
      Threads threads);
}

@ComputePipeline(
    shader = "probe.comp",
    defines = {"KIND=sampler2DMS", "LOOKUP=texelFetch(image, ivec2(p.xy), int(p.w))"})
interface SampleProbe {
  void run(
      Commands commands,
      @Image(multisampled = true) Texture image,
      Buffer<Vector4f> points,
      Threads threads);
}

@ComputePipeline(shader = "brighten.comp")
interface Brighten {
  void run(
      Commands commands,
      @Image(use = ImageUse.STORAGE, format = "rgba8") Texture image,
      Threads threads);
}

@ComputePipeline(
    shader = "probe.comp",
    defines = {"KIND=usampler2D", "LOOKUP=textureLod(image, p.xy, 0)"})
interface IntegerProbe {
  void run(
      Commands commands,
      @Image(texel = Texel.UINT) Texture image,
      Buffer<Vector4f> points,
      Threads threads);
}

class TextureTest extends ProbeTest {
  private static final int[] FACES = {RED, GREEN, BLUE, WHITE, BLACK, 0xFFFFFF00};

  @Test
  void rowsRunFromTheTopAndARectangleCanBeRewritten() {
    Texture texture = gpu.texture(TextureSpec.of(2, 2, COLOR), texels(RED, GREEN, BLUE, WHITE));
    expectColor(lookUp(flat(), texture, 0.75, 0.25, 0, 0), GREEN);
    texture.write(1, 0, 1, 2, texels(BLACK, RED));
    assertThat(texture.read()).isEqualTo(texels(RED, BLACK, BLUE, RED));
    refused("It takes 16", () -> texture.write(texels(RED)));
  }

  @Test
  void anArrayHasLayersAndEachIsA2dView() {
    Texture array = gpu.texture(TextureSpec.of(1, 1, COLOR).layers(3), texels(RED, GREEN, BLUE));
    array.layer(1).write(texels(WHITE));
    expectColor(lookUp(ArrayProbeGlue.builder(gpu).build()::run, array, 0, 0, 1, 0), WHITE);
    expectColor(lookUp(flat(), array.layer(2), 0, 0, 0, 0), BLUE);
    refused("is ARRAY, but the pipeline takes FLAT", () -> lookUp(flat(), array, 0, 0, 0, 0));
  }

  @Test
  void aCubesFacesLieAlongTheAxesWhetherUploadedOrRendered() {
    RenderTarget rendered = gpu.renderTarget(TargetSpec.of(4, 4, COLOR, Format.D32_FLOAT).cube());
    Paint paint = paint(rendered).build();
    for (int face = 0; face < 6; face++) {
      Tint tint = tint(FACES[face]);
      pass(rendered.layer(face), Clear.BLACK, pass -> paint.draw(pass, everywhere(0), tint));
    }
    Probe probe = CubeProbeGlue.builder(gpu).build()::run;
    for (Texture cube :
        List.of(
            gpu.texture(TextureSpec.of(1, 1, COLOR).cube(), texels(FACES)), rendered.color(0))) {
      for (int face = 0; face < 6; face++) {
        Vector3f to = new Vector3f().setComponent(face / 2, face % 2 == 0 ? 1 : -1);
        expectColor(lookUp(probe, cube, to.x, to.y, to.z, 0), FACES[face]);
      }
    }
  }

  @Test
  void anArrayOfCubesHasSixLayersForEach() {
    Texture cubes = gpu.texture(TextureSpec.of(1, 1, COLOR).cubes(2));
    cubes.layer(8).write(texels(GREEN));
    expectColor(lookUp(CubesProbeGlue.builder(gpu).build()::run, cubes, 0, 1, 0, 1), GREEN);
  }

  @Test
  void aVolumeBlendsItsSlicesAlsoIntoItsMipmaps() {
    Texture volume = gpu.texture(TextureSpec.of(1, 1, COLOR).depth(2).mipmaps(), texels(RED, BLUE));
    Probe probe = VolumeProbeGlue.builder(gpu).build()::run;
    expectColor(lookUp(probe, volume, 0, 0, 0.75, 0), BLUE);
    expectColor(lookUp(probe, volume, 0, 0, 0.5, 0), 0xFF800080);
    expectColor(lookUp(probe, volume, 0, 0, 0.75, 1), 0xFF800080);
  }

  @Test
  void mipmapsAverageSrgbAsLight() {
    Texture texture =
        gpu.texture(
            TextureSpec.of(2, 2, Format.RGBA8_SRGB).mipmaps(), texels(BLACK, WHITE, WHITE, BLACK));
    Picture.of(texture.level(1)).expect(0, 0, Picture.rgb(188, 188, 188), 1);
    expectColor(lookUp(flat(), texture, 0, 0, 0, 1), 0xFF808080);
  }

  @Test
  void levelsCanBeGivenRewrittenAndMadeAgain() {
    Texture texture = gpu.texture(TextureSpec.of(2, 1, COLOR).mipmaps(), texels(RED, RED, BLUE));
    texture.level(0).write(texels(GREEN, GREEN));
    expectColor(lookUp(flat(), texture.level(1), 0, 0, 0, 0), BLUE);
    texture.generateMipmaps();
    expectColor(lookUp(flat(), texture, 0, 0, 0, 1), GREEN);
  }

  @Test
  void aTextureLargerThanTheStagingChunksArrivesWhole() {
    int[] numbers = IntStream.range(0, 1500 * 1001 * 3).toArray();
    Texture large = gpu.texture(TextureSpec.of(1500, 1001, COLOR).layers(3), texels(numbers));
    assertThat(large.read().mismatch(texels(numbers))).isEqualTo(-1);
  }

  @Test
  void compressedBlocksDecodeAtEveryLevel() {
    // A BC1 block whose indices are all 0 has its first RGB565 colour. Two blocks, then one a
    // level.
    ByteBuffer blocks = ByteBuffer.allocate(32).order(ByteOrder.LITTLE_ENDIAN);
    blocks.putLong(0xF800).putLong(0x07E0).putLong(0x001F).putLong(0xFFFF).flip();
    TextureSpec spec = TextureSpec.of(6, 3, Format.BC1_UNORM).mipmaps();
    Texture texture = gpu.texture(spec, blocks);
    expectColor(lookUp(flat(), texture, 0.25, 0.5, 0, 0), RED);
    expectColor(lookUp(flat(), texture, 0.8, 0.5, 0, 0), GREEN);
    expectColor(lookUp(flat(), texture, 0.5, 0.5, 0, 1), BLUE);
    expectColor(lookUp(flat(), texture, 0.5, 0.5, 0, 2), WHITE);
    refused(
        UnsupportedException.class, "every level", () -> gpu.texture(spec, blocks.slice(0, 16)));
  }

  @Test
  void aStorageImageIsWrittenTwiceAndThenDrawn() {
    Texture image = gpu.texture(TextureSpec.of(4, 4, COLOR).mipmaps().storage()).level(1);
    Brighten brighten = BrightenGlue.builder(gpu).build();
    RenderTarget target = target();
    Show show = ShowGlue.builder(gpu).target(target).build();
    try (Commands commands = gpu.commands()) {
      brighten.run(commands, image, Threads.of(2, 2));
      brighten.run(commands, image, Threads.of(2, 2));
      expectBands(
          render(target, pass -> show.draw(pass, image.with(Sampler.NEAREST), COVER)),
          0xFF660000,
          0xFF666600);
      refused("storage()", () -> brighten.run(commands, solid(RED), Threads.of(1)));
    }
  }

  @Test
  void aShaderReadsSingleSamples() {
    RenderTarget target = gpu.renderTarget(TargetSpec.of(SIDE, SIDE, COLOR).samples(4));
    Stripes stripes = StripesGlue.builder(gpu).target(target).sampleShading(1).build();
    pass(target, Clear.BLACK, pass -> stripes.draw(pass, COVER));
    Probe probe = SampleProbeGlue.builder(gpu).build()::run;
    expectColor(lookUp(probe, target.samples(0), 3, 3, 0, 0), WHITE);
    expectColor(lookUp(probe, target.samples(0), 3, 3, 0, 1), BLACK);
  }

  @Test
  void eachFaceOfACubeGetsItsOwnMipmaps() {
    int[] twoByTwo = IntStream.range(0, 24).map(i -> FACES[i / 4]).toArray();
    Texture cube = gpu.texture(TextureSpec.of(2, 2, COLOR).cube().mipmaps(), texels(twoByTwo));
    assertThat(cube.level(1).read()).isEqualTo(texels(FACES));
    cube.level(0).layer(2).write(texels(RED, RED, RED, RED));
    cube.layer(2).generateMipmaps();
    assertThat(cube.level(1).read().limit(16)).isEqualTo(texels(RED, GREEN, RED, WHITE));
  }

  @Test
  void anIntegerTextureGivesIntegersAlsoAtItsBorder() {
    Texture numbers =
        gpu.texture(TextureSpec.of(1, 1, Format.R8_UINT), ByteBuffer.wrap(new byte[] {42}));
    Probe probe = IntegerProbeGlue.builder(gpu).build()::run;
    assertThat(lookUp(probe, numbers, 0.5, 0.5, 0, 0).x).isEqualTo(42f);
    assertThat(lookUp(probe, numbers.with(Sampler.NEAREST.wrap(Wrap.BORDER_ONE)), 2, 2, 0, 0).x)
        .isEqualTo(1f);
    refused("FLOAT texels", () -> lookUp(flat(), numbers, 0, 0, 0, 0));
  }

  @Test
  void everyPlainFormatKeepsItsBytes() {
    for (Format format : Format.values()) {
      // Many devices lack the others.
      if (!format.isCompressed() && format != Format.D24_UNORM_S8) {
        byte[] bytes = new byte[(int) format.bytes(3, 5)];
        for (int i = 0; i < bytes.length; i++) {
          bytes[i] = (byte) (1 + i % 59);
        }
        Texture texture = gpu.texture(TextureSpec.of(3, 5, format), ByteBuffer.wrap(bytes));
        assertWithMessage("%s", format)
            .that(texture.read().mismatch(ByteBuffer.wrap(bytes)))
            .isEqualTo(-1);
      }
    }
  }
}
