package dev.vkglue.processor.pipelines;

import static com.google.common.truth.Truth.assertThat;

import dev.vkglue.processor.diag.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the tests and the manual to the catalogue of messages. */
class CatalogueTest {
  private static final List<String> TAGS = Stream.of(Message.values()).map(Message::tag).toList();

  @Test
  void theManualHasOneEntryWithAFixForEachTagAndNoOther() throws IOException {
    Map<String, String> kinds = new LinkedHashMap<>();
    Pattern.compile("(?m)^\\| `(\\w+)`( \\(warning\\))? \\| [^|]{10,} \\| [^|]{10,} \\|$")
        .matcher(Files.readString(Path.of("../docs/errors.md")))
        .results()
        .forEach(
            row ->
                kinds.merge(
                    row.group(1), row.group(2) == null ? "error" : "warning", String::concat));

    assertThat(kinds)
        .containsExactlyEntriesIn(
            Stream.of(Message.values())
                .collect(
                    Collectors.toMap(
                        Message::tag, message -> message.isError() ? "error" : "warning")));
  }

  /** A test expects a tag through one of the harness's calls, or in a table's first column. */
  @Test
  void someTestExpectsEachTag() throws IOException {
    Pattern expectation =
        Pattern.compile(
            "(?m)(?:(?:only|reports|contains)\\(\\s*\"(?:\\[vkglue:)?|^ +(?=\\w+ +\\| ))(\\w+)");
    Set<String> expected = new HashSet<>();
    try (Stream<Path> files = Files.walk(Path.of("src/test/java"))) {
      for (Path test : files.filter(file -> file.toString().endsWith("Test.java")).toList()) {
        expectation
            .matcher(Files.readString(test))
            .results()
            .forEach(found -> expected.add(found.group(1)));
      }
    }
    assertThat(TAGS.stream().filter(tag -> !expected.contains(tag)).toList()).isEmpty();
  }
}
