/** Every message that the processor can give, and the element that each is about. */
@NullMarked
package dev.vkglue.processor.diag;

import org.jspecify.annotations.NullMarked;
