package dev.vkglue.processor.pipelines;

import java.util.ArrayList;
import java.util.List;

/**
 * A member, attribute, resource, constant or varying, on one side of a pair.
 *
 * @param size what it means is up to the {@link Facet}
 * @param number its offset, location, binding or id; or {@link #FOLLOWS}
 */
record Item(String name, String base, int size, int number) {
  static final int FOLLOWS = -1;

  Item at(int other) {
    return new Item(name, base, size, other);
  }

  /** The items with their numbers, where each that states none follows the one before it. */
  static List<Item> numbered(List<Item> items) {
    List<Item> numbered = new ArrayList<>();
    int next = 0;
    for (Item item : items) {
      next = item.number == FOLLOWS ? next : item.number;
      numbered.add(item.at(next++));
    }
    return numbered;
  }

  /** An annotation or qualifier for the number, if it is stated. */
  String stated(String format) {
    return number == FOLLOWS ? "" : format.formatted(number);
  }

  String glslVector(int length) {
    return length == 1 ? base : (base.equals("float") ? "" : base.substring(0, 1)) + "vec" + length;
  }

  String javaVector(int length) {
    String scalar = base.replace("uint", "int").replace("bool", "boolean");
    return (base.equals("uint") ? "@Unsigned " : "")
        + (length == 1 ? scalar : "Vector" + length + scalar.charAt(0));
  }

  /** Whether the same bytes mean the same number to both. */
  boolean storesLike(Item other) {
    return base.replace("uint", "int").equals(other.base.replace("uint", "int"));
  }
}
