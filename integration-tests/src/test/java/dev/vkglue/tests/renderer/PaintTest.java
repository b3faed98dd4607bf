package dev.vkglue.tests.renderer;

import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.PushConstants;
import dev.vkglue.annotations.VertexLayout;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Draw;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.pipeline.GraphicsBuilder;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.runtime.resource.Target;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.resource.TextureSpec;
import dev.vkglue.tests.GpuTest;
import dev.vkglue.tests.Picture;
import dev.vkglue.tests.Refusals;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector4f;

@VertexLayout
record Corner(Vector3f position) {}

@PushConstants
record Tint(Vector4f color) {}

@GraphicsPipeline(shaders = {"paint.vert", "paint.frag"})
interface Paint extends Pipeline {
  void draw(RenderPass pass, Buffer<Corner> corners, Tint tint);

  void draw(RenderPass pass, Buffer<Corner> corners, Tint tint, Draw draw);

  void draw(RenderPass pass, Buffer<Corner> corners, Tint tint, IndexBuffer indices);

  void draw(RenderPass pass, Buffer<Corner> corners, Tint tint, IndexBuffer indices, Draw draw);
}

@GraphicsPipeline(shaders = {"cover.vert", "show.frag"})
interface Show {
  void draw(RenderPass pass, Texture image, Draw draw);
}

/** Tests that draw shapes, given in pixels, to a small target. */
abstract class PaintTest extends GpuTest {
  static final int SIDE = 16;
  static final Draw COVER = Draw.vertices(3);
  static final Format COLOR = Format.RGBA8_UNORM;

  /** A target of one colour, and whatever further images are named. */
  final RenderTarget target(Format... more) {
    return gpu.renderTarget(
        SIDE, SIDE, Stream.concat(Stream.of(COLOR), Stream.of(more)).toArray(Format[]::new));
  }

  final GraphicsBuilder<Paint> paint(Target target) {
    return PaintGlue.builder(gpu).target(target);
  }

  /** Corners at one depth, from pairs of pixel coordinates. */
  static List<Corner> at(double depth, double... xy) {
    return IntStream.range(0, xy.length / 2)
        .mapToObj(
            i -> new Corner(new Vector3f(clip(xy[2 * i]), clip(xy[2 * i + 1]), (float) depth)))
        .toList();
  }

  /** Two counter-clockwise triangles over some columns of the target. */
  static List<Corner> columns(double depth, int from, int to) {
    return at(depth, from, 0, from, SIDE, to, 0, to, 0, from, SIDE, to, SIDE);
  }

  @SafeVarargs
  final Buffer<Corner> corners(List<Corner>... shapes) {
    List<Corner> all = new ArrayList<>();
    for (List<Corner> shape : shapes) {
      all.addAll(shape);
    }
    return gpu.buffer(CornerGlue.LAYOUT, all);
  }

  final Buffer<Corner> everywhere(double depth) {
    return corners(columns(depth, 0, SIDE));
  }

  static Vector4f channels(int argb) {
    return new Vector4f((argb >> 16) & 255, (argb >> 8) & 255, argb & 255, argb >>> 24).div(255);
  }

  static Tint tint(int argb) {
    return new Tint(channels(argb));
  }

  /** The bytes of RGBA8 texels. */
  static ByteBuffer texels(int... argb) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * argb.length);
    Arrays.stream(argb).forEach(texel -> bytes.putInt(Integer.rotateLeft(texel, 8)));
    return bytes.flip();
  }

  final Texture solid(int argb) {
    return gpu.texture(TextureSpec.of(1, 1, COLOR), texels(argb));
  }

  final void pass(RenderTarget target, Clear clear, Consumer<RenderPass> draws) {
    try (Commands commands = gpu.commands();
        RenderPass pass = commands.render(target, clear)) {
      draws.accept(pass);
    }
  }

  final Picture render(RenderTarget target, Clear clear, Consumer<RenderPass> draws) {
    pass(target, clear, draws);
    return Picture.of(target.color(0));
  }

  final Picture render(RenderTarget target, Consumer<RenderPass> draws) {
    return render(target, Clear.BLACK, draws);
  }

  /** Draws red corners with some settings. */
  final Picture red(UnaryOperator<GraphicsBuilder<Paint>> settings, List<Corner> corners) {
    try (RenderTarget target = target(Format.D32_FLOAT);
        Paint paint = settings.apply(paint(target)).build()) {
      return render(target, pass -> paint.draw(pass, corners(corners), tint(Picture.RED)));
    }
  }

  static long painted(Picture picture) {
    return picture.count(pixel -> pixel != Picture.BLACK);
  }

  /** Asserts the colours of equally wide bands, from left to right. */
  static void expectBands(Picture picture, int... colors) {
    for (int x = 0; x < picture.width(); x++) {
      picture.expect(x, picture.height() / 2, colors[x * colors.length / picture.width()], 1);
    }
  }

  static void refused(Class<? extends RuntimeException> kind, String naming, Runnable action) {
    Refusals.refused(kind, naming, action);
  }

  static void refused(String naming, Runnable action) {
    refused(IllegalArgumentException.class, naming, action);
  }

  private static float clip(double pixel) {
    return (float) (2 * pixel / SIDE - 1);
  }
}
