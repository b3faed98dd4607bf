package dev.vkglue.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.vkglue.annotations.Attributes;
import dev.vkglue.annotations.Binding;
import dev.vkglue.annotations.DescriptorSet;
import dev.vkglue.annotations.Storage;
import dev.vkglue.annotations.StreamOutput;
import dev.vkglue.annotations.Uniform;
import dev.vkglue.processor.diag.Message;
import dev.vkglue.processor.diag.Site;
import dev.vkglue.processor.layout.Attribute;
import dev.vkglue.processor.layout.Placed;
import dev.vkglue.processor.model.Data;
import dev.vkglue.processor.model.Inputs;
import dev.vkglue.processor.model.Method;
import dev.vkglue.processor.model.Names;
import dev.vkglue.processor.model.Resource;
import dev.vkglue.processor.model.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads one abstract method of a pipeline: what it feeds the shaders, and the steps of a call. */
final class MethodReader {
  private final Faults faults;
  private final DataReader records;
  private final ResourceReader resourceReader;
  private final SetNumbers numbers;
  private final TypeElement pipeline;
  private final boolean compute;

  private final List<Inputs.VertexStream> streams = new ArrayList<>();
  private final List<Resource> resources = new ArrayList<>();
  private final List<Inputs.Argument> outputs = new ArrayList<>();
  private final List<Method.Step> steps = new ArrayList<>();
  private final List<Declaration> parameters = new ArrayList<>();
  private final List<Declaration> sets = new ArrayList<>();
  private Optional<Inputs.Argument> push = Optional.empty();
  private int nextLocation;

  MethodReader(Faults faults, DataReader records, TypeElement pipeline, boolean compute) {
    this.faults = faults;
    this.records = records;
    this.resourceReader = new ResourceReader(faults, records);
    this.numbers = new SetNumbers(faults);
    this.pipeline = pipeline;
    this.compute = compute;
  }

  Inputs inputs() {
    return new Inputs(List.copyOf(streams), List.copyOf(resources), push, List.copyOf(outputs));
  }

  /** Reads a method, whose signature as a member of the pipeline is {@code type}. */
  Method read(ExecutableElement method, ExecutableType type, List<Resource> staticSamplers) {
    Site site = new ElementSite(method);
    for (int i = 0; i < method.getParameters().size(); i++) {
      parameters.add(
          Declaration.parameter(method.getParameters().get(i), type.getParameterTypes().get(i)));
    }
    requireRecorder(method, site);
    faults.each(staticSamplers, numbers::claim);
    faults.each(parameters.subList(1, parameters.size()), this::parameter);
    // A set that states its number goes first, so that the others see which are free.
    sets.sort(Comparator.comparing(set -> !set.has(Binding.class)));
    faults.each(sets, this::descriptorSet);
    resources.addAll(staticSamplers);
    checkIndirect();
    steps.sort(Comparator.comparing(step -> step.action().finishes()));
    return new Method(
        method.getSimpleName().toString(),
        site,
        parameters.stream()
            .map(p -> new Method.Parameter(p.name(), TypeName.get(p.type())))
            .toList(),
        List.copyOf(steps));
  }

  private void requireRecorder(ExecutableElement method, Site site) {
    ClassName recorder = compute ? Names.COMMANDS : Names.RENDER_PASS;
    String why;
    if (method.getReturnType().getKind() != TypeKind.VOID) {
      why = "it returns a value";
    } else if (!method.getTypeParameters().isEmpty()) {
      why = "it has type parameters";
    } else if (parameters.isEmpty() || !Mirrors.is(parameters.get(0).type(), recorder)) {
      why = "its first parameter is not a " + recorder.simpleName();
    } else {
      return;
    }
    String start = method.getSimpleName() + (compute ? "(Commands commands" : "(RenderPass pass");
    throw faults.refuse(Message.BAD_METHOD, site, method.getSimpleName(), why, start);
  }

