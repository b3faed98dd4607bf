package dev.vkglue.benchmarks.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.system.MemoryUtil.memPutLong;
import static org.lwjgl.system.MemoryUtil.nmemCalloc;
import static org.lwjgl.system.MemoryUtil.nmemFree;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_CLEAR;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT16;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK10.nvkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.nvkCmdBindVertexBuffers;
import static org.lwjgl.vulkan.VK10.nvkCmdPushConstants;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexed;
import static org.lwjgl.vulkan.VK13.vkCmdBeginRendering;
import static org.lwjgl.vulkan.VK13.vkCmdEndRendering;

import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.DrawIndexedCommand;
import dev.vkglue.runtime.command.DrawList;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.resource.Texture;
import java.util.Arrays;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * Records the scene with one call for each object. Only the recording is timed: the command buffer
 * is begun before, and submitted and waited for after.
 */
@SuppressWarnings("NullAway.Init")
public class Draws extends DeviceBenchmark {
  private static final int OBJECT_BYTES = 80;

  /** What changes between draws. */
  @Param({"push", "uniform", "materials"})
  public String input;

  private Scene scene;
  private Scene.Pushed pushed;
  private Scene.Bound bound;
  private Scene.Textured textured;
  private Scene.Listed listed;
  private final DrawList<Scene.Placement, DrawIndexedCommand> list =
      DrawList.indexed(Scene_PlacementGlue.LAYOUT);
  private Commands commands;
  private RenderPass pass;

  private boolean byHand;
  private boolean usedList;
  private long rawPipeline;
  private long rawLayout;
  private long[] sets;
  private Raw.Allocated ring;
  private int ringStride;
  private long scratch;

  @Override
  void prepare() {
    scene = new Scene(gpu);
    pushed = Scene_PushedGlue.builder(gpu).target(scene.target).build();
    bound = Scene_BoundGlue.builder(gpu).target(scene.target).build();
    textured = Scene_TexturedGlue.builder(gpu).target(scene.target).build();
    listed = Scene_ListedGlue.builder(gpu).target(scene.target).build();
    ringStride =
        (int)
            ((OBJECT_BYTES + gpu.limits().minUniformBufferOffsetAlignment() - 1)
                & -gpu.limits().minUniformBufferOffsetAlignment());
    ring =
        raw.keep(
            (long) ringStride * Scene.OBJECTS, VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, Raw.HOST_WRITES);
    scratch = nmemCalloc(1, 256);
    boolean uniform = input.equals("uniform");
    boolean materials = input.equals("materials");
    int type =
        uniform
            ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC
            : materials ? VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER : RawPipeline.NO_DESCRIPTOR;
    RawPipeline pipeline =
        new RawPipeline(
            raw,
            type,
            uniform ? VK_SHADER_STAGE_VERTEX_BIT : VK_SHADER_STAGE_FRAGMENT_BIT,
            VK_SHADER_STAGE_VERTEX_BIT,
            uniform ? 0 : OBJECT_BYTES);
    rawLayout = pipeline.layout;
    rawPipeline =
        pipeline.graphics(
            uniform
                ? Scene_BoundGlue.class
                : materials ? Scene_TexturedGlue.class : Scene_PushedGlue.class,
            Scene.SIDE);
    sets =
        uniform
            ? new long[] {pipeline.setOfBuffer(ring.buffer(), 0, OBJECT_BYTES)}
            : Arrays.stream(scene.materials)
                .filter(m -> materials)
                .mapToLong(pipeline::setOfTexture)
                .toArray();
  }

  @Setup(Level.Invocation)
  public void beginPass(BenchmarkParams running) {
    byHand = running.getBenchmark().contains(".bind");
    if (!byHand) {
      commands = gpu.commands();
      pass = commands.render(scene.target);
      return;
    }
    Texture color = scene.target.color(0);
    raw.begin();
    raw.transition(
        color.handle(), 0, 1, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
    try (MemoryStack stack = stackPush()) {
      VkRenderingInfo info =
          VkRenderingInfo.calloc(stack)
              .sType$Default()
              .layerCount(1)
              .pColorAttachments(
                  VkRenderingAttachmentInfo.calloc(1, stack)
                      .sType$Default()
                      .imageView(color.viewHandle())
                      .imageLayout(VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL)
                      .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR));
      info.renderArea().extent().set(Scene.SIDE, Scene.SIDE);
      vkCmdBeginRendering(raw.commands, info);
    }
  }

