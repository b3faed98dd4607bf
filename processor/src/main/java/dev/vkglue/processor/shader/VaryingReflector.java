package dev.vkglue.processor.shader;

import static org.lwjgl.util.spvc.Spv.SpvDecorationBlock;
import static org.lwjgl.util.spvc.Spv.SpvDecorationComponent;
import static org.lwjgl.util.spvc.Spv.SpvDecorationIndex;
import static org.lwjgl.util.spvc.Spv.SpvDecorationLocation;
import static org.lwjgl.util.spvc.Spv.SpvDecorationOffset;
import static org.lwjgl.util.spvc.Spv.SpvDecorationPatch;
import static org.lwjgl.util.spvc.Spv.SpvDecorationPerVertexKHR;
import static org.lwjgl.util.spvc.Spv.SpvDecorationXfbBuffer;
import static org.lwjgl.util.spvc.Spv.SpvDecorationXfbStride;

import dev.vkglue.processor.layout.Scalar;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Reflects a stage's inputs and outputs, and what it captures as stream output. */
final class VaryingReflector {
  private static final int MAX_LOCATIONS = 1024;

  private final SpirvModule module;
  private final Instructions instructions;
  private final TypeReflector types;

  VaryingReflector(SpirvModule module, Instructions instructions, TypeReflector types) {
    this.module = module;
    this.instructions = instructions;
    this.types = types;
  }

  /**
   * The varyings of some variables.
   *
   * @param perVertex whether each that is not per patch is an array, with an element for each
   *     vertex
   */
  List<ShaderInterface.Varying> varyings(List<SpirvModule.Variable> variables, boolean perVertex) {
    List<ShaderInterface.Varying> all = new ArrayList<>();
    for (SpirvModule.Variable variable : variables) {
      int id = variable.id();
      // The second source of dual-source blending shares its location with the first.
      if (module.get(id, SpvDecorationIndex) != 0) {
        continue;
      }
      int type = variable.type();
      boolean patch = module.has(id, SpvDecorationPatch);
      if ((perVertex || module.has(id, SpvDecorationPerVertexKHR))
          && !patch
          && instructions.isArray(type)) {
        type = instructions.inner(type);
      }
      int location = module.get(id, SpvDecorationLocation);
      if (types.type(type) instanceof ShaderType.Struct block
          && module.has(type, SpvDecorationBlock)) {
        for (int i = 0; i < block.members().size(); i++) {
          ShaderType.Member member = block.members().get(i);
          List<ShaderInterface.Part> parts = new ArrayList<>();
          location =
              flatten(
                  member.type(),
                  module.has(type, i, SpvDecorationLocation)
                      ? module.get(type, i, SpvDecorationLocation)
                      : location,
                  parts);
          all.add(
              new ShaderInterface.Varying(
                  member.name(),
                  "",
                  member.type(),
                  module.get(type, i, SpvDecorationComponent),
                  patch || module.has(type, i, SpvDecorationPatch),
                  parts));
        }
      } else {
        List<ShaderInterface.Part> parts = new ArrayList<>();
        flatten(types.type(type), location, parts);
        all.add(
            new ShaderInterface.Varying(
                variable.name(),
                module.semantic(id).toUpperCase(Locale.ROOT).replaceFirst("(?<!\\d)0$", ""),
                types.type(type),
                module.get(id, SpvDecorationComponent),
                patch,
                parts));
      }
    }
    all.removeIf(varying -> varying.parts().isEmpty());
    all.sort(Comparator.comparingInt(ShaderInterface.Varying::location));
    return all;
  }

  /** Each buffer of stream output, as a block that holds an array of vertices. */
  Map<Integer, ShaderType.Struct> captures() {
    Map<Integer, List<ShaderType.Member>> members = new TreeMap<>();
    Map<Integer, Integer> strides = new HashMap<>();
    for (int id : instructions.outputs()) {
      if (!module.has(id, SpvDecorationXfbBuffer)) {
        continue;
      }
      int buffer = module.get(id, SpvDecorationXfbBuffer);
      int type = instructions.inner(instructions.typeOf(id));
      List<ShaderType.Member> captured = members.computeIfAbsent(buffer, b -> new ArrayList<>());
      strides.merge(buffer, module.get(id, SpvDecorationXfbStride), Math::max);
      if (module.has(id, SpvDecorationOffset)) {
        captured.add(
            new ShaderType.Member(
                module.name(id), module.get(id, SpvDecorationOffset), types.type(type), true));
      } else if (types.type(type) instanceof ShaderType.Struct block) {
        for (int i = 0; i < block.members().size(); i++) {
          ShaderType.Member member = block.members().get(i);
          if (module.has(type, i, SpvDecorationOffset)) {
            captured.add(
                new ShaderType.Member(member.name(), member.offset(), member.type(), true));
          }
        }
      }
    }
    Map<Integer, ShaderType.Struct> captures = new TreeMap<>();
    members.forEach(
        (buffer, captured) -> {
          if (!captured.isEmpty()) {
            captured.sort(Comparator.comparingLong(ShaderType.Member::offset));
            captures.put(
                buffer,
                ShaderType.Struct.around(
                    new ShaderType.Array(
                        new ShaderType.Struct("Captured", captured),
                        Extent.OPEN,
                        strides.getOrDefault(buffer, 0))));
          }
        });
    return captures;
  }

  /** Adds a type's vectors from a location on, and returns the location behind them. */
  private int flatten(ShaderType type, int location, List<ShaderInterface.Part> parts) {
    int next = location;
    if (type instanceof ShaderType.Numeric numeric) {
      for (int i = 0; i < numeric.vectors(); i++) {
        parts.add(new ShaderInterface.Part(next, numeric.scalar(), numeric.vectorLength()));
        next += numeric.vectorLength() * numeric.scalar().bytes() > 16 ? 2 : 1;
      }
    } else if (type instanceof ShaderType.Array array) {
      for (int i = 0; i < Math.min(array.extent().length(), MAX_LOCATIONS + 1); i++) {
        next = flatten(array.element(), next, parts);
      }
    } else if (type instanceof ShaderType.Struct struct) {
      for (ShaderType.Member member : struct.members()) {
        next = flatten(member.type(), next, parts);
      }
    } else {
      parts.add(new ShaderInterface.Part(next++, Scalar.U64, 1));
    }
    if (location < 0 || next < 0 || next > MAX_LOCATIONS) {
      throw module.tooLarge(MAX_LOCATIONS + " locations");
    }
    return next;
  }
}
