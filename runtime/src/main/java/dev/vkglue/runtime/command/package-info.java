/**
 * Recording: {@link dev.vkglue.runtime.command.Commands}, {@link
 * dev.vkglue.runtime.command.RenderPass}, and the values that say how much to draw or run.
 */
@NullMarked
package dev.vkglue.runtime.command;

import org.jspecify.annotations.NullMarked;
