package dev.vkglue.runtime.command;

import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutInt;

import dev.vkglue.annotations.Storage;
import dev.vkglue.annotations.Unsigned;
import dev.vkglue.runtime.layout.Layout;
import dev.vkglue.runtime.layout.Layouts;

/**
 * How many of a buffer's draw commands to run, as the device reads it from another.
 *
 * @param value the count; the buffer of commands caps it
 */
@Storage
public record DrawCount(@Unsigned int value) {
  /** One {@code uint}. */
  public static final Layout<DrawCount> LAYOUT =
      Layouts.of(
          "DrawCount",
          4,
          (count, at) -> memPutInt(at, count.value),
          at -> new DrawCount(memGetInt(at)));
}
