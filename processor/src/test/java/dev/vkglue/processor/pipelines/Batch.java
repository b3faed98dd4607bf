package dev.vkglue.processor.pipelines;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.vkglue.processor.Compiled;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Named cases that share one compilation, each of which becomes a test. */
final class Batch {
  private final List<String> names = new ArrayList<>();
  private final List<Case> cases = new ArrayList<>();
  private final List<Consumer<List<Compiled.Report>>> checks = new ArrayList<>();

  /** Expects no error and no warning. Generated code is compiled only if the whole batch passes. */
  Batch accepts(String name, Case input) {
    return add(name, input, reports -> assertThat(reports).isEmpty());
  }

  /** Expects one report, on a line of the Java, that holds each of some texts. */
  Batch reports(String tag, int line, Case input, String... says) {
    return add(
        tag + ": " + says[0],
        input,
        reports -> {
          assertWithMessage("%s", reports)
              .that(reports.stream().map(report -> report.tag() + " on " + report.line()).toList())
              .containsExactly(tag + " on " + line);
          Arrays.stream(says).forEach(assertThat(reports.get(0).text())::contains);
        });
  }

  private Batch add(String name, Case input, Consumer<List<Compiled.Report>> check) {
    names.add(name);
    cases.add(input);
    checks.add(check);
    return this;
  }

  Stream<DynamicTest> run() {
    List<List<Compiled.Report>> reports = Case.reports(cases);
    return IntStream.range(0, cases.size())
        .mapToObj(
            i -> DynamicTest.dynamicTest(names.get(i), () -> checks.get(i).accept(reports.get(i))));
  }
}