  private void parameter(Declaration parameter) {
    TypeMirror type = parameter.type();
    Optional<TypeMirror> held = Mirrors.argument(type, Names.BUFFER);
    Optional<TypeElement> named = Mirrors.element(held.orElse(type));
    named.ifPresent(element -> requireReachable(element, parameter));
    Set<Role> roles = named.map(DataReader::roles).orElse(Set.of());
    boolean bound =
        parameter.has(Binding.class)
            || parameter.has(Uniform.class)
            || parameter.has(Storage.class);
    boolean output = parameter.has(StreamOutput.class);
    boolean vertices =
        !compute && !bound && !output && held.isPresent() && roles.contains(Role.VERTEX);
    faults.onlyIf(vertices, parameter, Attributes.class, "a vertex stream");
    faults.onlyIf(
        !compute && !bound && held.isPresent(),
        parameter,
        StreamOutput.class,
        "a Buffer of a graphics pipeline that has no binding");

    Optional<Method.Action> counting =
        held.isPresent() && bound
            ? Optional.empty()
            : counting(held.orElse(type), held.isPresent());
    if (counting.isPresent()) {
      countingParameter(parameter, counting.get());
    } else if (vertices) {
      stream(parameter);
    } else if (output) {
      step(Method.Action.OUTPUT, OptionalInt.of(outputs.size()), parameter, null);
      outputs.add(
          new Inputs.Argument(parameter.name(), parameter.site(), resourceReader.held(parameter)));
    } else if (held.isEmpty()
        && named.filter(e -> e.getAnnotation(DescriptorSet.class) != null).isPresent()) {
      sets.add(parameter);
    } else if (held.isEmpty()
        && roles.contains(Role.PUSH_CONSTANTS)
        && !(bound && roles.contains(Role.UNIFORM))) {
      pushConstants(parameter);
    } else {
      resource(parameter, parameter, true);
    }
  }

  /** The action of a type that says how much to draw or run. */
  private static Optional<Method.Action> counting(TypeMirror type, boolean inBuffer) {
    Map<ClassName, Method.Action> actions =
        inBuffer
            ? Map.of(
                Names.DRAW_COMMAND, Method.Action.DRAW_INDIRECT,
                Names.DRAW_INDEXED_COMMAND, Method.Action.DRAW_INDIRECT,
                Names.DRAW_COUNT, Method.Action.COUNT,
                Names.DISPATCH_COMMAND, Method.Action.DISPATCH_INDIRECT)
            : Map.of(
                Names.INDEX_BUFFER, Method.Action.INDICES,
                Names.DRAW, Method.Action.DRAW,
                Names.THREADS, Method.Action.DISPATCH);
    return Mirrors.element(type).map(element -> actions.get(ClassName.get(element)));
  }

  private void countingParameter(Declaration parameter, Method.Action action) {
    boolean forCompute =
        action == Method.Action.DISPATCH || action == Method.Action.DISPATCH_INDIRECT;
    if (forCompute != compute && Mirrors.is(parameter.type(), Names.BUFFER)) {
      // Commands for the other kind of pipeline are just data to this one.
      resource(parameter, parameter, true);
      return;
    }
    if (forCompute != compute) {
      throw resourceReader.refuse(
          parameter,
          "is for a " + (forCompute ? "compute" : "graphics") + " pipeline",
          "Remove it");
    }
    faults.onlyIf(false, parameter, Binding.class, "resources");
    if (steps.stream()
        .anyMatch(s -> s.action() == action || (s.action().finishes() && action.finishes()))) {
      throw resourceReader.refuse(
          parameter,
          "is the second parameter that says what to " + (compute ? "run" : "draw"),
          "Remove one, or bind a buffer of commands as data with @Storage");
    }
    step(action, OptionalInt.empty(), parameter, null);
  }

  private void stream(Declaration parameter) {
    Data data = resourceReader.held(parameter);
    List<Attribute> attributes =
        parameter
            .annotation(Attributes.class)
            .map(picked -> picked(parameter, data, picked.value()))
            .orElse(data.attributes());
    int first = nextLocation;
    List<Attribute> placed =
        attributes.stream().map(attribute -> attribute.shifted(first)).toList();
    placed.forEach(a -> nextLocation = Math.max(nextLocation, a.location() + a.locations()));
    step(Method.Action.VERTICES, OptionalInt.of(streams.size()), parameter, null);
    streams.add(new Inputs.VertexStream(parameter.name(), parameter.site(), data, placed));
  }

