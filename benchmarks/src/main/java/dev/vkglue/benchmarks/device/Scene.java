package dev.vkglue.benchmarks.device;

import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.PushConstants;
import dev.vkglue.annotations.Storage;
import dev.vkglue.annotations.Uniform;
import dev.vkglue.annotations.VertexLayout;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Draw;
import dev.vkglue.runtime.command.DrawIndexedCommand;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.resource.TextureSpec;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector4f;

/**
 * 20,000 objects, each a square of one pixel with a colour of its own, so that the right picture is
 * known.
 */
final class Scene {
  static final int OBJECTS = 20_000;
  static final int SIDE = 160;
  static final int MATERIALS = 100;

  private static final Draw[] RANGES = {Draw.indices(6), Draw.indices(6).first(6)};

  @VertexLayout
  record Corner(Vector2f position) {}

  @PushConstants
  @Storage
  record Placement(Matrix4f model, Vector4f color) {}

  @Uniform
  record Block(Matrix4f model, Vector4f color) {}

  @GraphicsPipeline(shaders = {"object.vert", "color.frag"})
  interface Pushed {
    void draw(
        RenderPass pass, Buffer<Corner> corners, IndexBuffer indices, Placement object, Draw draw);
  }

  @GraphicsPipeline(
      shaders = {"object.vert", "color.frag"},
      defines = "UNIFORM")
  interface Bound {
    void draw(
        RenderPass pass, Buffer<Corner> corners, IndexBuffer indices, Block object, Draw draw);
  }

  @GraphicsPipeline(shaders = {"object.vert", "material.frag"})
  interface Textured {
    void draw(
        RenderPass pass,
        Buffer<Corner> corners,
        IndexBuffer indices,
        Texture material,
        Placement object,
        Draw draw);
  }

  @GraphicsPipeline(
      shaders = {"object.vert", "color.frag"},
      defines = "LISTED")
  interface Listed {
    void draw(
        RenderPass pass,
        Buffer<Corner> corners,
        IndexBuffer indices,
        Buffer<Placement> objects,
        Buffer<DrawIndexedCommand> draws);
  }

  final RenderTarget target;
  final Buffer<Corner> corners;
  final IndexBuffer indices;
  final Placement[] objects = new Placement[OBJECTS];
  final Block[] blocks = new Block[OBJECTS];
  final Texture[] materials = new Texture[MATERIALS];

  /** For each material, the square again in buffers of its own. */
  final List<Buffer<Corner>> ownCorners;

  final List<IndexBuffer> ownIndices;

  Scene(Gpu gpu) {
    target = gpu.renderTarget(SIDE, SIDE, Format.RGBA8_UNORM);
    Supplier<Buffer<Corner>> square =
        () -> gpu.buffer(Scene_CornerGlue.LAYOUT, new float[] {0, 0, 1, 0, 1, 1, 0, 1});
    Supplier<IndexBuffer> twice = () -> gpu.indices(0, 1, 2, 0, 2, 3, 1, 2, 3, 1, 3, 0);
    corners = square.get();
    indices = twice.get();
    ownCorners = Stream.generate(square).limit(MATERIALS).toList();
    ownIndices = Stream.generate(twice).limit(MATERIALS).toList();
    Arrays.setAll(
        objects,
        i -> {
          int row = i / SIDE;
          return new Placement(
              new Matrix4f().translation(-1, -1, 0).scale(2f / SIDE).translate(i % SIDE, row, 0),
              new Vector4f(i & 255, i >> 8, 0, 255).div(255));
        });
    Arrays.setAll(blocks, i -> new Block(objects[i].model(), objects[i].color()));
    Arrays.setAll(
        materials,
        i ->
            gpu.texture(
                TextureSpec.of(1, 1, Format.RGBA8_UNORM),
                ByteBuffer.wrap(new byte[] {0, 0, (byte) i, 0})));
    gpu.awaitIdle();
  }

  /**
   * The index buffer holds the square twice, and objects take turns, so that no two draws in a row
   * are alike.
   */
  static Draw rangeOf(int object) {
    return RANGES[object & 1];
  }

  /** Objects are sorted by material, as a renderer would have them. */
  static int materialOf(int object) {
    return object / (OBJECTS / MATERIALS);
  }

  /** No object has the mesh or the material of the one before. */
  static int unsortedMaterialOf(int object) {
    return object % MATERIALS;
  }

  void drawPushed(Pushed pipeline, RenderPass pass) {
    for (int i = 0; i < OBJECTS; i++) {
      pipeline.draw(pass, corners, indices, objects[i], rangeOf(i));
    }
  }

  void verify(IntUnaryOperator materialOf) {
    ByteBuffer pixels = target.color(0).read();
    for (int i = 0; i < OBJECTS; i++) {
      DeviceBenchmark.requireEqual(
          0xFF000000 | i | materialOf.applyAsInt(i) << 16, pixels.getInt(4 * i));
    }
  }
}
