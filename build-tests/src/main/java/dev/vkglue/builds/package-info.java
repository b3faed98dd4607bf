/**
 * Tests that install the jars, and build and run outside projects with them.
 *
 * <p>All else is in src/test. Maven warns of a module that has no main class at all.
 */
package dev.vkglue.builds;
