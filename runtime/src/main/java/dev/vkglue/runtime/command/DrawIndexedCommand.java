package dev.vkglue.runtime.command;

import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutInt;

import dev.vkglue.annotations.Storage;
import dev.vkglue.annotations.Unsigned;
import dev.vkglue.runtime.layout.Layout;
import dev.vkglue.runtime.layout.Layouts;

/**
 * One indexed draw, as the device reads it from a buffer.
 *
 * @param indexCount the indices of each instance
 * @param instanceCount how many instances
 * @param firstIndex the first index
 * @param vertexOffset what is added to each index
 * @param firstInstance the first instance
 */
@Storage
public record DrawIndexedCommand(
    @Unsigned int indexCount,
    @Unsigned int instanceCount,
    @Unsigned int firstIndex,
    int vertexOffset,
    @Unsigned int firstInstance) {
  /** That of {@code VkDrawIndexedIndirectCommand}. */
  public static final Layout<DrawIndexedCommand> LAYOUT =
      Layouts.of(
          "DrawIndexedCommand",
          20,
          (draw, at) -> {
            memPutInt(at, draw.indexCount);
            memPutInt(at + 4, draw.instanceCount);
            memPutInt(at + 8, draw.firstIndex);
            memPutInt(at + 12, draw.vertexOffset);
            memPutInt(at + 16, draw.firstInstance);
          },
          at ->
              new DrawIndexedCommand(
                  memGetInt(at),
                  memGetInt(at + 4),
                  memGetInt(at + 8),
                  memGetInt(at + 12),
                  memGetInt(at + 16)));
}
