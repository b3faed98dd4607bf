package dev.vkglue.processor.shader;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.util.spvc.Spv.SpvOpAccessChain;
import static org.lwjgl.util.spvc.Spv.SpvOpAtomicExchange;
import static org.lwjgl.util.spvc.Spv.SpvOpAtomicFAddEXT;
import static org.lwjgl.util.spvc.Spv.SpvOpAtomicStore;
import static org.lwjgl.util.spvc.Spv.SpvOpAtomicXor;
import static org.lwjgl.util.spvc.Spv.SpvOpBitcast;
import static org.lwjgl.util.spvc.Spv.SpvOpCompositeConstruct;
import static org.lwjgl.util.spvc.Spv.SpvOpCompositeExtract;
import static org.lwjgl.util.spvc.Spv.SpvOpCompositeInsert;
import static org.lwjgl.util.spvc.Spv.SpvOpConstant;
import static org.lwjgl.util.spvc.Spv.SpvOpConvertUToPtr;
import static org.lwjgl.util.spvc.Spv.SpvOpCopyLogical;
import static org.lwjgl.util.spvc.Spv.SpvOpCopyMemory;
import static org.lwjgl.util.spvc.Spv.SpvOpCopyObject;
import static org.lwjgl.util.spvc.Spv.SpvOpFunctionCall;
import static org.lwjgl.util.spvc.Spv.SpvOpFunctionParameter;
import static org.lwjgl.util.spvc.Spv.SpvOpImageDrefGather;
import static org.lwjgl.util.spvc.Spv.SpvOpImageFetch;
import static org.lwjgl.util.spvc.Spv.SpvOpImageSampleDrefExplicitLod;
import static org.lwjgl.util.spvc.Spv.SpvOpImageSampleDrefImplicitLod;
import static org.lwjgl.util.spvc.Spv.SpvOpImageSampleImplicitLod;
import static org.lwjgl.util.spvc.Spv.SpvOpImageSampleProjDrefExplicitLod;
import static org.lwjgl.util.spvc.Spv.SpvOpImageSampleProjDrefImplicitLod;
import static org.lwjgl.util.spvc.Spv.SpvOpInBoundsAccessChain;
import static org.lwjgl.util.spvc.Spv.SpvOpLoad;
import static org.lwjgl.util.spvc.Spv.SpvOpNop;
import static org.lwjgl.util.spvc.Spv.SpvOpPhi;
import static org.lwjgl.util.spvc.Spv.SpvOpPtrAccessChain;
import static org.lwjgl.util.spvc.Spv.SpvOpSampledImage;
import static org.lwjgl.util.spvc.Spv.SpvOpSelect;
import static org.lwjgl.util.spvc.Spv.SpvOpSource;
import static org.lwjgl.util.spvc.Spv.SpvOpSpecConstant;
import static org.lwjgl.util.spvc.Spv.SpvOpStore;
import static org.lwjgl.util.spvc.Spv.SpvOpTypeArray;
import static org.lwjgl.util.spvc.Spv.SpvOpTypePointer;
import static org.lwjgl.util.spvc.Spv.SpvOpTypeRuntimeArray;
import static org.lwjgl.util.spvc.Spv.SpvOpTypeStruct;
import static org.lwjgl.util.spvc.Spv.SpvOpVariable;
import static org.lwjgl.util.spvc.Spv.SpvSourceLanguageHLSL;
import static org.lwjgl.util.spvc.Spv.SpvSourceLanguageSlang;
import static org.lwjgl.util.spvc.Spv.SpvSourceLanguageUnknown;
import static org.lwjgl.util.spvc.Spv.SpvStorageClassOutput;
import static org.lwjgl.util.spvc.Spv.SpvStorageClassPhysicalStorageBuffer;
import static org.lwjgl.util.spvc.Spv.SpvStorageClassStorageBuffer;
import static org.lwjgl.util.spvc.Spv.SpvStorageClassUniform;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/**
 * What SPIRV-Cross's C interface does not tell: which type an array or pointer leads to, the source
 * language, and what the code picks out, stores to and compares with.
 */
final class Instructions {
  private static final int HEADER_WORDS = 5;
  private static final int GENERATOR_DXC = 14;
  private static final int GENERATOR_SLANG = 40;

  private static final Set<Integer> TYPES =
      Set.of(SpvOpTypeArray, SpvOpTypeRuntimeArray, SpvOpTypePointer, SpvOpTypeStruct);

