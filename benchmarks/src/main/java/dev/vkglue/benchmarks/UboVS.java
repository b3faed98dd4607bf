package dev.vkglue.benchmarks;

import dev.vkglue.annotations.Uniform;
import org.joml.Matrix4f;

@Uniform
record UboVS(Matrix4f model, Matrix4f view, Matrix4f proj) {}
