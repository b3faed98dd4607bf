package dev.vkglue.processor.read;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.vkglue.annotations.ComputePipeline;
import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.StaticSampler;
import dev.vkglue.processor.diag.Message;
import dev.vkglue.processor.diag.Problem;
import dev.vkglue.processor.diag.Site;
import dev.vkglue.processor.layout.Carrier;
import dev.vkglue.processor.layout.Placed;
import dev.vkglue.processor.model.Data;
import dev.vkglue.processor.model.Inputs;
import dev.vkglue.processor.model.Method;
import dev.vkglue.processor.model.Names;
import dev.vkglue.processor.model.PipelineModel;
import dev.vkglue.processor.model.Resource;
import dev.vkglue.processor.model.Role;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Reads an interface that is annotated as a pipeline. */
public final class PipelineReader {
  private static final Pattern DEFINE = Pattern.compile("([A-Za-z_]\\w*)(?:=(.*(?<!\\\\)))?");

  private final Elements elements;
  private final Types types;
  private final Faults faults;
  private final DataReader records;
  private final Predicate<TypeElement> inSource;

  /**
   * A reader for one round.
   *
   * @param inSource whether a type is being compiled, so that a message can point into it
   */
  public PipelineReader(
      ProcessingEnvironment environment,
      DataReader records,
      Predicate<TypeElement> inSource,
      Consumer<Problem> problems) {
    this.elements = environment.getElementUtils();
    this.types = environment.getTypeUtils();
    this.faults = new Faults(problems);
    this.records = records;
    this.inSource = inSource;
  }

  /**
   * The model of a pipeline, or nothing where it or one of its records has problems.
   *
   * @throws Unresolved if a type that it needs does not exist yet
   */
  public Optional<PipelineModel> read(TypeElement type) {
    try {
      return Optional.of(pipeline(type));
    } catch (Refused e) {
      return Optional.empty();
    }
  }

  private PipelineModel pipeline(TypeElement type) {
    Site site = new ElementSite(type);
    GraphicsPipeline graphics = type.getAnnotation(GraphicsPipeline.class);
    ComputePipeline compute = type.getAnnotation(ComputePipeline.class);
    requireInterface(type, graphics != null && compute != null, site);
    List<Method> methods = new ArrayList<>();
    List<Inputs> inputs = new ArrayList<>();
    List<Data> constants = new ArrayList<>();
    Map<String, String> defines = new LinkedHashMap<>();
    faults.each(
        List.<Runnable>of(
            () ->
                defines.putAll(
                    defines(
                        compute != null ? compute.defines() : requireNonNull(graphics).defines(),
                        site)),
            () ->
                constants(
                        type,
                        compute != null ? ComputePipeline.class : GraphicsPipeline.class,
                        site)
                    .ifPresent(constants::add),
            () -> readMethods(type, compute != null, methods, inputs)),
        Runnable::run);
    Map<ClassName, Data> pointees = new LinkedHashMap<>();
    Map<String, Site> componentSites = new HashMap<>();
    Stream.concat(inputs.get(0).data().stream(), constants.stream())
        .forEach(data -> follow(data, site, pointees, componentSites));
    for (Method method : methods) {
      method.steps().stream()
          .map(Method.Step::packed)
          .filter(Objects::nonNull)
          .forEach(packed -> requireGlue(packed, method.site()));
    }
    return new PipelineModel(
        ClassName.get(type),
        site,
        Faults.isPublic(type),
        compute != null,
        extendsPipeline(type),
        compute != null ? List.of(compute.shader()) : List.of(requireNonNull(graphics).shaders()),
        defines,
        constants.stream().findFirst(),
        inputs.get(0),
        List.copyOf(methods),
        pointees,
        componentSites);
  }

  private void readMethods(
      TypeElement type, boolean compute, List<Method> methods, List<Inputs> inputs) {
    Site site = new ElementSite(type);
    List<Resource> samplers = staticSamplers(type, site);
    faults.each(
        abstractMethods(type),
        method -> {
          MethodReader reader = new MethodReader(faults, records, type, compute);
          Method read = reader.read(method, signature(type, method), samplers);
          if (!inputs.isEmpty() && !inputs.get(0).signature().equals(reader.inputs().signature())) {
            throw faults.refuse(
                Message.METHODS_DIFFER, read.site(), methods.get(0).name(), read.name());
          }
          methods.add(read);
          inputs.add(reader.inputs());
        });
    if (methods.isEmpty()) {
      throw faults.refuse(
          Message.BAD_METHOD,
          site,
          type.getSimpleName(),
          "it has no abstract method",
          compute ? "run(Commands commands, Threads threads" : "draw(RenderPass pass, Draw draw");
    }
  }

  private void requireInterface(TypeElement type, boolean both, Site site) {
    if (both
        || type.getKind() != ElementKind.INTERFACE
        || type.getModifiers().contains(Modifier.SEALED)) {
      String why = both ? "it has both annotations" : "generated code cannot implement it";
      throw faults.refuse(Message.NOT_AN_INTERFACE, site, type.getSimpleName(), why);
    }
    faults.requireNotGeneric(type);
    faults.requireReachable(type, ClassName.get(type).packageName(), site);
    type.getInterfaces().forEach(Unresolved::require);
  }

  private boolean extendsPipeline(TypeElement type) {
    return types.isSubtype(type.asType(), element(Names.PIPELINE).asType());
  }

