package dev.vkglue.processor.model;

import dev.vkglue.processor.layout.Attribute;
import dev.vkglue.processor.layout.ByteMap;
import dev.vkglue.processor.layout.Carrier;
import dev.vkglue.processor.layout.Placed;
import dev.vkglue.processor.layout.Rule;
import dev.vkglue.processor.layout.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * What a buffer holds: an annotated record, or a plain number, vector or matrix.
 *
 * @param attributes for a vertex record, with locations from 0
 */
public record Data(
    Placed type,
    Rule rule,
    Set<Role> roles,
    boolean perInstance,
    List<Attribute> attributes,
    boolean isPublic) {

  /** The record, for data that is known to be one. */
  public Placed.Struct struct() {
    return (Placed.Struct) type;
  }

  /** The simple name of the type. */
  public String name() {
    return ByteMap.name(type);
  }

  public boolean isOpenEnded() {
    return type.isOpen();
  }

  /** Bytes of one value in a buffer or, with a tail, those before it. */
  public long size() {
    return type instanceof Placed.Struct struct ? struct.bufferSize() : type.stride();
  }

  /** A specialization record's components by their ids, in the order of declaration. */
  public List<Map.Entry<Integer, Placed.Member>> constants() {
    List<Map.Entry<Integer, Placed.Member>> constants = new ArrayList<>();
    int next = 0;
    for (Placed.Member member : struct().members()) {
      int id = member.constantId().orElse(next);
      constants.add(Map.entry(id, member));
      next = id + 1;
    }
    return constants;
  }

  /** The device features that a shader needs to read all of it in its block roles. */
  public NavigableSet<String> features() {
    NavigableSet<String> features = new TreeSet<>();
    for (Role role : roles) {
      ruleFeature(role).ifPresent(features::add);
      type.values().forEach(value -> valueFeature(value.shape(), role).ifPresent(features::add));
    }
    return features;
  }

  /** The device feature that the rule needs, in one role. */
  public Optional<String> ruleFeature(Role role) {
    if (rule == Rule.SCALAR && role != Role.VERTEX && role != Role.SPECIALIZATION) {
      return Optional.of("scalarBlockLayout");
    }
    return rule == Rule.STD430 && role == Role.UNIFORM
        ? Optional.of("uniformBufferStandardLayout")
        : Optional.empty();
  }

  private static Optional<String> valueFeature(Shape shape, Role role) {
    if (shape.carrier() instanceof Carrier.Pointer) {
      return Optional.of("bufferDeviceAddress");
    }
    int bits = shape.scalar().bytes() * 8;
    if (bits == 64) {
      return Optional.of(shape.scalar().isFloat() ? "shaderFloat64" : "shaderInt64");
    }
    if (bits == 32) {
      return Optional.empty();
    }
    return switch (role) {
      case UNIFORM -> Optional.of("uniformAndStorageBuffer" + bits + "BitAccess");
      case STORAGE -> Optional.of("storageBuffer" + bits + "BitAccess");
      case PUSH_CONSTANTS -> Optional.of("storagePushConstant" + bits);
      case VERTEX, SPECIALIZATION -> Optional.empty();
    };
  }
}
