package dev.vkglue.runtime.window;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;

/**
 * A viewer's command line.
 *
 * @param frames how many to draw, or 0 where that is not stated
 */
record ViewerArguments(boolean headless, long frames, Path output) {
  static ViewerArguments parse(String title, String... args) {
    boolean headless = false;
    long frames = 0;
    String output = title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-") + ".png";
    for (Iterator<String> each = List.of(args).iterator(); each.hasNext(); ) {
      String argument = each.next();
      String value = argument.equals("--headless") || !each.hasNext() ? "" : each.next();
      if (argument.equals("--frames") && value.matches("0*[1-9]\\d{0,17}")) {
        frames = Long.parseLong(value);
      } else if (argument.equals("--headless")
          || (argument.equals("--output") && value.matches("(?!--).+"))) {
        headless = true;
        output = value.isEmpty() ? output : value;
      } else {
        throw new IllegalArgumentException(
            "\""
                + (argument + " " + value).strip()
                + "\" is not understood. The arguments are --headless, --output FILE, and --frames N with N from 1.");
      }
    }
    return new ViewerArguments(headless, frames, Path.of(output));
  }
}
