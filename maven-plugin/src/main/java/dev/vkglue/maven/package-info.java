/**
 * The Maven plugin. Maven's compiler looks only at Java files, so this one looks at the shaders.
 */
package dev.vkglue.maven;
