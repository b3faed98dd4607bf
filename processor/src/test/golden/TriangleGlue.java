package app;

import dev.vkglue.annotations.Texel;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.pipeline.BuiltPipeline;
import dev.vkglue.runtime.pipeline.GraphicsBuilder;
import dev.vkglue.runtime.pipeline.GraphicsCall;
import dev.vkglue.runtime.pipeline.PipelineDescription;
import dev.vkglue.runtime.pipeline.Slot;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.IndexBuffer;
import java.lang.Override;
import java.lang.SuppressWarnings;
import javax.annotation.processing.Generated;
import org.lwjgl.vulkan.VK10;

/**
 * Builds the pipeline {@link Triangle}.
 */
@SuppressWarnings({"all", "auxiliaryclass", "deprecation", "NullAway"})
@Generated("dev.vkglue")
final class TriangleGlue {
  private static final PipelineDescription DESCRIPTION = new PipelineDescription("Triangle", name -> TriangleGlue.class.getResourceAsStream(name))
      .shader(VK10.VK_SHADER_STAGE_VERTEX_BIT, "TriangleGlue.vert.spv", "main")
      .shader(VK10.VK_SHADER_STAGE_FRAGMENT_BIT, "TriangleGlue.frag.spv", "main")
      .stream("vertices", 24, false)
      .attribute("Vertex.position", 0, VK10.VK_FORMAT_R32G32B32_SFLOAT, 0)
      .attribute("Vertex.color", 1, VK10.VK_FORMAT_R32G32B32_SFLOAT, 12)
      .slot(Slot.uniform("ubo", 0, 0, 192).usedBy(VK10.VK_SHADER_STAGE_VERTEX_BIT))
      .output(0, Texel.FLOAT, 0b1111);

  private TriangleGlue() {
  }

  /**
   * A builder of the pipeline.
   */
  public static GraphicsBuilder<Triangle> builder(Gpu gpu) {
    return new GraphicsBuilder<>(gpu.pipelines(), DESCRIPTION.with(), TriangleImplementation::new);
  }

  private static final class TriangleImplementation implements Triangle {
    private final BuiltPipeline pipeline;

    TriangleImplementation(BuiltPipeline pipeline) {
      this.pipeline = pipeline;
    }

    @Override
    public void draw(RenderPass pass, Buffer<Vertex> vertices, IndexBuffer indices, UboVS ubo) {
      GraphicsCall call = pipeline.begin(pass);
      call.vertices(0, vertices);
      call.indices(indices);
      call.uniform(0, UboVSGlue.LAYOUT, ubo);
      call.drawAll();
    }

    @Override
    public long handle() {
      return pipeline.handle();
    }

    @Override
    public long layoutHandle() {
      return pipeline.layoutHandle();
    }

    @Override
    public void close() {
      pipeline.close();
    }
  }
}
