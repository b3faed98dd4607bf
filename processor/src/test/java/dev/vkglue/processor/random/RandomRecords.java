package dev.vkglue.processor.random;

import dev.vkglue.annotations.Packing;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;

/** Makes records of every supported type, each with records nested three deep in it. */
public final class RandomRecords {
  /** Every scalar, vector and matrix that a component can be. */
  public static final List<Type.Leaf> LEAVES = allLeaves();

  private static final int DEPTH = 3;

  private final Random random;
  private final List<Type.Leaf> leaves;
  private final Deque<Type.Leaf> deck = new ArrayDeque<>();
  private int structs;
  private boolean gaps = true;

  /** Deals the leaves from a shuffled deck, so that a few records hold all of them. */
  public RandomRecords(Random random, List<Type.Leaf> leaves) {
    this.random = random;
    this.leaves = new ArrayList<>(leaves);
  }

  /** Leaves out {@code @Offset} and {@code @Size}, whose numbers only glslang can give. */
  public RandomRecords withoutGaps() {
    gaps = false;
    return this;
  }

  public RandomRecord next(Packing packing) {
    Type.Struct root = struct(DEPTH, oneIn(8));
    return new RandomRecord(
        root, packing, oneIn(4) && root.leaves().anyMatch(leaf -> leaf.columns() > 1));
  }

  private Type.Struct struct(int depth, boolean isOpen) {
    String name = "R" + structs++;
    int count = 1 + random.nextInt(4);
    int nested = depth == 0 ? -1 : random.nextInt(count);
    List<Type.Member> members = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Type type =
          i == nested
              ? struct(depth - 1, false)
              : depth > 0 && oneIn(12) ? struct(0, false) : leaf();
      for (int dimension = 0; dimension < 3 && oneIn(4); dimension++) {
        type = array(type, false);
      }
      members.add(
          new Type.Member("m" + i, isOpen && i == count - 1 ? array(type, true) : type, gap()));
    }
    return new Type.Struct(name, members, isOpen ? 0 : gap());
  }

  private Type array(Type element, boolean isOpen) {
    return new Type.Array(element, 1 + random.nextInt(3), oneIn(3), isOpen);
  }

  private Type leaf() {
    if (deck.isEmpty()) {
      Collections.shuffle(leaves, random);
      deck.addAll(leaves);
    }
    return deck.pop();
  }

  private int gap() {
    return gaps && oneIn(10) ? 1 + random.nextInt(40) : 0;
  }

  private boolean oneIn(int odds) {
    return random.nextInt(odds) == 0;
  }

  private static List<Type.Leaf> allLeaves() {
    List<Type.Leaf> all = new ArrayList<>();
    for (Kind kind : Kind.values()) {
      if (!kind.isBitPacked()) {
        all.add(new Type.Leaf(kind, "", 1, 1));
      }
      if (!List.of(float.class, double.class, int.class).contains(kind.java)) {
        continue;
      }
      String letter = kind.java.getName().substring(0, 1);
      for (String suffix :
          kind.annotation.isEmpty() ? List.of(letter, letter + "c") : List.of(letter)) {
        for (int rows = kind.isBitPacked() ? 3 : 2; rows <= 4; rows++) {
          all.add(new Type.Leaf(kind, "Vector" + rows + suffix, 1, rows));
        }
        if (kind == Kind.FLOAT || kind == Kind.DOUBLE) {
          all.add(new Type.Leaf(kind, "Quaternion" + suffix, 1, 4));
          for (String size : List.of("2", "3", "4", "3x2", "4x3")) {
            all.add(
                new Type.Leaf(
                    kind,
                    "Matrix" + size + suffix,
                    size.charAt(0) - '0',
                    size.charAt(size.length() - 1) - '0'));
          }
        }
      }
    }
    return List.copyOf(all);
  }
}
