package dev.vkglue.tests.reload;

import dev.vkglue.annotations.Uniform;
import org.joml.Vector4f;

@Uniform
record Lamp(Vector4f glow) {}
