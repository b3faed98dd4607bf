package dev.vkglue.processor.check;

import static java.util.stream.Collectors.joining;

import dev.vkglue.processor.layout.ByteMap;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The table in a message that shows a record beside a block, by byte offset. */
final class SideBySide {
  private static final int ROWS_AROUND = 8;

  private SideBySide() {}

  /** The rows near one byte. */
  static String of(
      String leftTitle,
      List<ByteMap.Row> left,
      String rightTitle,
      List<ShaderRow> right,
      long focus) {
    NavigableMap<Long, String> ours = new TreeMap<>();
    NavigableMap<Long, String> theirs = new TreeMap<>();
    // A struct shares its offset with its first member, which follows it and takes the row.
    left.forEach(row -> ours.put(row.offset(), row.declaration().strip()));
    right.forEach(row -> theirs.put(row.offset(), row.declaration()));
    NavigableSet<Long> offsets = new TreeSet<>(ours.keySet());
    offsets.addAll(theirs.keySet());
    List<Long> shown =
        Stream.concat(
                offsets.headSet(focus, false).descendingSet().stream().limit(ROWS_AROUND),
                offsets.tailSet(focus).stream().limit(ROWS_AROUND))
            .sorted()
            .toList();
    int width =
        Stream.concat(
                Stream.of(leftTitle), shown.stream().map(offset -> ours.getOrDefault(offset, "")))
            .mapToInt(String::length)
            .max()
            .orElseThrow();
    String format = "%6s    %-" + width + "s    %s";
    return Stream.concat(
            Stream.of(format.formatted("", leftTitle, rightTitle)),
            shown.stream()
                .map(
                    offset ->
                        format.formatted(
                            offset,
                            ours.getOrDefault(offset, ""),
                            theirs.getOrDefault(offset, ""))))
        .map(String::stripTrailing)
        .collect(joining("\n"));
  }
}
