package dev.vkglue.processor.shader;

import static java.util.stream.Collectors.joining;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.spvc.Spv.SpvBuiltInPointSize;
import static org.lwjgl.util.spvc.Spv.SpvDecorationSpecId;
import static org.lwjgl.util.spvc.Spv.SpvExecutionModeLocalSize;
import static org.lwjgl.util.spvc.Spv.SpvExecutionModeLocalSizeId;
import static org.lwjgl.util.spvc.Spv.SpvStorageClassOutput;
import static org.lwjgl.util.spvc.Spvc.SPVC_RESOURCE_TYPE_PUSH_CONSTANT;
import static org.lwjgl.util.spvc.Spvc.SPVC_RESOURCE_TYPE_STAGE_INPUT;
import static org.lwjgl.util.spvc.Spvc.SPVC_RESOURCE_TYPE_STAGE_OUTPUT;
import static org.lwjgl.util.spvc.Spvc.spvc_compiler_get_constant_handle;
import static org.lwjgl.util.spvc.Spvc.spvc_compiler_get_execution_mode_argument_by_index;
import static org.lwjgl.util.spvc.Spvc.spvc_compiler_get_work_group_size_specialization_constants;
import static org.lwjgl.util.spvc.Spvc.spvc_compiler_has_active_builtin;
import static org.lwjgl.util.spvc.Spvc.spvc_compiler_update_active_builtins;
import static org.lwjgl.util.spvc.Spvc.spvc_constant_get_type;

import dev.vkglue.processor.diag.Message;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.spvc.SpvcSpecializationConstant;

/** Reads the interface of one entry point from its SPIR-V. */
final class Reflector {
  private final SpirvModule module;
  private final Instructions instructions;
  private final TypeReflector types;

  private Reflector(SpirvModule module) {
    this.module = module;
    this.instructions = module.instructions();
    this.types = new TypeReflector(module, instructions);
  }

  static ShaderInterface reflect(ShaderName name, byte[] spirv) {
    try (SpirvModule module = new SpirvModule(name.path(), spirv)) {
      SpirvModule.EntryPoint entry = entryPoint(name, module.entryPoints());
      Stage stage =
          Arrays.stream(Stage.values())
              .filter(candidate -> candidate.executionModel() == entry.model())
              .findFirst()
              .orElseThrow(
                  () ->
                      new ShaderFault(
                          Message.BAD_STAGES,
                          name.path(),
                          "is a mesh, task or ray-tracing shader"));
      module.select(entry);
      return new Reflector(module).reflect(stage, entry.name());
    }
  }

  private static SpirvModule.EntryPoint entryPoint(
      ShaderName name, List<SpirvModule.EntryPoint> all) {
    Stage stage = name.stage();
    List<SpirvModule.EntryPoint> fitting =
        all.stream()
            .filter(entry -> name.entryPoint() == null || entry.name().equals(name.entryPoint()))
            .filter(entry -> stage == null || entry.model() == stage.executionModel())
            .toList();
    if (fitting.size() != 1) {
      throw new ShaderFault(
          Message.BAD_ENTRY_POINT,
          name.path(),
          fitting.isEmpty()
              ? "has no entry point of that name and stage"
              : "has several entry points",
          all.stream().map(SpirvModule.EntryPoint::name).sorted().collect(joining(", ")));
    }
    return fitting.get(0);
  }

  private ShaderInterface reflect(Stage stage, String entryPoint) {
    IntFunction<List<SpirvModule.Variable>> declared = module.variables(false);
    IntFunction<List<SpirvModule.Variable>> used = module.variables(true);
    NavigableSet<String> features = new TreeSet<>();
    module
        .capabilities()
        .forEach(capability -> Capabilities.feature(capability).ifPresent(features::add));
    VaryingReflector varyings = new VaryingReflector(module, instructions, types);
    boolean readsVertices =
        stage == Stage.TESSELLATION_CONTROL
            || stage == Stage.TESSELLATION_EVALUATION
            || stage == Stage.GEOMETRY;
    spvc_compiler_update_active_builtins(module.compiler());
    return new ShaderInterface(
        stage,
        entryPoint,
        instructions.transposes().orElse(false),
        varyings.varyings(declared.apply(SPVC_RESOURCE_TYPE_STAGE_INPUT), readsVertices),
        varyings.varyings(
            declared.apply(SPVC_RESOURCE_TYPE_STAGE_OUTPUT), stage == Stage.TESSELLATION_CONTROL),
        new DescriptorReflector(module, instructions, types).descriptors(used, stage, features),
        used.apply(SPVC_RESOURCE_TYPE_PUSH_CONSTANT).stream()
            .map(v -> types.block(v.type()))
            .findFirst()
            .orElse(null),
        module.constants().stream().map(this::constant).toList(),
        types.pointees(),
        features.contains("transformFeedback") && stage != Stage.FRAGMENT
            ? varyings.captures()
            : Map.of(),
        stage == Stage.COMPUTE ? groupSize() : List.of(),
        spvc_compiler_has_active_builtin(
            module.compiler(), SpvBuiltInPointSize, SpvStorageClassOutput),
        instructions.writesThroughAddresses(),
        features);
  }

  private ShaderInterface.Constant constant(int id) {
    int type = spvc_constant_get_type(spvc_compiler_get_constant_handle(module.compiler(), id));
    return new ShaderInterface.Constant(
        module.name(id), module.get(id, SpvDecorationSpecId), types.scalar(type));
  }

  private List<Extent> groupSize() {
    try (MemoryStack stack = stackPush()) {
      SpvcSpecializationConstant.Buffer axes = SpvcSpecializationConstant.calloc(3, stack);
      spvc_compiler_get_work_group_size_specialization_constants(
          module.compiler(), axes.get(0), axes.get(1), axes.get(2));
      return IntStream.range(0, 3).mapToObj(axis -> groupSize(axis, axes.get(axis).id())).toList();
    }
  }

  private Extent groupSize(int axis, int constant) {
    if (constant != 0) {
      return types.constant(constant);
    }
    int id =
        spvc_compiler_get_execution_mode_argument_by_index(
            module.compiler(), SpvExecutionModeLocalSizeId, axis);
    return id != 0
        ? types.constant(id)
        : Extent.of(
            spvc_compiler_get_execution_mode_argument_by_index(
                module.compiler(), SpvExecutionModeLocalSize, axis));
  }
}
