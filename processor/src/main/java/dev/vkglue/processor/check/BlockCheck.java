package dev.vkglue.processor.check;

import static java.util.Objects.requireNonNull;

import dev.vkglue.processor.diag.Message;
import dev.vkglue.processor.diag.Site;
import dev.vkglue.processor.layout.ByteMap;
import dev.vkglue.processor.layout.Placed;
import dev.vkglue.processor.model.Data;
import dev.vkglue.processor.model.PipelineModel;
import dev.vkglue.processor.shader.CompiledShader;
import dev.vkglue.processor.shader.ShaderType;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Compares a record with a shader's block, by names and by leaves, and follows its addresses. */
final class BlockCheck {
  private final PipelineModel pipeline;
  private final CompiledShader shader;
  private final Site parameter;
  private final Verdict verdict;
  private final Set<LeafCheck.Reference> followed = new HashSet<>();

  BlockCheck(PipelineModel pipeline, CompiledShader shader, Site parameter, Verdict verdict) {
    this.pipeline = pipeline;
    this.shader = shader;
    this.parameter = parameter;
    this.verdict = verdict;
  }

  /**
   * Reports the first difference only, since one wrong member moves all behind it.
   *
   * @param repeats whether the buffer is an array of the record
   */
  void check(Data data, boolean repeats, ShaderType.Struct block, String place) {
    List<ByteMap.Row> ours = ByteMap.rows(data.type());
    List<List<ShaderRow>> readings =
        readings(block, data.type(), repeats).stream().map(ShaderRow::of).toList();
    List<ShaderRow> theirs =
        readings.stream()
            .filter(rows -> misplacedName(data, ours, rows).isEmpty())
            .findFirst()
            .orElse(readings.get(0));
    LeafCheck leaves = new LeafCheck(data, repeats && !data.isOpenEnded(), shader.name());
    Optional<Mismatch> found = misplacedName(data, ours, theirs).or(() -> leaves.compare(block));
    if (found.isPresent()) {
      Mismatch mismatch = found.get();
      Site site =
          ours.stream()
              .filter(
                  row ->
                      row.owner() != null
                          && ShaderNames.pathKey(row.path())
                              .equals(ShaderNames.pathKey(mismatch.path())))
              .findFirst()
              .map(row -> pipeline.siteOf(requireNonNull(row.owner()), row.component(), parameter))
              .orElse(parameter);
      String table =
          SideBySide.of(
              data.name() + " (" + data.rule() + ")",
              ours,
              shader.name() + ", " + place,
              theirs,
              mismatch.offset());
      verdict.add(
          Message.LAYOUT_MISMATCH.on(site, mismatch.cause(), mismatch.fix()).showing(table));
      return;
    }
    leaves
        .limits()
        .forEach(
            limit -> verdict.limit(limit.array(), limit.extent(), limit.most(), shader, parameter));
    for (LeafCheck.Reference reference : leaves.references()) {
      if (followed.add(reference)) {
        check(
            requireNonNull(pipeline.pointees().get(reference.pointee())),
            true,
            requireNonNull(shader.declared().pointees().get(reference.block())),
            "behind an address");
      }
    }
  }

  private Optional<Mismatch> misplacedName(
      Data data, List<ByteMap.Row> ours, List<ShaderRow> theirs) {
    Namesakes byName = new Namesakes(ours, theirs);
    for (ShaderRow row : theirs) {
      if (byName.isDisplaced(row)) {
        ByteMap.Row component = byName.of(row).get(0);
        return Optional.of(
            new Mismatch(
                component.path(),
                component.offset(),
                "%s.%s is at byte %d, but %s reads it at byte %d"
                    .formatted(
                        data.name(),
                        component.path(),
                        component.offset(),
                        shader.name(),
                        row.offset()),
                fixOfMove(data, byName, theirs.subList(0, theirs.indexOf(row)))));
      }
    }
    return Optional.empty();
  }

  /** Names the member, ahead of one that moved, whose type differs between the sides. */
  private static String fixOfMove(Data data, Namesakes byName, List<ShaderRow> before) {
    for (ShaderRow row : before) {
      for (ByteMap.Row component : byName.of(row)) {
        if (component.type() instanceof Placed.Value value
            && row.type() instanceof ShaderType.Numeric numeric
            && (value.shape().vectors() != numeric.vectors()
                || value.shape().vectorBytes()
                    != numeric.vectorLength() * numeric.scalar().bytes())) {
          return LeafCheck.retype(component.path(), value.shape(), numeric);
        }
      }
    }
    return "Give " + data.name() + " the shader's members, with their types and in their order";
  }

  /**
   * The struct that the record's components are named in. DXC wraps it in a block of one member,
   * and a storage block in an array. Where the names fit two levels, it is either.
   */
  private static List<ShaderType.Struct> readings(
      ShaderType.Struct block, Placed record, boolean repeats) {
    if (block.members().size() != 1 || !(record instanceof Placed.Struct struct)) {
      return List.of(block);
    }
    ShaderType.Member only = block.members().get(0);
    ShaderType held =
        repeats && only.type() instanceof ShaderType.Array array ? array.element() : only.type();
    if (only.offset() != 0 || !(held instanceof ShaderType.Struct inner)) {
      // One array of numbers, over a buffer of records, is no member of theirs.
      return List.of(
          repeats
                  && only.type() instanceof ShaderType.Array
                  && !(struct.members().get(0).type() instanceof Placed.Array)
              ? ShaderType.Struct.around(only.type())
              : block);
    }
    // The one member may instead be the record's first component.
    boolean isComponent =
        struct.members().stream()
                .anyMatch(
                    m ->
                        m.name().equalsIgnoreCase(only.name())
                            && m.type().innermost() instanceof Placed.Struct)
            && !names(struct).containsAll(names(inner));
    boolean isFirst =
        struct.members().get(0).type().innermost() instanceof Placed.Struct first
            && names(first).containsAll(names(inner));
    if (!isComponent && !isFirst) {
      return readings(inner, record, false);
    }
    return names(struct).containsAll(names(inner))
        ? Stream.concat(Stream.of(block), readings(inner, record, false).stream()).toList()
        : List.of(block);
  }

  private static List<String> names(Placed.Struct struct) {
    return struct.members().stream().map(member -> ShaderNames.pathKey(member.name())).toList();
  }

  private static List<String> names(ShaderType.Struct struct) {
    return struct.members().stream().map(member -> ShaderNames.pathKey(member.name())).toList();
  }
}
