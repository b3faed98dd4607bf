/** From the model to the generated Java and GLSL. The same model always gives the same text. */
@NullMarked
package dev.vkglue.processor.emit;

import org.jspecify.annotations.NullMarked;