  /** The methods that record: its own first, then inherited ones, each signature once. */
  private List<ExecutableElement> abstractMethods(TypeElement type) {
    List<ExecutableElement> all =
        new ArrayList<>(ElementFilter.methodsIn(type.getEnclosedElements()));
    all.addAll(ElementFilter.methodsIn(elements.getAllMembers(type)));
    List<ExecutableElement> given =
        new ArrayList<>(ElementFilter.methodsIn(element(ClassName.OBJECT).getEnclosedElements()));
    if (extendsPipeline(type)) {
      given.addAll(ElementFilter.methodsIn(element(Names.PIPELINE).getEnclosedElements()));
    }
    Set<String> seen = new HashSet<>();
    given.forEach(method -> seen.add(key(type, method)));
    return all.stream()
        .filter(
            method ->
                all.stream()
                    .noneMatch(
                        other -> elements.overrides(other, method, type) && other.isDefault()))
        .filter(
            method ->
                seen.add(key(type, method)) && method.getModifiers().contains(Modifier.ABSTRACT))
        .toList();
  }

  private String key(TypeElement type, ExecutableElement method) {
    return method.getSimpleName().toString()
        + signature(type, method).getParameterTypes().stream()
            .map(p -> TypeName.get(types.erasure(Unresolved.require(p))))
            .toList();
  }

  private ExecutableType signature(TypeElement type, ExecutableElement method) {
    return (ExecutableType) types.asMemberOf((DeclaredType) type.asType(), method);
  }

  private List<Resource> staticSamplers(TypeElement type, Site site) {
    List<Resource> samplers = new ArrayList<>();
    for (StaticSampler sampler : type.getAnnotationsByType(StaticSampler.class)) {
      if (!SourceVersion.isIdentifier(sampler.name())) {
        throw faults.refuse(
            Message.BAD_PARAMETER,
            site,
            "The static sampler \"" + sampler.name() + "\"",
            "has a name that no variable can have",
            "Rename it");
      }
      samplers.add(
          new Resource(
              sampler.name(),
              site,
              sampler.set(),
              sampler.binding(),
              new Resource.Sampler(true),
              0,
              false));
    }
    return samplers;
  }

  private Optional<Data> constants(
      TypeElement type, Class<? extends Annotation> annotation, Site site) {
    Optional<Object> stated = Mirrors.stated(type, annotation, "constants");
    if (stated.isEmpty()) {
      return Optional.empty();
    }
    if (!(stated.get() instanceof TypeMirror named)) {
      throw new Unresolved();
    }
    if (named.getKind() == TypeKind.VOID) {
      return Optional.empty();
    }
    Data data =
        records
            .element(named)
            .filter(record -> record.roles().contains(Role.SPECIALIZATION))
            .orElseThrow(
                () ->
                    faults.refuse(
                        Message.BAD_PARAMETER,
                        site,
                        Mirrors.simple(named),
                        "is named as constants, but is not a @Specialization record",
                        "Make it one"));
    faults.requireReachable(
        element(data.struct().declared()), ClassName.get(type).packageName(), site);
    requireGlue(data.struct().declared(), site);
    return Optional.of(data);
  }

  private Map<String, String> defines(String[] stated, Site site) {
    Map<String, String> defines = new LinkedHashMap<>();
    faults.each(
        List.of(stated),
        define -> {
          Matcher parts = DEFINE.matcher(define);
          if (!parts.matches()) {
            throw faults.refuse(Message.BAD_DEFINE, site, define);
          }
          defines.put(parts.group(1), Objects.requireNonNullElse(parts.group(2), "1"));
        });
    return defines;
  }

  /** Notes where the components of some data are declared, and reads what its addresses lead to. */
  private void follow(
      Data data, Site site, Map<ClassName, Data> pointees, Map<String, Site> sites) {
    if (!(data.type() instanceof Placed.Struct outer)) {
      return;
    }
    for (Placed.Struct struct : outer.withNested()) {
      TypeElement record = element(struct.declared());
      if (inSource.test(record)) {
        Declaration.components(record)
            .forEach(c -> sites.put(PipelineModel.key(struct.declared(), c.name()), c.site()));
      }
      for (Placed.Member member : struct.members()) {
        if (member.type().innermost() instanceof Placed.Value value
            && value.shape().carrier() instanceof Carrier.Pointer pointer
            && !pointees.containsKey(pointer.pointee())) {
          Site at = sites.getOrDefault(PipelineModel.key(struct.declared(), member.name()), site);
          Data pointee =
              records
                  .element(element(pointer.pointee()).asType())
                  .orElseThrow(
                      () ->
                          faults.refuse(
                              Message.BAD_PARAMETER,
                              at,
                              struct.name() + "." + member.name(),
                              "is the address of a "
                                  + pointer.pointee().simpleName()
                                  + ", which has no layout",
                              "Put @Storage on that record"));
          pointees.put(pointer.pointee(), pointee);
          follow(pointee, site, pointees, sites);
        }
      }
    }
  }

  private void requireGlue(ClassName record, Site site) {
    ClassName glue = Names.glue(record);
    if (!inSource.test(element(record)) && elements.getTypeElement(glue.canonicalName()) == null) {
      throw faults.refuse(Message.MISSING_GLUE, site, record.simpleName(), glue.simpleName());
    }
  }

  private TypeElement element(ClassName name) {
    return Optional.ofNullable(elements.getTypeElement(name.canonicalName()))
        .orElseThrow(Unresolved::new);
  }
}
