package dev.vkglue.processor.emit;

import com.palantir.javapoet.ClassName;
import dev.vkglue.annotations.ImageUse;
import dev.vkglue.processor.diag.Message;
import dev.vkglue.processor.diag.Site;
import dev.vkglue.processor.layout.Attribute;
import dev.vkglue.processor.layout.Placed;
import dev.vkglue.processor.layout.Rule;
import dev.vkglue.processor.layout.Shape;
import dev.vkglue.processor.model.Data;
import dev.vkglue.processor.model.GlslInclude;
import dev.vkglue.processor.model.Inputs;
import dev.vkglue.processor.model.Names;
import dev.vkglue.processor.model.PipelineModel;
import dev.vkglue.processor.model.Resource;
import dev.vkglue.processor.model.Role;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Writes {@code R.glsl} for a record and {@code P.glsl} for a pipeline. */
public final class GlslIncludes {
  private GlslIncludes() {}

  /** The include of a record. */
  public static GlslInclude of(
      Placed.Struct struct, Rule rule, Site site, Function<ClassName, Optional<Data>> pointees) {
    return include(
        struct.declared(),
        site,
        pointees,
        file -> {
          if (struct.isOpen() || struct.values().anyMatch(value -> value.shape().rowMajor())) {
            throw file.refuse(
                "a struct can have neither an array of no length nor a row-major matrix",
                "Include the pipeline's own file, which declares " + struct.name() + " in a block");
          }
          file.type(struct, rule);
        });
  }

  /** The include of a pipeline, which is the same text for every stage. */
  public static GlslInclude of(PipelineModel pipeline) {
    return include(
        pipeline.name(),
        pipeline.site(),
        pointees(pipeline),
        file -> declareInputs(pipeline, file));
  }

  /** All that a pipeline's shaders may include, by file name. */
  public static Map<String, Supplier<GlslInclude>> reachedBy(PipelineModel pipeline) {
    Map<ClassName, Supplier<GlslInclude>> byType = new LinkedHashMap<>();
    byType.put(pipeline.name(), () -> of(pipeline));
    List<Data> records =
        pipeline.reached().stream().filter(data -> data.type() instanceof Placed.Struct).toList();
    for (Data data : records) {
      data.struct()
          .withNested()
          .forEach(
              struct ->
                  byType.putIfAbsent(
                      struct.declared(),
                      () -> of(struct, data.rule(), pipeline.site(), pointees(pipeline))));
    }
    Map<String, Supplier<GlslInclude>> byName = new HashMap<>();
    byType.forEach(
        (type, include) -> {
          for (String name : new HashSet<>(List.of(type.simpleName() + ".glsl", fileName(type)))) {
            byName.merge(
                name,
                include,
                (first, second) ->
                    () ->
                        new GlslInclude.Impossible(
                            Message.NOT_INCLUDABLE.on(
                                pipeline.site(),
                                name,
                                "the pipeline reaches two types of that name, and "
                                    + type
                                    + " is one",
                                "Rename one")));
          }
        });
    return byName;
  }

  /** The name of a type's include in the build folder. */
  public static String fileName(ClassName type) {
    return Names.flat(type) + ".glsl";
  }

  private static Function<ClassName, Optional<Data>> pointees(PipelineModel pipeline) {
    return name -> Optional.ofNullable(pipeline.pointees().get(name));
  }

  private static GlslInclude include(
      ClassName type,
      Site site,
      Function<ClassName, Optional<Data>> pointees,
      Consumer<GlslFile> fill) {
    try {
      GlslFile file = new GlslFile(type.simpleName() + ".glsl", site, pointees);
      fill.accept(file);
      return new GlslInclude.Text(file.text(GlslFile.macro("FILE", type)));
    } catch (GlslFile.Inexpressible e) {
      return new GlslInclude.Impossible(e.problem);
    }
  }

  private static void declareInputs(PipelineModel pipeline, GlslFile file) {
    Inputs inputs = pipeline.inputs();
    pipeline
        .constants()
        .ifPresent(
            record ->
                record
                    .constants()
                    .forEach(
                        constant -> {
                          String type = file.type(constant.getValue().type(), record.rule());
                          file.line(
                              "layout(constant_id = %d) const %s %s = %s(1);"
                                  .formatted(
                                      constant.getKey(),
                                      type,
                                      file.global(constant.getValue().name(), constant),
                                      type));
                        }));
    if (!inputs.streams().isEmpty()) {
      file.line("#ifdef GL_VERTEX_SHADER");
      inputs.streams().forEach(stream -> declareAttributes(stream, file));
      file.line("#endif");
    }
    inputs
        .resources()
        .forEach(resource -> file.line(declaration(resource, pipeline.compute(), file)));
    inputs
        .push()
        .ifPresent(
            push ->
                file.line(
                    file.block(
                            push.data(),
                            "push_constant",
                            "uniform",
                            blockName(push.name()),
                            Optional.empty())
                        + " "
                        + file.global(push.name(), push)
                        + ";"));
  }

  private static void declareAttributes(Inputs.VertexStream stream, GlslFile file) {
    Set<String> declared = new HashSet<>();
    for (Attribute attribute : stream.attributes()) {
      Shape shape = attribute.shape();
      Placed component =
          stream.data().struct().members().stream()
              .filter(m -> m.name().equals(attribute.component()))
              .findFirst()
              .orElseThrow()
              .type();
      // An input can be neither a struct nor an array of arrays, so each of their values is an
      // input.
      boolean whole =
          component instanceof Placed.Value
              || (component instanceof Placed.Array array
                  && array.element() instanceof Placed.Value);
      String path =
          shape.isMatrix()
              ? attribute.path().substring(0, attribute.path().lastIndexOf('['))
              : attribute.path();
      String name = whole ? attribute.component() : path.replace("]", "").replaceAll("[.\\[]", "_");
      if (declared.add(name)) {
        String type = file.numeric(attribute.fetched(), shape.vectors(), attribute.components());
        file.line(
            "layout(location = %d) in %s %s%s;"
                .formatted(
                    attribute.location(),
                    type,
                    file.global(name, attribute),
                    whole ? component.dimensions() : ""));
      }
    }
  }

  private static String declaration(Resource resource, boolean compute, GlslFile file) {
    String place = "set = " + resource.set() + ", binding = " + resource.binding();
    String name = file.global(resource.name(), resource);
    String access = compute || resource.writable() ? "" : "readonly ";
    if (resource.content() instanceof Resource.Block block) {
      boolean storage = block.role() == Role.STORAGE;
      boolean array = storage && !block.data().isOpenEnded();
      return file.block(
              block.data(),
              place,
              storage ? access + "buffer" : "uniform",
              blockName(name),
              Optional.of(name).filter(n -> array))
          + (array ? ";" : " " + name + ";");
    }
    if (!(resource.content() instanceof Resource.Picture picture)) {
      return "layout(%s) uniform sampler %s;".formatted(place, name);
    }
    boolean storage = picture.use() == ImageUse.STORAGE;
    String format = storage && !picture.format().isEmpty() ? ", " + picture.format() : "";
    return "layout(%s%s) uniform %s%s %s%s;"
        .formatted(
            place,
            format,
            !storage ? "" : format.isEmpty() ? "writeonly " : access,
            picture.glsl(),
            name,
            resource.length() == 0 ? "" : "[" + resource.length() + "]");
  }

  private static String blockName(String variable) {
    return "Vkglue" + Names.capitalized(variable) + "Block";
  }
}
