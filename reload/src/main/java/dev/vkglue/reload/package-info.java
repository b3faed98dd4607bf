/**
 * Reloads saved shaders into a running program. It holds the shader compiler, so it is for
 * development only.
 */
@NullMarked
package dev.vkglue.reload;

import org.jspecify.annotations.NullMarked;
