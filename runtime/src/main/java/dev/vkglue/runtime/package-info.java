/**
 * The entry to the runtime: {@link dev.vkglue.runtime.Gpu}, a facade over the packages below it.
 */
@NullMarked
package dev.vkglue.runtime;

import org.jspecify.annotations.NullMarked;
