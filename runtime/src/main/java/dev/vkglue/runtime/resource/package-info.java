/** Buffers, textures, samplers and render targets, and the staging that fills them. */
@NullMarked
package dev.vkglue.runtime.resource;

import org.jspecify.annotations.NullMarked;
