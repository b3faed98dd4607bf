package dev.vkglue.builds;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A fenced block of a page.
 *
 * @param fence what follows the opening backticks, such as {@code xml file=pom.xml}
 */
record Sample(String fence, String text) {
  static final String README = "README.md";
  static final String GUIDE = "docs/getting-started.md";

  private static final Pattern BLOCK = Pattern.compile("(?ms)^```([^\\n]*)\\n(.*?)^```$");

  static List<Sample> on(String page) throws IOException {
    return BLOCK
        .matcher(Files.readString(Project.CHECKOUT.resolve(page)))
        .results()
        .map(block -> new Sample(block.group(1), block.group(2)))
        .toList();
  }

  /** The text of the first block whose fence ends so. */
  static String text(String page, String ending) throws IOException {
    return on(page).stream()
        .filter(sample -> sample.fence.endsWith(ending))
        .findFirst()
        .orElseThrow()
        .text;
  }

  /** The file that this is the whole of: the one that its fence names, or a program's class. */
  Optional<String> file() {
    return firstGroup("file=(\\S+)", fence)
        .or(
            () ->
                fence.equals("java") && text.contains("void main(")
                    ? firstGroup("class (\\w+)", text).map(name -> name + ".java")
                    : Optional.empty());
  }

  private static Optional<String> firstGroup(String pattern, String in) {
    return Pattern.compile(pattern).matcher(in).results().map(found -> found.group(1)).findFirst();
  }
}
