/**
 * From javac's elements to the model. Each mistake in a declaration becomes a problem on its
 * element.
 */
@NullMarked
package dev.vkglue.processor.read;

import org.jspecify.annotations.NullMarked;