  /** The instructions whose result a later one can pick a member from, and the constants. */
  private static final Set<Integer> VALUES =
      Set.of(
          SpvOpVariable,
          SpvOpFunctionParameter,
          SpvOpLoad,
          SpvOpAccessChain,
          SpvOpInBoundsAccessChain,
          SpvOpPtrAccessChain,
          SpvOpCompositeExtract,
          SpvOpCopyObject,
          SpvOpCopyLogical,
          SpvOpPhi,
          SpvOpSelect,
          SpvOpFunctionCall,
          SpvOpBitcast,
          SpvOpConvertUToPtr,
          SpvOpCompositeConstruct,
          SpvOpCompositeInsert,
          SpvOpSampledImage,
          SpvOpConstant,
          SpvOpSpecConstant);

  private static final Set<Integer> COMPARING =
      Set.of(
          SpvOpImageSampleDrefImplicitLod,
          SpvOpImageSampleDrefExplicitLod,
          SpvOpImageSampleProjDrefImplicitLod,
          SpvOpImageSampleProjDrefExplicitLod,
          SpvOpImageDrefGather);

  private final IntBuffer words;
  private final Map<Integer, Integer> definitions = new HashMap<>();
  private final Map<Integer, Set<Integer>> touched = new HashMap<>();
  private final Set<Integer> dynamicallyIndexed = new HashSet<>();
  private final List<Integer> outputs = new ArrayList<>();
  private final Set<Integer> written = new HashSet<>();
  private boolean writesThroughAddresses;
  private boolean writesUntraced;
  private final Map<Integer, Set<Boolean>> comparisons = new HashMap<>();
  private int language = SpvSourceLanguageUnknown;

  /** Indexes a module that SPIRV-Cross has parsed. */
  Instructions(IntBuffer words) {
    this.words = words;
    List<Integer> picks = new ArrayList<>();
    List<Integer> stored = new ArrayList<>();
    List<Integer> samplings = new ArrayList<>();
    for (int at = HEADER_WORDS; at < words.limit(); at += Math.max(1, length(at))) {
      int opcode = opcode(at);
      if (TYPES.contains(opcode)) {
        definitions.put(words.get(at + 1), at);
      } else if (VALUES.contains(opcode)) {
        definitions.put(words.get(at + 2), at);
        picks.add(at);
      } else if (opcode == SpvOpStore || opcode == SpvOpCopyMemory || opcode == SpvOpAtomicStore) {
        stored.add(words.get(at + 1));
      } else if ((opcode >= SpvOpAtomicExchange && opcode <= SpvOpAtomicXor)
          || opcode == SpvOpAtomicFAddEXT) {
        stored.add(words.get(at + 3));
      } else if (opcode >= SpvOpImageSampleImplicitLod
          && opcode <= SpvOpImageDrefGather
          && opcode != SpvOpImageFetch) {
        samplings.add(at);
      } else if (opcode == SpvOpSource) {
        language = words.get(at + 1);
      }
    }
    picks.stream()
        .filter(at -> opcode(at) == SpvOpCopyLogical)
        .forEach(at -> link(words.get(at + 1), typeOf(words.get(at + 3))));
    picks.forEach(this::note);
    stored.forEach(this::noteStore);
    samplings.forEach(this::noteSampling);
  }

  /**
   * Whether the source language calls rows what SPIR-V calls columns; empty if that is not known.
   */
  Optional<Boolean> transposes() {
    int generator = words.get(2) >>> 16;
    if (language == SpvSourceLanguageHLSL
        || language == SpvSourceLanguageSlang
        || generator == GENERATOR_DXC
        || generator == GENERATOR_SLANG) {
      return Optional.of(true);
    }
    return language == SpvSourceLanguageUnknown ? Optional.empty() : Optional.of(false);
  }

  /** The opcode that defines an array, pointer, struct or value; else that of no operation. */
  int opcodeOf(int id) {
    Integer at = definitions.get(id);
    return at == null ? SpvOpNop : opcode(at);
  }

  boolean isArray(int type) {
    return opcodeOf(type) == SpvOpTypeArray || opcodeOf(type) == SpvOpTypeRuntimeArray;
  }

  /** An array's element, or what a pointer points to. */
  int inner(int type) {
    return operand(type, opcodeOf(type) == SpvOpTypePointer ? 3 : 2);
  }

  /** The constant that holds an array's length. */
  int lengthOf(int array) {
    return operand(array, 3);
  }

  int valueOf(int constant) {
    return operand(constant, 3);
  }

  int typeOf(int value) {
    return operand(value, 1);
  }

