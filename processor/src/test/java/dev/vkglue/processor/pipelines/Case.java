package dev.vkglue.processor.pipelines;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.vkglue.processor.Compiled;
import dev.vkglue.processor.Javac;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Java and shaders in a package of their own, so that one run of javac serves many. */
final class Case {
  private final String java;
  private final Map<String, byte[]> files = new LinkedHashMap<>();

  Case(String java) {
    this.java = java;
  }

  /** A compute pipeline {@code P} on line 1, with its method on line 2 and its parameters on 3. */
  static Case compute(String parameters, String records, String glsl) {
    return new Case(computeJava("a.comp", parameters, records)).glsl("a.comp", glsl);
  }

  static String computeJava(String shader, String parameters, String records) {
    return "@ComputePipeline(shader = \"%s\") interface P {\nvoid run(Commands commands, Threads threads%s); }\n%s"
        .formatted(shader, following(parameters), records);
  }

  /** A graphics pipeline on the same lines as {@link #compute}; spaces part its shaders. */
  static Case graphics(String shaders, String parameters, String records) {
    return new Case(
        "@GraphicsPipeline(shaders = {\"%s\"}) interface P {\nvoid draw(RenderPass pass, Draw draw%s); }\n%s"
            .formatted(shaders.replace(" ", "\", \""), following(parameters), records));
  }

  private static String following(String parameters) {
    return parameters.isEmpty() ? "\n" : ",\n" + parameters;
  }

  /** Adds GLSL, with its version on a line ahead of it. */
  Case glsl(String name, String text) {
    return file(name, "#version 460\n" + text);
  }

  Case file(String name, String text) {
    return file(name, text.getBytes(UTF_8));
  }

  Case file(String name, byte[] content) {
    files.put(name, content);
    return this;
  }

  String java() {
    return java;
  }

  Case withJava(String other) {
    Case changed = new Case(other);
    changed.files.putAll(files);
    return changed;
  }

  /** Compiles it alone, in the package {@code app}. */
  Compiled compile(String... options) {
    Javac javac = new Javac().options(options).source("Source", java);
    files.forEach(javac::shader);
    return javac.compile();
  }

  /** The reports of each case, from one compilation. Any other report fails the test. */
  static List<List<Compiled.Report>> reports(List<Case> cases) {
    Javac javac =
        new Javac().allowingWarnings().options("-Xmaxerrs", "99999", "-Xmaxwarns", "99999");
    List<List<Compiled.Report>> reports = new ArrayList<>();
    for (Case each : cases) {
      String folder = "c" + reports.size();
      javac.source(folder + ".Source", each.java);
      each.files.forEach((name, content) -> javac.shader("/" + folder + "/" + name, content));
      reports.add(new ArrayList<>());
    }
    for (Compiled.Report report : javac.compile().reports()) {
      Matcher folder = Pattern.compile("\\bc(\\d+)/").matcher(report.file());
      assertWithMessage("%s", report).that(folder.find()).isTrue();
      reports.get(Integer.parseInt(folder.group(1))).add(report);
    }
    return reports;
  }

  @Override
  public String toString() {
    return java
        + files.entrySet().stream()
            .filter(file -> !file.getKey().endsWith(".spv"))
            .map(file -> "\n// " + file.getKey() + "\n" + new String(file.getValue(), UTF_8))
            .collect(joining());
  }
}
