package dev.vkglue.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.JavaFileObject;

/** One run of javac with the processor, under {@code -Xlint:all -Werror}. */
public final class Javac {
  /** The package of every source whose name has none. */
  public static final String PACKAGE = "app";

  private static final String IMPORTS =
      "import dev.vkglue.annotations.*; import static dev.vkglue.annotations.Encoding.*;"
          + " import dev.vkglue.runtime.layout.*; import org.joml.*; import java.nio.*; import java.util.List; ";
  private static final String PIPELINE_IMPORTS =
      "import dev.vkglue.runtime.*; import dev.vkglue.runtime.command.*; import dev.vkglue.runtime.pipeline.*;"
          + " import dev.vkglue.runtime.resource.*; import dev.vkglue.runtime.resource.Buffer; ";

  private final List<JavaFileObject> sources = new ArrayList<>();
  private final Map<String, byte[]> files = new LinkedHashMap<>();
  // Two lints are about the input: JOML's own class files, and several records in one file.
  private final List<String> options =
      new ArrayList<>(List.of("-Xlint:all,-classfile,-auxiliaryclass", "-Werror"));
  private final List<Processor> processors = new ArrayList<>();

  /** Compiles declarations as the one file {@code app/Source.java}. */
  public static Compiled compile(String declarations) {
    return new Javac().source("Source", declarations).compile();
  }

  /** Adds a file. Its package and the usual imports go on line 1, so that line numbers hold. */
  public Javac source(String name, String declarations) {
    String qualified = qualified(name);
    String head =
        "package %s; %s%s"
            .formatted(
                qualified.substring(0, qualified.lastIndexOf('.')),
                IMPORTS,
                declarations.contains("Pipeline") || declarations.contains("@DescriptorSet")
                    ? PIPELINE_IMPORTS
                    : "");
    sources.add(JavaFileObjects.forSourceString(qualified, head + declarations));
    return this;
  }

  /** Adds a shader, by its path from {@link #PACKAGE} or, with a leading slash, from the root. */
  public Javac shader(String path, String text) {
    return shader(path, text.getBytes(UTF_8));
  }

  public Javac shader(String path, byte[] content) {
    files.put(path.startsWith("/") ? path.substring(1) : PACKAGE + "/" + path, content);
    return this;
  }

  public Javac options(String... more) {
    options.addAll(List.of(more));
    return this;
  }

  /** Lets the compilation succeed with warnings. */
  public Javac allowingWarnings() {
    options.remove("-Werror");
    return this;
  }

  /** Runs another processor ahead of vkglue's. */
  public Javac processor(Processor other) {
    processors.add(other);
    return this;
  }

  public Compiled compile() {
    try (Scratch root = new Scratch()) {
      files.forEach(root::write);
      List<String> all = new ArrayList<>(options);
      all.add("-Avkglue.shaderRoots=" + root.path());
      return new Compiled(
          Compiler.javac()
              .withProcessors(
                  Stream.concat(processors.stream(), Stream.of(new VkglueProcessor())).toList())
              .withOptions(all)
              .compile(sources));
    }
  }

  static String qualified(String name) {
    return name.contains(".") ? name : PACKAGE + "." + name;
  }
}
