/**
 * How values become bytes: {@link dev.vkglue.runtime.layout.Layout}, and what generated packers
 * call. Nothing here loads Vulkan.
 */
@NullMarked
package dev.vkglue.runtime.layout;

import org.jspecify.annotations.NullMarked;
