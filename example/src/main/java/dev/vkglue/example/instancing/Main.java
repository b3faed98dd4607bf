package dev.vkglue.example.instancing;

import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.PushConstants;
import dev.vkglue.annotations.Rate;
import dev.vkglue.annotations.VertexLayout;
import dev.vkglue.example.shapes.Camera;
import dev.vkglue.example.shapes.Mesh;
import dev.vkglue.example.shapes.MeshVertex;
import dev.vkglue.example.shapes.Shape;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.pipeline.Cull;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.window.Viewer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;

@VertexLayout(rate = Rate.INSTANCE)
record Block(Vector2f place, Vector3f color) {}

@PushConstants
record Wave(Matrix4f camera, float seconds) {}

@GraphicsPipeline(shaders = {"blocks.vert", "../shapes/lit.frag"})
interface Blocks extends Pipeline {
  void draw(
      RenderPass pass,
      Buffer<MeshVertex> vertices,
      Buffer<Block> blocks,
      IndexBuffer indices,
      Wave wave);
}

/** A wave of 1,681 cubes in one instanced draw. */
public final class Main {
  private static final int REACH = 20;
  private static final Camera CAMERA = new Camera(new Vector3f(0, 30, 34), new Vector3f(0, 0, 4));

  public static void main(String[] args) {
    List<Block> field = new ArrayList<>();
    for (int z = -REACH; z <= REACH; z++) {
      for (int x = -REACH; x <= REACH; x++) {
        float across = (x + REACH) / (2f * REACH);
        float along = (z + REACH) / (2f * REACH);
        field.add(new Block(new Vector2f(x, z), new Vector3f(across, along * along, 1 - across)));
      }
    }

    try (Gpu gpu = Gpu.create();
        Viewer viewer = Viewer.open(gpu, "Instancing", 960, 540, args);
        Mesh cube = Shape.cube().upload(gpu);
        Buffer<Block> instances = gpu.buffer(BlockGlue.LAYOUT, field);
        Blocks blocks = BlocksGlue.builder(gpu).target(viewer).cull(Cull.BACK).build()) {
      viewer.run(
          frame -> {
            Wave wave = new Wave(CAMERA.matrix(frame.aspect()), (float) frame.seconds());
            try (RenderPass pass = frame.render()) {
              blocks.draw(pass, cube.vertices(), instances, cube.indices(), wave);
            }
          });
    }
  }

  private Main() {}
}
