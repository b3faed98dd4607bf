/** The meshes, textures and camera that the examples share. */
@NullMarked
package dev.vkglue.example.shapes;

import org.jspecify.annotations.NullMarked;
