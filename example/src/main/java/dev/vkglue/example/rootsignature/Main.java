package dev.vkglue.example.rootsignature;

import dev.vkglue.annotations.DescriptorSet;
import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.Image;
import dev.vkglue.annotations.ImageUse;
import dev.vkglue.annotations.Length;
import dev.vkglue.annotations.PushConstants;
import dev.vkglue.annotations.StaticSampler;
import dev.vkglue.annotations.Unsigned;
import dev.vkglue.annotations.VertexLayout;
import dev.vkglue.example.shapes.Camera;
import dev.vkglue.example.shapes.Textures;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.pipeline.Topology;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Sampler;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.resource.TextureTable;
import dev.vkglue.runtime.resource.Wrap;
import dev.vkglue.runtime.window.Viewer;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;

@VertexLayout
record Position(Vector3f position) {}

@VertexLayout
record TexCoord(Vector2f texcoord) {}

@PushConstants
record RootConstants(Matrix4f transform, @Unsigned int textureIndex) {}

@DescriptorSet
record Table(@Image(use = ImageUse.WITHOUT_SAMPLER) @Length(Main.TEXTURES) TextureTable textures) {}

@GraphicsPipeline(shaders = {"vert:scene.hlsl#mainVS", "frag:scene.hlsl#mainPS"})
@StaticSampler(name = "wrapping", binding = 0)
interface Scene extends Pipeline {
  void draw(
      RenderPass pass,
      Buffer<Position> positions,
      Buffer<TexCoord> texcoords,
      RootConstants root,
      Table table);
}

/** Direct3D's root signature, in HLSL: root constants, 128 textures and a static sampler. */
public final class Main {
  static final int TEXTURES = 128;

  private static final Camera CAMERA =
      new Camera(new Vector3f(0, 1.5f, 14), new Vector3f(0, 3.2f, 0));
  private static final float[] SQUARE = {-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0};

  public static void main(String[] args) {
    try (Gpu gpu = Gpu.create();
        Viewer viewer = Viewer.open(gpu, "Root signature", 960, 540, args);
        Buffer<Position> square = gpu.buffer(PositionGlue.LAYOUT, SQUARE);
        Buffer<TexCoord> twice = repeats(gpu, 2);
        Buffer<TexCoord> often = repeats(gpu, 56);
        Scene scene =
            SceneGlue.builder(gpu, Sampler.LINEAR.wrap(Wrap.REPEAT).anisotropy(16))
                .target(viewer)
                .topology(Topology.TRIANGLE_STRIP)
                .build()) {
      List<Texture> textures = IntStream.range(0, TEXTURES).mapToObj(i -> plaid(gpu, i)).toList();
      Table table = new Table(gpu.textureTable(TEXTURES));
      for (int i = 0; i < TEXTURES; i++) {
        table.textures().set(i, textures.get(i));
      }
      viewer.run(
          frame -> {
            Matrix4f camera = CAMERA.matrix(frame.aspect());
            try (RenderPass pass = frame.render()) {
              for (int i = 0; i < TEXTURES; i++) {
                int row = i / 16;
                Matrix4f tile =
                    new Matrix4f(camera)
                        .translate(i % 16 - 7.5f, row + 0.6f, 0)
                        .rotateY((float) frame.seconds())
                        .scale(0.45f);
                scene.draw(pass, square, twice, new RootConstants(tile, i), table);
              }
              Matrix4f floor = new Matrix4f(camera).rotateX((float) -Math.PI / 2).scale(14);
              scene.draw(pass, square, often, new RootConstants(floor, 0), table);
            }
          });
      textures.forEach(Texture::close);
    }
  }

  private static Buffer<TexCoord> repeats(Gpu gpu, float times) {
    return gpu.buffer(TexCoordGlue.LAYOUT, new float[] {0, times, times, times, 0, 0, times, 0});
  }

  /** A white cross on a colour that no other index has. */
  private static Texture plaid(Gpu gpu, int index) {
    int color = ((index % 16 * 17) << 16) | ((index / 16 * 30) << 8) | (160 - index % 16 * 8);
    return Textures.paint(
        gpu, 64, (x, y) -> (x + 4) / 8 == 4 || (y + 4) / 8 == 4 ? 0xFFFFFF : color);
  }

  private Main() {}
}
