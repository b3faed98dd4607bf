package dev.vkglue.processor.check;

import static java.util.stream.Collectors.groupingBy;

import dev.vkglue.processor.layout.ByteMap;
import dev.vkglue.processor.layout.Placed;
import dev.vkglue.processor.shader.ShaderType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Pairs the members of a shader's block with the components that bear their names. */
final class Namesakes {
  private final Map<String, List<ByteMap.Row>> components;

  /** For the path of each member, the key of the component that it stands for. */
  private final Map<String, String> keys = new HashMap<>();

  /** The paths of the components that a member of their name reads. */
  private final Set<String> inPlace = new HashSet<>();

  Namesakes(List<ByteMap.Row> ours, List<ShaderRow> theirs) {
    components = ours.stream().collect(groupingBy(row -> ShaderNames.memberKey(row.path())));
    for (ShaderRow row : theirs) {
      if (!row.path().isEmpty()) {
        keys.put(row.path().replace("[0]", ""), key(row, ours));
        of(row).stream()
            .filter(component -> component.offset() == row.offset())
            .forEach(component -> inPlace.add(component.path()));
      }
    }
  }

  List<ByteMap.Row> of(ShaderRow member) {
    String key = keys.get(member.path().replace("[0]", ""));
    return key == null || ShaderNames.isFiller(key)
        ? List.of()
        : components.getOrDefault(key, List.of());
  }

  /** Whether the record has a member's name, but not where the shader has it. */
  boolean isDisplaced(ShaderRow member) {
    List<ByteMap.Row> named = of(member);
    return !named.isEmpty() && named.stream().noneMatch(row -> inPlace.contains(row.path()));
  }

  /** A struct whose name the record lacks stands for the nested record at its place. */
  private String key(ShaderRow member, List<ByteMap.Row> ours) {
    String path = member.path().replace("[0]", "");
    int dot = path.lastIndexOf('.');
    String parent = dot < 0 ? "" : keys.get(path.substring(0, dot)) + ".";
    String key = parent + ShaderNames.memberKey(path.substring(dot + 1));
    if (components.containsKey(key) || !(member.type().innermost() instanceof ShaderType.Struct)) {
      return key;
    }
    return ours.stream()
        .filter(row -> row.offset() == member.offset())
        .filter(row -> row.type().innermost() instanceof Placed.Struct)
        .map(row -> ShaderNames.memberKey(row.path()))
        .filter(other -> other.startsWith(parent) && other.indexOf('.', parent.length()) < 0)
        .findFirst()
        .orElse(key);
  }
}
