package dev.vkglue.processor.shader;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.spvc.Spv.SpvDecorationUserSemantic;
import static org.lwjgl.util.spvc.Spvc.SPVC_BACKEND_NONE;
import static org.lwjgl.util.spvc.Spvc.SPVC_CAPTURE_MODE_TAKE_OWNERSHIP;
import static org.lwjgl.util.spvc.Spvc.SPVC_SUCCESS;
import static org.lwjgl.util.spvc.Spvc.spvc_compiler_create_shader_resources;
import static org.lwjgl.util.spvc.Spvc.spvc_compiler_create_shader_resources_for_active_variables;
import static org.lwjgl.util.spvc.Spvc.spvc_compiler_get_active_interface_variables;
import static org.lwjgl.util.spvc.Spvc.spvc_compiler_get_buffer_block_decorations;
import static org.lwjgl.util.spvc.Spvc.spvc_compiler_get_declared_capabilities;
import static org.lwjgl.util.spvc.Spvc.spvc_compiler_get_decoration;
import static org.lwjgl.util.spvc.Spvc.spvc_compiler_get_decoration_string;
import static org.lwjgl.util.spvc.Spvc.spvc_compiler_get_entry_points;
import static org.lwjgl.util.spvc.Spvc.spvc_compiler_get_member_decoration;
import static org.lwjgl.util.spvc.Spvc.spvc_compiler_get_member_name;
import static org.lwjgl.util.spvc.Spvc.spvc_compiler_get_name;
import static org.lwjgl.util.spvc.Spvc.spvc_compiler_get_specialization_constants;
import static org.lwjgl.util.spvc.Spvc.spvc_compiler_get_type_handle;
import static org.lwjgl.util.spvc.Spvc.spvc_compiler_has_decoration;
import static org.lwjgl.util.spvc.Spvc.spvc_compiler_has_member_decoration;
import static org.lwjgl.util.spvc.Spvc.spvc_compiler_set_entry_point;
import static org.lwjgl.util.spvc.Spvc.spvc_context_create;
import static org.lwjgl.util.spvc.Spvc.spvc_context_create_compiler;
import static org.lwjgl.util.spvc.Spvc.spvc_context_destroy;
import static org.lwjgl.util.spvc.Spvc.spvc_context_get_last_error_string;
import static org.lwjgl.util.spvc.Spvc.spvc_context_parse_spirv;
import static org.lwjgl.util.spvc.Spvc.spvc_resources_get_resource_list_for_type;

import dev.vkglue.processor.diag.Message;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.spvc.SpvcEntryPoint;
import org.lwjgl.util.spvc.SpvcReflectedResource;
import org.lwjgl.util.spvc.SpvcSpecializationConstant;

/** A module that SPIRV-Cross has parsed, with Java's types around its C interface. */
final class SpirvModule implements AutoCloseable {
  /** An entry point, by its execution model. */
  record EntryPoint(String name, int model) {}

  /** A variable of the interface, whose type is that of its value. */
  record Variable(int id, int type, String name) {}

  private final String path;

  private final long context;
  private final long compiler;
  private final Instructions instructions;

  SpirvModule(String path, byte[] spirv) {
    this.path = path;
    IntBuffer words = BufferUtils.createByteBuffer(spirv.length).put(0, spirv).asIntBuffer();
    PointerBuffer created = BufferUtils.createPointerBuffer(1);
    spvc_context_create(created);
    this.context = created.get(0);
    try {
      long parsed = handle(out -> spvc_context_parse_spirv(context, words, words.remaining(), out));
      this.compiler =
          handle(
              out ->
                  spvc_context_create_compiler(
                      context, SPVC_BACKEND_NONE, parsed, SPVC_CAPTURE_MODE_TAKE_OWNERSHIP, out));
    } catch (ShaderFault e) {
      close();
      throw e;
    }
    this.instructions = new Instructions(words);
  }

  long compiler() {
    return compiler;
  }

  Instructions instructions() {
    return instructions;
  }

  List<EntryPoint> entryPoints() {
    return list(
            (items, count) -> spvc_compiler_get_entry_points(compiler, items, count),
            SpvcEntryPoint.SIZEOF)
        .stream()
        .map(SpvcEntryPoint::create)
        .map(entry -> new EntryPoint(entry.nameString(), entry.execution_model()))
        .toList();
  }

