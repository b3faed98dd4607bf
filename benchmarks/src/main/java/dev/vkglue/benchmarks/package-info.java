/**
 * JMH benchmarks of vkglue beside hand-written LWJGL and its peers. Each class is one job, and each
 * of its methods one way to do it.
 */
@NullMarked
package dev.vkglue.benchmarks;

import org.jspecify.annotations.NullMarked;
