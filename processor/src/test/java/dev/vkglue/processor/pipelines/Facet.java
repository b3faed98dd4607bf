package dev.vkglue.processor.pipelines;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * One part of a pipeline's interface: how to write both its sides, and which lines the rules of the
 * check then blame. It shares no code with the processor.
 */
interface Facet {
  int PIPELINE = 1;
  int METHOD = 2;
  int PARAMETER = 3;
  int FIRST_COMPONENT = 4;

  List<String> bases();

  int sizes();

  /** A number that no item of a right pair has. */
  default int freeNumber() {
    return 20;
  }

  /** The items of a right pair as the giving side declares them. */
  default List<Item> giver(List<Item> items) {
    return items;
  }

  /** The items of a right pair as the reading shader declares them. */
  default List<Item> reader(List<Item> items) {
    return Item.numbered(items);
  }

  Case write(List<Item> given, List<Item> read);

  /** The lines that must have an error. */
  Set<Integer> blamed(List<Item> given, List<Item> read);

  static String each(List<Item> items, String separator, Function<Item, String> text) {
    return items.stream().map(text).collect(joining(separator));
  }

  static OptionalInt find(List<Item> items, Predicate<Item> test) {
    return IntStream.range(0, items.size()).filter(i -> test.test(items.get(i))).findFirst();
  }
}
