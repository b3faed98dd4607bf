/**
 * The annotation processor. Data flows one way: read, lay out, emit GLSL, compile shaders, check,
 * emit Java.
 */
@NullMarked
package dev.vkglue.processor;

import org.jspecify.annotations.NullMarked;
