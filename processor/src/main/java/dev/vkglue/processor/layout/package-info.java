/**
 * Pure arithmetic: from types to offsets, strides and vertex formats. It knows neither javac nor
 * Vulkan's bindings.
 */
@NullMarked
package dev.vkglue.processor.layout;

import org.jspecify.annotations.NullMarked;
