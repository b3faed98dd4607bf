/**
 * Compares a pipeline's model with its shaders' interfaces. It returns problems as values, and
 * prints nothing.
 */
@NullMarked
package dev.vkglue.processor.check;

import org.jspecify.annotations.NullMarked;