  private List<Attribute> picked(Declaration parameter, Data data, String[] names) {
    Map<String, Placed.Member> left = new LinkedHashMap<>();
    data.struct().members().forEach(member -> left.put(member.name(), member));
    List<Attribute> attributes = new ArrayList<>();
    int location = 0;
    for (String name : names) {
      Placed.Member member = left.remove(name);
      if (member == null) {
        throw resourceReader.refuse(
            parameter,
            "picks \"" + name + "\", which " + data.name() + " lacks or which is picked twice",
            "Pick from " + left.keySet());
      }
      attributes.addAll(Attribute.of(member, data.rule(), location));
      location += (int) Attribute.locations(member.type());
    }
    return attributes;
  }

  private void pushConstants(Declaration parameter) {
    faults.onlyIf(false, parameter, Binding.class, "resources, and push constants have no binding");
    if (push.isPresent()) {
      throw resourceReader.refuse(
          parameter,
          "is a second block of push constants, and Vulkan has one",
          "Nest both in one @PushConstants record");
    }
    Data data = records.element(parameter.type()).orElseThrow();
    push = Optional.of(new Inputs.Argument(parameter.name(), parameter.site(), data));
    step(Method.Action.PUSH, OptionalInt.empty(), parameter, data.struct().declared());
  }

  private void descriptorSet(Declaration parameter) {
    TypeElement record = Mirrors.element(parameter.type()).orElseThrow();
    faults.requireRecord(record, DescriptorSet.class);
    numbers.open(parameter);
    faults.each(Declaration.components(record), component -> resource(component, parameter, false));
  }

  private void resource(Declaration declaration, Declaration parameter, boolean loose) {
    ResourceReader.Found found = resourceReader.read(declaration);
    if (found.packed() != null) {
      requireReachable(Mirrors.element(declaration.type()).orElseThrow(), declaration);
    }
    steps.add(
        new Method.Step(
            found.action(),
            OptionalInt.of(resources.size()),
            parameters.indexOf(parameter),
            loose ? null : declaration.name(),
            found.packed()));
    resources.add(numbers.next(declaration, found, loose));
  }

  private void checkIndirect() {
    Map<Method.Action, Declaration> by = new EnumMap<>(Method.Action.class);
    steps.forEach(step -> by.put(step.action(), parameters.get(step.parameter())));
    boolean indexed = by.containsKey(Method.Action.INDICES);
    Declaration commands = by.get(Method.Action.DRAW_INDIRECT);
    Declaration count = by.get(Method.Action.COUNT);
    if (count != null && commands == null) {
      throw resourceReader.refuse(
          count,
          "counts draw commands, but the method takes none",
          "Add a Buffer<DrawCommand> or Buffer<DrawIndexedCommand>");
    }
    if (commands != null
        && indexed
            != Mirrors.is(
                Mirrors.argument(commands.type(), Names.BUFFER).orElseThrow(),
                Names.DRAW_INDEXED_COMMAND)) {
      throw resourceReader.refuse(
          commands,
          "holds the wrong commands for a draw "
              + (indexed ? "with" : "without")
              + " an IndexBuffer",
          "Use Buffer<" + (indexed ? "DrawIndexedCommand>" : "DrawCommand>"));
    }
  }

  private void requireReachable(TypeElement type, Declaration from) {
    // A record that its own package cannot reach has that error itself.
    if (!DataReader.roles(type).isEmpty() && records.read(type).isEmpty()) {
      throw new Refused();
    }
    faults.requireReachable(type, ClassName.get(pipeline).packageName(), from.site());
  }

  private void step(
      Method.Action action, OptionalInt index, Declaration parameter, @Nullable ClassName packed) {
    steps.add(new Method.Step(action, index, parameters.indexOf(parameter), null, packed));
  }
}
