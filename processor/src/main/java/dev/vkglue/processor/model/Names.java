package dev.vkglue.processor.model;

import com.palantir.javapoet.ClassName;

/** The names of generated classes, and of the runtime's, which the processor does not load. */
public final class Names {
  private static final String RUNTIME = "dev.vkglue.runtime";

  public static final ClassName GPU = ClassName.get(RUNTIME, "Gpu");
  public static final ClassName ADDRESS = in("layout", "Address");
  public static final ClassName BUFFER = in("resource", "Buffer");
  public static final ClassName INDEX_BUFFER = in("resource", "IndexBuffer");
  public static final ClassName TEXTURE = in("resource", "Texture");
  public static final ClassName TEXTURE_TABLE = in("resource", "TextureTable");
  public static final ClassName SAMPLER = in("resource", "Sampler");
  public static final ClassName COMMANDS = in("command", "Commands");
  public static final ClassName RENDER_PASS = in("command", "RenderPass");
  public static final ClassName DRAW = in("command", "Draw");
  public static final ClassName THREADS = in("command", "Threads");
  public static final ClassName DRAW_COMMAND = in("command", "DrawCommand");
  public static final ClassName DRAW_INDEXED_COMMAND = in("command", "DrawIndexedCommand");
  public static final ClassName DRAW_COUNT = in("command", "DrawCount");
  public static final ClassName DISPATCH_COMMAND = in("command", "DispatchCommand");
  public static final ClassName PIPELINE = in("pipeline", "Pipeline");

  private Names() {}

  /** A class in a package of the runtime. */
  public static ClassName in(String subpackage, String name) {
    return ClassName.get(RUNTIME + "." + subpackage, name);
  }

  /** {@code Outer_Inner} for a nested type, else its simple name. */
  public static String flat(ClassName type) {
    return String.join("_", type.simpleNames());
  }

  /** The class that is generated for a record or a pipeline. */
  public static ClassName glue(ClassName type) {
    return ClassName.get(type.packageName(), flat(type) + "Glue");
  }

  public static String capitalized(String name) {
    return Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }
}
