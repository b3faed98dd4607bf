/**
 * Tests of the processor and the runtime together, on a real driver.
 *
 * <p>All else is in src/test. Maven warns of a module that has no main class at all.
 */
package dev.vkglue.tests;