  void select(EntryPoint entry) {
    check(spvc_compiler_set_entry_point(compiler, entry.name(), entry.model()));
  }

  /** The entry point's variables by {@code SPVC_RESOURCE_TYPE}: all it declares, or all it uses. */
  IntFunction<List<Variable>> variables(boolean usedOnly) {
    long active = handle(out -> spvc_compiler_get_active_interface_variables(compiler, out));
    long resources =
        handle(
            out ->
                usedOnly
                    ? spvc_compiler_create_shader_resources_for_active_variables(
                        compiler, out, active)
                    : spvc_compiler_create_shader_resources(compiler, out));

    return kind ->
        list(
                (items, count) ->
                    spvc_resources_get_resource_list_for_type(resources, kind, items, count),
                SpvcReflectedResource.SIZEOF)
            .stream()
            .map(address -> SpvcReflectedResource.create(address).id())
            .map(id -> new Variable(id, instructions.inner(instructions.typeOf(id)), name(id)))
            .toList();
  }

  /** The ids of the specialization constants. */
  List<Integer> constants() {
    return list(
            (items, count) -> spvc_compiler_get_specialization_constants(compiler, items, count),
            SpvcSpecializationConstant.SIZEOF)
        .stream()
        .map(address -> SpvcSpecializationConstant.create(address).id())
        .toList();
  }

  List<Integer> capabilities() {
    return integers(
        (items, count) -> spvc_compiler_get_declared_capabilities(compiler, items, count));
  }

  /** The decorations of a block's variable, and those that all its members have. */
  List<Integer> blockDecorations(int variable) {
    return integers(
        (items, count) ->
            spvc_compiler_get_buffer_block_decorations(compiler, variable, items, count));
  }

  long type(int id) {
    return spvc_compiler_get_type_handle(compiler, id);
  }

  String name(int id) {
    return Objects.requireNonNullElse(spvc_compiler_get_name(compiler, id), "");
  }

  String name(int struct, int member) {
    return Objects.requireNonNullElse(spvc_compiler_get_member_name(compiler, struct, member), "");
  }

  String semantic(int id) {
    return Objects.requireNonNullElse(
        spvc_compiler_get_decoration_string(compiler, id, SpvDecorationUserSemantic), "");
  }

  boolean has(int id, int decoration) {
    return spvc_compiler_has_decoration(compiler, id, decoration);
  }

  boolean has(int struct, int member, int decoration) {
    return spvc_compiler_has_member_decoration(compiler, struct, member, decoration);
  }

  int get(int id, int decoration) {
    return spvc_compiler_get_decoration(compiler, id, decoration);
  }

  int get(int struct, int member, int decoration) {
    return spvc_compiler_get_member_decoration(compiler, struct, member, decoration);
  }

  ShaderFault invalid(String why) {
    return new ShaderFault(Message.BAD_SPIRV, path, why);
  }

  ShaderFault tooLarge(String limit) {
    return new ShaderFault(Message.TOO_LARGE, path, limit, "Simplify its declarations");
  }

  private List<Integer> integers(ToIntBiFunction<PointerBuffer, PointerBuffer> call) {
    return list(call, Integer.BYTES).stream().map(MemoryUtil::memGetInt).toList();
  }

  /** The addresses of the items of a list that SPIRV-Cross owns. */
  private List<Long> list(ToIntBiFunction<PointerBuffer, PointerBuffer> call, int itemSize) {
    try (MemoryStack stack = stackPush()) {
      PointerBuffer items = stack.callocPointer(1);
      PointerBuffer count = stack.callocPointer(1);
      check(call.applyAsInt(items, count));
      return LongStream.range(0, count.get(0)).mapToObj(i -> items.get(0) + i * itemSize).toList();
    }
  }

  private long handle(ToIntFunction<PointerBuffer> call) {
    try (MemoryStack stack = stackPush()) {
      PointerBuffer out = stack.callocPointer(1);
      check(call.applyAsInt(out));
      return out.get(0);
    }
  }

  private void check(int result) {
    if (result != SPVC_SUCCESS) {
      throw invalid(String.valueOf(spvc_context_get_last_error_string(context)));
    }
  }

  @Override
  public void close() {
    spvc_context_destroy(context);
  }
}