  @TearDown(Level.Invocation)
  public void submit() {
    if (byHand) {
      vkCmdEndRendering(raw.commands);
      raw.transition(
          scene.target.color(0).handle(),
          0,
          1,
          VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL,
          scene.target.color(0).imageLayout());
      raw.submitAndWait();
    } else {
      commands.close();
      gpu.awaitIdle();
    }
  }

  @Benchmark
  public void vkglue() {
    switch (input) {
      case "push" -> scene.drawPushed(pushed, pass);
      case "uniform" -> {
        for (int i = 0; i < Scene.OBJECTS; i++) {
          bound.draw(pass, scene.corners, scene.indices, scene.blocks[i], Scene.MESHES.get(i & 1));
        }
      }
      default -> {
        for (int i = 0; i < Scene.OBJECTS; i++) {
          textured.draw(
              pass,
              scene.corners,
              scene.indices,
              scene.materials[Scene.materialOf(i)],
              scene.objects[i],
              Scene.MESHES.get(i & 1));
        }
      }
    }
  }

  /** The same objects, without materials, in a list that is filled anew and drawn at once. */
  @Benchmark
  public void vkglueDrawList() {
    usedList = true;
    list.clear();
    for (int i = 0; i < Scene.OBJECTS; i++) {
      list.add(Scene.MESHES.get(i & 1), scene.objects[i]);
    }
    listed.draw(pass, scene.corners, scene.indices, list.values(commands), list.draws(commands));
  }

  @Benchmark
  public void bindOnChange() {
    recordByHand(false);
  }

  @Benchmark
  public void bindEverything() {
    recordByHand(true);
  }

  /** Unchecked address writes and LWJGL's unchecked entry points, with nothing allocated. */
  private void recordByHand(boolean everything) {
    VkCommandBuffer to = raw.commands;
    boolean uniform = input.equals("uniform");
    boolean materials = input.equals("materials");
    long handles = scratch + 128;
    long indexBuffer = scene.indices.handle();
    memPutLong(handles, scene.corners.handle());
    memPutLong(handles + 8, scene.corners.offset());
    int material = -1;
    for (int i = 0; i < Scene.OBJECTS; i++) {
      if (everything || i == 0) {
        vkCmdBindPipeline(to, VK_PIPELINE_BIND_POINT_GRAPHICS, rawPipeline);
        nvkCmdBindVertexBuffers(to, 0, 1, handles, handles + 8);
        vkCmdBindIndexBuffer(to, indexBuffer, scene.indices.offset(), VK_INDEX_TYPE_UINT16);
      }
      long at = uniform ? ring.mapped() + (long) i * ringStride : scratch;
      scene.objects[i].model().getToAddress(at);
      scene.objects[i].color().getToAddress(at + 64);
      if (uniform) {
        memPutLong(handles + 16, sets[0]);
        memPutInt(handles + 24, i * ringStride);
        nvkCmdBindDescriptorSets(
            to, VK_PIPELINE_BIND_POINT_GRAPHICS, rawLayout, 0, 1, handles + 16, 1, handles + 24);
      } else {
        nvkCmdPushConstants(to, rawLayout, VK_SHADER_STAGE_VERTEX_BIT, 0, OBJECT_BYTES, at);
      }
      if (materials && (everything || material != Scene.materialOf(i))) {
        material = Scene.materialOf(i);
        memPutLong(handles + 16, sets[material]);
        nvkCmdBindDescriptorSets(
            to, VK_PIPELINE_BIND_POINT_GRAPHICS, rawLayout, 0, 1, handles + 16, 0, NULL);
      }
      vkCmdDrawIndexed(to, 6, 1, 6 * (i & 1), 0, 0);
    }
  }

  @Override
  void verify() {
    nmemFree(scratch);
    scene.verify(input.equals("materials") && !usedList);
  }
}
