package dev.vkglue.runtime.command;

import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutInt;

import dev.vkglue.annotations.Storage;
import dev.vkglue.annotations.Unsigned;
import dev.vkglue.runtime.layout.Layout;
import dev.vkglue.runtime.layout.Layouts;

/**
 * The work groups of one dispatch, as the device reads them from a buffer.
 *
 * @param x along the first axis
 * @param y along the second
 * @param z along the third
 */
@Storage
public record DispatchCommand(@Unsigned int x, @Unsigned int y, @Unsigned int z) {
  /** That of {@code VkDispatchIndirectCommand}. */
  public static final Layout<DispatchCommand> LAYOUT =
      Layouts.of(
          "DispatchCommand",
          12,
          (groups, at) -> {
            memPutInt(at, groups.x);
            memPutInt(at + 4, groups.y);
            memPutInt(at + 8, groups.z);
          },
          at -> new DispatchCommand(memGetInt(at), memGetInt(at + 4), memGetInt(at + 8)));
}
