package dev.vkglue.reload;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The JDK's compiler, on the running program's class path, with no files written. */
final class Javac {
  private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();

  /** One for each class path, as it keeps the jars open and indexed. */
  private static final Map<List<Path>, StandardJavaFileManager> FILES = new HashMap<>();

  private final List<Path> classPath;

  Javac(Class<?> glue) {
    Set<Path> path = new LinkedHashSet<>();
    for (ClassLoader loader = glue.getClassLoader(); loader != null; loader = loader.getParent()) {
      if (loader instanceof URLClassLoader urls) {
        Arrays.stream(urls.getURLs()).map(Javac::path).forEach(path::add);
      }
    }
    Stream.of("java.class.path", "jdk.module.path")
        .flatMap(
            property -> Arrays.stream(System.getProperty(property, "").split(File.pathSeparator)))
        .filter(entry -> !entry.isEmpty())
        .forEach(entry -> path.add(Path.of(entry)));
    this.classPath = List.copyOf(path);
  }

  /** The folder or the jar that a class came from. */
  static Path location(Class<?> type) {
    return path(type.getProtectionDomain().getCodeSource().getLocation());
  }

  static JavaFileObject source(Path file, String text) {
    return new MemoryFile(
        file.toUri(), JavaFileObject.Kind.SOURCE, text, OutputStream.nullOutputStream());
  }

  /** Whether a file has a top-level type of this name. */
  static boolean declares(Path file, String text, String name) {
    if (!text.contains(name)) {
      return false;
    }
    JavacTask task =
        (JavacTask)
            COMPILER.getTask(null, null, unused -> {}, null, null, List.of(source(file, text)));
    try {
      return task.parse().iterator().next().getTypeDecls().stream()
          .anyMatch(
              tree -> tree instanceof ClassTree type && type.getSimpleName().contentEquals(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Runs a processor, and returns what javac and it reported. */
  List<Diagnostic<? extends JavaFileObject>> process(
      List<JavaFileObject> sources, Processor processor) {
    DiagnosticCollector<JavaFileObject> reported = new DiagnosticCollector<>();
    synchronized (FILES) {
      JavaCompiler.CompilationTask task =
          COMPILER.getTask(null, files(), reported, List.of("-proc:only"), null, sources);
      task.setProcessors(List.of(processor));
      task.call();
    }
    return reported.getDiagnostics();
  }

  /** Compiles a file of one class. */
  byte[] compile(JavaFileObject source) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DiagnosticCollector<JavaFileObject> reported = new DiagnosticCollector<>();
    synchronized (FILES) {
      JavaFileManager inMemory =
          new MemoryOutput(
              files(), new MemoryFile(source.toUri(), JavaFileObject.Kind.CLASS, "", bytes));
      if (!COMPILER
          .getTask(null, inMemory, reported, List.of("-proc:none"), null, List.of(source))
          .call()) {
        throw new IllegalStateException(
            "Use one version of vkglue-reload and vkglue-runtime: " + reported.getDiagnostics());
      }
    }
    return bytes.toByteArray();
  }

  private static final class MemoryFile extends SimpleJavaFileObject {
    private final String text;
    private final OutputStream written;

    MemoryFile(URI uri, Kind kind, String text, OutputStream written) {
      super(uri, kind);
      this.text = text;
      this.written = written;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    @Override
    public OutputStream openOutputStream() {
      return written;
    }
  }

  private static final class MemoryOutput extends ForwardingJavaFileManager<JavaFileManager> {
    private final JavaFileObject output;

    MemoryOutput(JavaFileManager files, JavaFileObject output) {
      super(files);
      this.output = output;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
      return output;
    }
  }

  private StandardJavaFileManager files() {
    return FILES.computeIfAbsent(
        classPath,
        path -> {
          StandardJavaFileManager files = COMPILER.getStandardFileManager(null, null, UTF_8);
          try {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, path);
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
          return files;
        });
  }

  private static Path path(URL url) {
    return Path.of(URI.create(url.toString()));
  }
}
