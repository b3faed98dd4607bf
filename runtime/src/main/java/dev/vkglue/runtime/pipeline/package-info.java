/**
 * The builders of pipelines, their descriptor sets and layouts, and the calls that generated code
 * records through.
 */
@NullMarked
package dev.vkglue.runtime.pipeline;

import org.jspecify.annotations.NullMarked;
