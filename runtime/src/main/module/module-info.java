/** Device, buffers, commands, pipelines and windows for generated code. */
module dev.vkglue.runtime {
  // LWJGL's natives are not required here: those of all platforms share one module name, so they
  // go on the class path.
  requires transitive dev.vkglue.annotations;
  requires transitive org.joml;
  requires transitive org.jspecify;
  requires transitive org.lwjgl.vulkan;
  requires org.lwjgl.glfw;
  requires org.lwjgl.stb;
  requires org.lwjgl.vma;

  exports dev.vkglue.runtime;
  exports dev.vkglue.runtime.command;
  exports dev.vkglue.runtime.device;
  exports dev.vkglue.runtime.layout;
  exports dev.vkglue.runtime.pipeline;
  exports dev.vkglue.runtime.resource;
  exports dev.vkglue.runtime.window;
}
