package dev.vkglue.runtime.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Clamps each computed index into a table of textures. Robust access does not cover arrays of
 * descriptors, and a stray index crashes lavapipe and can lose a real device. The numbers are those
 * of the SPIR-V specification and of GLSL.std.450.
 */
final class TableBounds {
  private static final int HEADER = 5;
  private static final int BOUND = 3;
  private static final int OP_EXT_INST_IMPORT = 11;
  private static final int OP_EXT_INST = 12;
  private static final int OP_MEMORY_MODEL = 14;
  private static final int OP_TYPE_INT = 21;
  private static final int OP_CONSTANT = 43;
  private static final int OP_FUNCTION = 54;
  private static final int OP_ACCESS_CHAIN = 65;
  private static final int OP_IN_BOUNDS_ACCESS_CHAIN = 66;
  private static final int OP_DECORATE = 71;
  private static final int BINDING = 33;
  private static final int DESCRIPTOR_SET = 34;
  private static final int NON_UNIFORM = 5300;
  private static final int U_MIN = 38;

  private final List<int[]> instructions = new ArrayList<>();
  private final Map<Integer, Integer> sets = new HashMap<>();
  private final Map<Integer, Integer> bindings = new HashMap<>();
  private final Map<Integer, Integer> integerWidths = new HashMap<>();

  /** The type of each integer that a function computes, which leaves out the constants. */
  private final Map<Integer, Integer> computed = new HashMap<>();

  private final Map<Integer, int[]> nonUniform = new HashMap<>();

  /** What to insert ahead of an instruction. */
  private final IdentityHashMap<int[], List<int[]>> ahead = new IdentityHashMap<>();

  private final int[] header;

  private TableBounds(int[] words) {
    header = Arrays.copyOf(words, HEADER);
    boolean inFunctions = false;
    for (int at = HEADER; at < words.length; at += Math.max(1, words[at] >>> 16)) {
      int[] each = Arrays.copyOfRange(words, at, at + Math.max(1, words[at] >>> 16));
      instructions.add(each);
      inFunctions |= opcode(each) == OP_FUNCTION;
      if (opcode(each) == OP_TYPE_INT) {
        integerWidths.put(each[1], each[2]);
      } else if (opcode(each) == OP_DECORATE && each[2] == NON_UNIFORM) {
        nonUniform.put(each[1], each);
      } else if (opcode(each) == OP_DECORATE && (each[2] == BINDING || each[2] == DESCRIPTOR_SET)) {
        (each[2] == BINDING ? bindings : sets).put(each[1], each[3]);
      } else if (inFunctions && each.length > 2 && integerWidths.containsKey(each[1])) {
        computed.put(each[2], each[1]);
      }
    }
  }

  /** A module whose indices stay within the lengths of a pipeline's slots. */
  static int[] clamp(int[] words, List<Slot> slots) {
    return slots.stream().allMatch(slot -> slot.image() == null)
        ? words
        : new TableBounds(words).clamped(words, slots);
  }

  private int[] clamped(int[] original, List<Slot> slots) {
    int extended = header[BOUND]++;
    for (int[] chain : instructions) {
      if ((opcode(chain) == OP_ACCESS_CHAIN || opcode(chain) == OP_IN_BOUNDS_ACCESS_CHAIN)
          && chain.length > 4
          && computed.containsKey(chain[4])) {
        slots.stream()
            .filter(slot -> slot.image() != null && isAt(chain[3], slot))
            .forEach(slot -> clamp(chain, slot.count(), extended));
      }
    }
    if (ahead.isEmpty()) {
      return original;
    }
    IntBuffer name =
        ByteBuffer.wrap("GLSL.std.450\0\0\0\0".getBytes(UTF_8))
            .order(ByteOrder.LITTLE_ENDIAN)
            .asIntBuffer();
    insert(
        first(OP_MEMORY_MODEL),
        OP_EXT_INST_IMPORT,
        extended,
        name.get(),
        name.get(),
        name.get(),
        name.get());
    IntStream.Builder words = IntStream.builder();
    Arrays.stream(header).forEach(words);
    for (int[] each : instructions) {
      ahead.getOrDefault(each, List.of()).forEach(added -> Arrays.stream(added).forEach(words));
      Arrays.stream(each).forEach(words);
    }
    return words.build().toArray();
  }

  private boolean isAt(int variable, Slot slot) {
    return bindings.getOrDefault(variable, -1) == slot.binding()
        && sets.getOrDefault(variable, 0) == slot.set();
  }

  private void clamp(int[] chain, int length, int extended) {
    int type = requireNonNull(computed.get(chain[4]));
    int width = requireNonNull(integerWidths.get(type));
    int last = header[BOUND]++;
    int clamped = header[BOUND]++;
    if (width == Long.SIZE) {
      insert(first(OP_FUNCTION), OP_CONSTANT, type, last, length - 1, 0);
    } else {
      // An index counts as signed.
      insert(
          first(OP_FUNCTION),
          OP_CONSTANT,
          type,
          last,
          (int) Math.min(length, 1L << (width - 1)) - 1);
    }
    int[] decoration = nonUniform.get(chain[4]);
    if (decoration != null) {
      insert(decoration, OP_DECORATE, clamped, NON_UNIFORM);
    }
    insert(chain, OP_EXT_INST, type, clamped, extended, U_MIN, chain[4], last);
    chain[4] = clamped;
  }

  private void insert(int[] before, int opcode, int... operands) {
    ahead
        .computeIfAbsent(before, key -> new ArrayList<>())
        .add(
            IntStream.concat(
                    IntStream.of(((operands.length + 1) << 16) | opcode), Arrays.stream(operands))
                .toArray());
  }

  private int[] first(int opcode) {
    return instructions.stream().filter(each -> opcode(each) == opcode).findFirst().orElseThrow();
  }

  private static int opcode(int[] instruction) {
    return instruction[0] & 0xFFFF;
  }
}
