/**
 * The instance, the choice of device and queues, submission, and the destruction of objects once
 * the GPU is done with them.
 */
@NullMarked
package dev.vkglue.runtime.device;

import org.jspecify.annotations.NullMarked;
