/**
 * From a shader's name to its SPIR-V and its interface. shaderc and SPIRV-Cross run in a child JVM,
 * behind {@link dev.vkglue.processor.shader.ShaderCompiler}.
 */
@NullMarked
package dev.vkglue.processor.shader;

import org.jspecify.annotations.NullMarked;
