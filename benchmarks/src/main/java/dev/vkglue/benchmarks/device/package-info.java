/**
 * Benchmarks on a device, each beside the raw LWJGL that an expert would write. Both share one
 * {@code VkDevice}, and must give the same bytes or pixels.
 */
@NullMarked
package dev.vkglue.benchmarks.device;

import org.jspecify.annotations.NullMarked;