  boolean isTouched(int struct, int member) {
    return touched(struct).contains(member);
  }

  /** Whether a variable that is an array is ever indexed by more than a constant. */
  boolean isDynamicallyIndexed(int variable) {
    return dynamicallyIndexed.contains(variable);
  }

  /** Whether the code may store to a buffer's variable, whatever its qualifiers allow. */
  boolean isWritten(int variable) {
    return writesUntraced || written.contains(variable);
  }

  boolean writesThroughAddresses() {
    return writesThroughAddresses;
  }

  /**
   * Whether a separate sampler's variable is used to compare, for each use that names it directly.
   */
  Set<Boolean> comparisons(int sampler) {
    return comparisons.getOrDefault(sampler, Set.of());
  }

  private void noteSampling(int at) {
    int combined = words.get(at + 3);
    if (opcodeOf(combined) == SpvOpSampledImage && opcodeOf(operand(combined, 4)) == SpvOpLoad) {
      comparisons
          .computeIfAbsent(operand(operand(combined, 4), 3), variable -> new HashSet<>())
          .add(COMPARING.contains(opcode(at)));
    }
  }

  private void noteStore(int pointer) {
    int storage = operand(typeOf(pointer), 2);
    int root = pointer;
    for (int steps = 0;
        steps < definitions.size()
            && (opcodeOf(root) == SpvOpAccessChain || opcodeOf(root) == SpvOpInBoundsAccessChain);
        steps++) {
      root = operand(root, 3);
    }
    written.add(root);
    writesThroughAddresses |= storage == SpvStorageClassPhysicalStorageBuffer;
    writesUntraced |=
        opcodeOf(root) != SpvOpVariable
            && (storage == SpvStorageClassStorageBuffer || storage == SpvStorageClassUniform);
  }

  /** The output variables, the built-in ones included. */
  List<Integer> outputs() {
    return outputs;
  }

  private void note(int at) {
    int base = length(at) > 3 ? words.get(at + 3) : 0;
    switch (opcode(at)) {
      case SpvOpVariable -> {
        if (base == SpvStorageClassOutput) {
          outputs.add(words.get(at + 2));
        }
      }
      case SpvOpAccessChain, SpvOpInBoundsAccessChain -> {
        pick(inner(typeOf(base)), at, 4, this::valueOf);
        if (length(at) > 4
            && opcodeOf(words.get(at + 4)) != SpvOpConstant
            && opcodeOf(words.get(at + 4)) != SpvOpSpecConstant) {
          dynamicallyIndexed.add(base);
        }
      }
      case SpvOpPtrAccessChain -> pick(inner(typeOf(base)), at, 5, this::valueOf);
      case SpvOpCompositeExtract -> pick(typeOf(base), at, 4, IntUnaryOperator.identity());
      default -> {}
    }
  }

  private void pick(int from, int at, int firstIndex, IntUnaryOperator value) {
    int type = from;
    for (int i = firstIndex; i < length(at); i++) {
      if (opcodeOf(type) == SpvOpTypeStruct) {
        int member = value.applyAsInt(words.get(at + i));
        touched(type).add(member);
        type = operand(type, 2 + member);
      } else if (isArray(type)) {
        type = inner(type);
      }
    }
  }

  /**
   * A struct that is copied whole to a local variable has a second type there; both share their
   * picks.
   */
  private void link(int first, int second) {
    if (isArray(first) && isArray(second)) {
      link(inner(first), inner(second));
    } else if (opcodeOf(first) == SpvOpTypeStruct && opcodeOf(second) == SpvOpTypeStruct) {
      Set<Integer> kept = touched(first);
      Set<Integer> dropped = touched(second);
      if (!isSame(kept, dropped)) {
        touched.replaceAll((type, picks) -> isSame(picks, dropped) ? kept : picks);
        for (int i = 2; i < length(requireNonNull(definitions.get(first))); i++) {
          link(operand(first, i), operand(second, i));
        }
      }
    }
  }

  private static boolean isSame(Object first, Object second) {
    return first == second;
  }

  private Set<Integer> touched(int struct) {
    return touched.computeIfAbsent(struct, type -> new HashSet<>());
  }

  private int operand(int id, int index) {
    Integer at = definitions.get(id);
    return at == null || index < 0 || index >= length(at) ? 0 : words.get(at + index);
  }

  private int opcode(int at) {
    return words.get(at) & 0xFFFF;
  }

  private int length(int at) {
    return words.get(at) >>> 16;
  }
}
