package dev.vkglue.benchmarks.device;

import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.system.MemoryUtil.memPutLong;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC;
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
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexedIndirect;

import dev.vkglue.runtime.Gpu;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDrawIndexedIndirectCommand;

/**
 * The scene by hand: unchecked address writes and LWJGL's unchecked entry points, with nothing
 * allocated.
 */
final class RawDraws {
  /** What an object's draw is given. */
  enum Input {
    PUSH,
    UNIFORM,
    MATERIALS,
    UNSORTED,
    PIPELINES,
    LISTED
  }

  private static final int OBJECT_BYTES = 80;
  private static final int DRAWS_OFFSET = OBJECT_BYTES * Scene.OBJECTS;

  private final VkCommandBuffer to;
  private final Scene scene;
  private final Input input;
  private final long pipeline;
  private final long twin;
  private final long layout;
  private final long[] sets;
  private final Raw.Allocated ring;
  private final int ringStride;
  private final ByteBuffer scratch = BufferUtils.createByteBuffer(256);
  private final long pushed = memAddress(scratch);
  private final long handles = pushed + 128;

  /** For each mesh, the handle and the offset of its vertices, and then those of its indices. */
  private final long[] meshes = new long[4 * Scene.MATERIALS];

  RawDraws(Gpu gpu, Raw raw, Scene scene, Input input) {
    this.to = raw.commands;
    this.scene = scene;
    this.input = input;
    long alignment = gpu.limits().minUniformBufferOffsetAlignment();
    this.ringStride = (int) ((OBJECT_BYTES + alignment - 1) & -alignment);
    this.ring =
        raw.keep(
            (long) (ringStride + VkDrawIndexedIndirectCommand.SIZEOF) * Scene.OBJECTS,
            VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT
                | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
                | VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT,
            Raw.HOST_WRITES);
    int vertex = VK_SHADER_STAGE_VERTEX_BIT;
    RawPipeline made =
        switch (input) {
          case PUSH, PIPELINES ->
              new RawPipeline(raw, RawPipeline.NO_DESCRIPTOR, 0, vertex, OBJECT_BYTES);
          case UNIFORM ->
              new RawPipeline(raw, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC, vertex, 0, 0);
          case LISTED -> new RawPipeline(raw, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, vertex, 0, 0);
          case MATERIALS, UNSORTED ->
              new RawPipeline(
                  raw,
                  VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
                  VK_SHADER_STAGE_FRAGMENT_BIT,
                  vertex,
                  OBJECT_BYTES);
        };
    this.layout = made.layout;
    this.pipeline =
        made.graphics(
            switch (input) {
              case PUSH, PIPELINES -> Scene_PushedGlue.class;
              case UNIFORM -> Scene_BoundGlue.class;
              case LISTED -> Scene_ListedGlue.class;
              case MATERIALS, UNSORTED -> Scene_TexturedGlue.class;
            },
            Scene.SIDE);
    this.twin =
        input == Input.PIPELINES ? made.graphics(Scene_PushedGlue.class, Scene.SIDE) : pipeline;
    this.sets =
        switch (input) {
          case PUSH, PIPELINES -> new long[0];
          case UNIFORM -> new long[] {made.setOfBuffer(ring.buffer(), 0, OBJECT_BYTES)};
          case LISTED -> new long[] {made.setOfBuffer(ring.buffer(), 0, DRAWS_OFFSET)};
          case MATERIALS, UNSORTED ->
              Arrays.stream(scene.materials).mapToLong(made::setOfTexture).toArray();
        };
    for (int i = 0; i < Scene.MATERIALS; i++) {
      meshes[4 * i] = scene.ownCorners.get(i).handle();
      meshes[4 * i + 1] = scene.ownCorners.get(i).offset();
      meshes[4 * i + 2] = scene.ownIndices.get(i).handle();
      meshes[4 * i + 3] = scene.ownIndices.get(i).offset();
    }
  }

  /** One draw for each object, which binds what has changed or else everything. */
  void oneByOne(boolean everything) {
    VkCommandBuffer commands = to;
    boolean uniform = input == Input.UNIFORM;
    boolean unsorted = input == Input.UNSORTED;
    boolean materials = unsorted || input == Input.MATERIALS;
    boolean inTurns = input == Input.PIPELINES;
    int bound = -1;
    for (int i = 0; i < Scene.OBJECTS; i++) {
      if (everything || i == 0 || inTurns) {
        vkCmdBindPipeline(
            commands, VK_PIPELINE_BIND_POINT_GRAPHICS, (i & 1) == 0 ? pipeline : twin);
      }
      if (everything || i == 0 || unsorted) {
        bindMesh(unsorted ? Scene.unsortedMaterialOf(i) : 0);
      }
      long at = uniform ? ring.mapped() + (long) i * ringStride : pushed;
      pack(scene.objects[i], at);
      if (uniform) {
        memPutInt(handles + 24, i * ringStride);
        bindSet(0, 1);
      } else {
        nvkCmdPushConstants(commands, layout, VK_SHADER_STAGE_VERTEX_BIT, 0, OBJECT_BYTES, at);
      }
      if (materials) {
        int material = unsorted ? Scene.unsortedMaterialOf(i) : Scene.materialOf(i);
        if (everything || material != bound) {
          bound = material;
          bindSet(material, 0);
        }
      }
      vkCmdDrawIndexed(commands, 6, 1, 6 * (i & 1), 0, 0);
    }
  }

  /** Each object's record and command into mapped memory, and one draw. */
  void indirect() {
    long records = ring.mapped();
    int stride = VkDrawIndexedIndirectCommand.SIZEOF;
    for (int i = 0; i < Scene.OBJECTS; i++) {
      pack(scene.objects[i], records + (long) i * OBJECT_BYTES);
      long draw = records + DRAWS_OFFSET + (long) i * stride;
      memPutInt(draw, 6);
      memPutInt(draw + 4, 1);
      memPutInt(draw + 8, 6 * (i & 1));
      memPutInt(draw + 12, 0);
      memPutInt(draw + 16, i);
    }
    vkCmdBindPipeline(to, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
    bindMesh(0);
    bindSet(0, 0);
    vkCmdDrawIndexedIndirect(to, ring.buffer(), DRAWS_OFFSET, Scene.OBJECTS, stride);
  }

  private static void pack(Scene.Placement object, long at) {
    object.model().getToAddress(at);
    object.color().getToAddress(at + 64);
  }

  private void bindMesh(int mesh) {
    memPutLong(handles, meshes[4 * mesh]);
    memPutLong(handles + 8, meshes[4 * mesh + 1]);
    nvkCmdBindVertexBuffers(to, 0, 1, handles, handles + 8);
    vkCmdBindIndexBuffer(to, meshes[4 * mesh + 2], meshes[4 * mesh + 3], VK_INDEX_TYPE_UINT16);
  }

  private void bindSet(int set, int offsets) {
    memPutLong(handles + 16, sets[set]);
    nvkCmdBindDescriptorSets(
        to, VK_PIPELINE_BIND_POINT_GRAPHICS, layout, 0, 1, handles + 16, offsets, handles + 24);
  }
}
