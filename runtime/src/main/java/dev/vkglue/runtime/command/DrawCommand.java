package dev.vkglue.runtime.command;

import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutInt;

import dev.vkglue.annotations.Storage;
import dev.vkglue.annotations.Unsigned;
import dev.vkglue.runtime.layout.Layout;
import dev.vkglue.runtime.layout.Layouts;

/**
 * One draw without indices, as the device reads it from a buffer.
 *
 * @param vertexCount the vertices of each instance
 * @param instanceCount how many instances
 * @param firstVertex the first vertex
 * @param firstInstance the first instance
 */
@Storage
public record DrawCommand(
    @Unsigned int vertexCount,
    @Unsigned int instanceCount,
    @Unsigned int firstVertex,
    @Unsigned int firstInstance) {
  /** That of {@code VkDrawIndirectCommand}. */
  public static final Layout<DrawCommand> LAYOUT =
      Layouts.of(
          "DrawCommand",
          16,
          (draw, at) -> {
            memPutInt(at, draw.vertexCount);
            memPutInt(at + 4, draw.instanceCount);
            memPutInt(at + 8, draw.firstVertex);
            memPutInt(at + 12, draw.firstInstance);
          },
          at ->
              new DrawCommand(
                  memGetInt(at), memGetInt(at + 4), memGetInt(at + 8), memGetInt(at + 12)));
}
