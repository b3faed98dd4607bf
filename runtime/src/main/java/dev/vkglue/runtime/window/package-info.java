/**
 * Windows, through GLFW, and their swapchains. Nothing else in the runtime depends on this package.
 */
@NullMarked
package dev.vkglue.runtime.window;

import org.jspecify.annotations.NullMarked;
