package dev.vkglue.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.CompilationSubject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** What a run of {@link Javac} said and made. Class names without a package are in {@code app}. */
public final class Compiled {
  /**
   * One error or warning.
   *
   * @param tag such as {@code LayoutMismatch}; for javac's own, its code
   */
  public record Report(String tag, String file, long line, boolean isError, String text) {}

  private static final Pattern TAG = Pattern.compile("\\[vkglue:(\\w+)]");

  private final Compilation compilation;
  private final Map<String, byte[]> files = new TreeMap<>();
  private final ClassLoader loader =
      new ClassLoader(Compiled.class.getClassLoader()) {
        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
          byte[] code = files().get(name.replace('.', '/') + ".class");
          if (code == null) {
            throw new ClassNotFoundException(name);
          }
          return defineClass(name, code, 0, code.length);
        }

        @Override
        public InputStream getResourceAsStream(String name) {
          byte[] content = files().get(name);
          return content == null
              ? super.getResourceAsStream(name)
              : new ByteArrayInputStream(content);
        }
      };

  Compiled(Compilation compilation) {
    this.compilation = compilation;
  }

  /** The errors and warnings, in order, without javac's remark that a warning is fatal. */
  public List<Report> reports() {
    return compilation.diagnostics().stream()
        .filter(
            d ->
                d.getKind() != Diagnostic.Kind.NOTE
                    && !d.getCode().equals("compiler.err.warnings.and.werror"))
        .map(
            d -> {
              String text = d.getMessage(Locale.ROOT);
              Matcher tag = TAG.matcher(text);
              return new Report(
                  tag.lookingAt() ? tag.group(1) : d.getCode(),
                  d.getSource() == null ? "" : d.getSource().getName(),
                  d.getLineNumber(),
                  d.getKind() == Diagnostic.Kind.ERROR,
                  text);
            })
        .toList();
  }

  /** The one report, which must have this tag. */
  public Report only(String tag) {
    assertWithMessage("%s", reports())
        .that(reports().stream().map(Report::tag).toList())
        .containsExactly(tag);
    return reports().get(0);
  }

  /** Fails on any error or warning. */
  public Compiled clean() {
    CompilationSubject.assertThat(compilation).succeededWithoutWarnings();
    return this;
  }

  /** Every generated source, include, resource and class, by a path such as {@code app/R.glsl}. */
  public Map<String, byte[]> files() {
    if (files.isEmpty()) {
      CompilationSubject.assertThat(compilation).succeeded();
      for (JavaFileObject file : compilation.generatedFiles()) {
        if (file.getLastModified() == 0) {
          continue; // The processor only looked for a shader here.
        }
        try (InputStream in = file.openInputStream()) {
          files.put(file.toUri().getPath().replaceFirst("/\\w+/", ""), in.readAllBytes());
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    }
    return files;
  }

  /** A generated file in {@code app}, such as {@code RGlue.java} or {@code R.glsl}. */
  public String text(String fileName) {
    String path = Javac.PACKAGE + "/" + fileName;
    assertThat(files().keySet()).contains(path);
    return new String(files().get(path), UTF_8);
  }

  /** After a change that is meant, run with {@code -Dgolden=write} and review the difference. */
  public void matchesGolden(String fileName) throws IOException {
    Path golden = Path.of("src/test/golden", fileName);
    if ("write".equals(System.getProperty("golden"))) {
      Files.writeString(golden, text(fileName));
    }
    assertThat(text(fileName)).isEqualTo(Files.readString(golden));
  }

  public Class<?> load(String className) {
    try {
      return loader.loadClass(Javac.qualified(className));
    } catch (ClassNotFoundException e) {
      throw new LinkageError(className, e);
    }
  }

  /** The value of a static field. */
  public Object field(String className, String name) {
    try {
      Field field = load(className).getDeclaredField(name);
      field.setAccessible(true);
      return field.get(null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(className + "." + name, e);
    }
  }

  /** Calls the static method of a name and a number of parameters. What it throws comes through. */
  public Object call(String className, String name, Object... arguments) {
    Method method =
        Arrays.stream(load(className).getDeclaredMethods())
            .filter(m -> m.getName().equals(name) && m.getParameterCount() == arguments.length)
            .findFirst()
            .orElseThrow();
    try {
      method.setAccessible(true);
      return method.invoke(null, arguments);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof RuntimeException thrown) {
        throw thrown;
      }
      throw new AssertionError(e.getCause());
    } catch (IllegalAccessException e) {
      throw new LinkageError(name, e);
    }
  }
}
