/**
 * Records and pipelines as the user declared them, as immutable values that hold no javac element.
 */
@NullMarked
package dev.vkglue.processor.model;

import org.jspecify.annotations.NullMarked;
