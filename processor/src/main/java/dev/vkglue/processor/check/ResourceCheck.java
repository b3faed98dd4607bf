package dev.vkglue.processor.check;

import static java.util.Objects.requireNonNull;

import dev.vkglue.annotations.ImageUse;
import dev.vkglue.processor.diag.Message;
import dev.vkglue.processor.model.Inputs;
import dev.vkglue.processor.model.Method;
import dev.vkglue.processor.model.PipelineModel;
import dev.vkglue.processor.model.Resource;
import dev.vkglue.processor.model.Role;
import dev.vkglue.processor.shader.CompiledShader;
import dev.vkglue.processor.shader.Extent;
import dev.vkglue.processor.shader.ShaderInterface;
import dev.vkglue.processor.shader.ShaderType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Compares resources, push constants and stream output with what the shaders use. */
final class ResourceCheck {
  private final PipelineModel pipeline;
  private final List<CompiledShader> shaders;
  private final Drafts drafts;
  private final Verdict verdict;
  private final Set<String> used = new HashSet<>();

  /** A descriptor, and the shader that has it. */
  record Use(CompiledShader shader, ShaderInterface.Descriptor descriptor) {}

  ResourceCheck(
      PipelineModel pipeline, List<CompiledShader> shaders, Drafts drafts, Verdict verdict) {
    this.pipeline = pipeline;
    this.shaders = shaders;
    this.drafts = drafts;
    this.verdict = verdict;
  }

  void check() {
    Map<String, List<Use>> byPlace = new LinkedHashMap<>();
    for (CompiledShader shader : shaders) {
      for (ShaderInterface.Descriptor descriptor : shader.declared().descriptors()) {
        byPlace
            .computeIfAbsent(
                Resource.place(descriptor.set(), descriptor.binding()), place -> new ArrayList<>())
            .add(new Use(shader, descriptor));
      }
      shader.declared().captures().forEach((buffer, block) -> checkOutput(shader, buffer, block));
    }
    byPlace.forEach(this::checkPlace);
    checkPushConstants();
  }

  void warnOfUnused() {
    Inputs inputs = pipeline.inputs();
    String name = pipeline.name().simpleName();
    // A shared set serves many pipelines, and each may use just a part.
    Set<Integer> shared = pipeline.sharedSets();
    inputs.resources().stream()
        .filter(resource -> !used.contains(resource.place()) && !shared.contains(resource.set()))
        .forEach(
            resource ->
                verdict.add(
                    Message.UNUSED_INPUT.on(
                        resource.site(), resource.name() + ", at " + resource.place(), name)));
    if (shaders.stream().allMatch(shader -> shader.declared().pushConstants() == null)) {
      inputs
          .push()
          .ifPresent(push -> verdict.add(Message.UNUSED_INPUT.on(push.site(), push.name(), name)));
    }
    for (int buffer = 0; buffer < inputs.outputs().size(); buffer++) {
      Inputs.Argument output = inputs.outputs().get(buffer);
      if (!used.contains(outputPlace(buffer))) {
        verdict.add(
            Message.BAD_PARAMETER.on(
                output.site(),
                output.name(),
                "is " + outputPlace(buffer) + ", which no shader writes",
                "Give the outputs to capture an xfb_buffer and an xfb_offset"));
      }
    }
  }

  private void checkPlace(String place, List<Use> uses) {
    used.add(place);
    Optional<Resource> given =
        pipeline.inputs().resources().stream().filter(r -> r.place().equals(place)).findFirst();
    for (Use use : uses) {
      Optional<Use> rival = uses.stream().filter(other -> clash(use, other)).findFirst();
      if (rival.isPresent()) {
        uses.forEach(
            each ->
                pipeline.inputs().resources().stream()
                    .filter(r -> isNamed(each.descriptor(), r))
                    .forEach(r -> used.add(r.place())));
        reportClash(place, use, rival.get());
        return;
      }
    }
    for (Use use : uses) {
      ShaderInterface.Descriptor descriptor = use.descriptor();
      if (descriptor.kind() instanceof ShaderInterface.Unsupported kind) {
        verdict.add(
            Message.UNSUPPORTED_INPUT.on(
                pipeline.site(),
                use.shader().name(),
                kind.what() + " at " + place,
                kind.instead()));
        return;
      }
      Optional<Resource> named =
          pipeline.inputs().resources().stream().filter(r -> isNamed(descriptor, r)).findFirst();
      if (named.isPresent()
          && given.filter(resource -> isNamed(descriptor, resource)).isEmpty()
          && !isAlsoThere(named.get())) {
        used.add(named.get().place());
        verdict.add(
            Message.MISPLACED_NAME.on(
                named.get().site(),
                named.get().name(),
                named.get().place(),
                use.shader().name(),
                "it",
                place));
        return;
      }
    }
    if (given.isEmpty()) {
      missing(
          uses.get(0).shader(),
          describe(uses.get(0).descriptor()) + " at " + place,
          drafts.resource(uses));
    } else {
      uses.forEach(use -> checkUse(given.get(), use, uses));
    }
  }

  /**
   * Whether no one resource can be meant by both. GLSL states its bindings, so two views of one are
   * deliberate; HLSL's {@code t0} and {@code u0} meet by accident.
   */
  private static boolean clash(Use first, Use second) {
    ShaderInterface.Kind one = first.descriptor().kind();
    ShaderInterface.Kind other = second.descriptor().kind();
    if (one instanceof ShaderInterface.Unsupported
        || other instanceof ShaderInterface.Unsupported) {
      return false;
    }
    if (one instanceof ShaderInterface.Block block) {
      if (!(other instanceof ShaderInterface.Block same) || block.storage() != same.storage()) {
        return true;
      }
    }
    return first.shader().declared().hlsl()
        && first.shader().stage() == second.shader().stage()
        && one.getClass() == other.getClass()
        && !label(first.descriptor()).equals(label(second.descriptor()));
  }

  private static String label(ShaderInterface.Descriptor descriptor) {
    return descriptor.name().isEmpty() ? describe(descriptor) : descriptor.name();
  }

  private void reportClash(String place, Use first, Use second) {
    String name = first.shader().name();
    verdict.add(
        Message.UNSUPPORTED_INPUT.on(
            pipeline.site(),
            name.equals(second.shader().name()) ? name : pipeline.name().simpleName(),
            "both %s and %s at %s"
                .formatted(describe(first.descriptor()), describe(second.descriptor()), place),
            first.shader().declared().hlsl()
                ? "another register or a [[vk::binding(n)]] for one of them: b0, t0, s0, u0 and no register at all are each binding 0"
                : "another binding for one of them: all stages share the numbers"));
  }

  /** Whether a shader has a resource under its own name at its own place, as two stages may. */
  private boolean isAlsoThere(Resource resource) {
    return shaders.stream()
        .flatMap(shader -> shader.declared().descriptors().stream())
        .anyMatch(
            d ->
                d.set() == resource.set()
                    && d.binding() == resource.binding()
                    && isNamed(d, resource));
  }

  private static boolean isNamed(ShaderInterface.Descriptor descriptor, Resource resource) {
    if (descriptor.name().isEmpty() && descriptor.kind() instanceof ShaderInterface.Block block) {
      // A block without an instance name goes by its own, or by its one member's.
      List<ShaderType.Member> members = block.type().members();
      return ShaderNames.typeName(block.type().name()).equalsIgnoreCase(resource.name())
          || (members.size() == 1 && members.get(0).name().equalsIgnoreCase(resource.name()));
    }
    return descriptor.name().equalsIgnoreCase(resource.name());
  }

  private void checkUse(Resource resource, Use use, List<Use> all) {
    ShaderInterface.Descriptor descriptor = use.descriptor();
    Extent extent = descriptor.extent();
    boolean countFits =
        extent == null
            ? resource.length() == 0 || descriptor.kind() instanceof ShaderInterface.Sampler
            : extent.certain() <= resource.length();
    if (!countFits || !fits(resource.content(), descriptor.kind())) {
      verdict.add(
          Message.RESOURCE_MISMATCH.on(
              resource.site(),
              resource.name(),
              describe(resource),
              use.shader().name(),
              describe(descriptor),
              resource.place(),
              drafts.replacement(resource.name(), all)));
    } else if (extent != null) {
      verdict.limit(resource.name(), extent, resource.length(), use.shader(), resource.site());
    } else if (resource.content() instanceof Resource.Block block
        && descriptor.kind() instanceof ShaderInterface.Block declared) {
      new BlockCheck(pipeline, use.shader(), resource.site(), verdict)
          .check(block.data(), declared.storage(), declared.type(), resource.place());
    }
  }

  private static boolean fits(Resource.Content given, ShaderInterface.Kind wanted) {
    if (wanted instanceof ShaderInterface.Block block) {
      return given instanceof Resource.Block buffer
          && block.storage() == (buffer.role() == Role.STORAGE);
    }
    if (!(given instanceof Resource.Picture picture)) {
      return given instanceof Resource.Sampler && wanted instanceof ShaderInterface.Sampler;
    }
    // A shader may reach either half of an image with its sampler.
    boolean combined = picture.use() == ImageUse.SAMPLED || picture.use() == ImageUse.SHADOW;
    if (!(wanted instanceof ShaderInterface.Picture image)) {
      return combined;
    }
    return (image.use() == picture.use() || (combined && image.use() == ImageUse.WITHOUT_SAMPLER))
        && image.shape() == picture.shape()
        && image.texel() == picture.texel()
        && image.multisampled() == picture.multisampled()
        && (image.format().isEmpty()
            || picture.format().isEmpty()
            || image.format().equals(picture.format()));
  }

  private void checkPushConstants() {
    List<CompiledShader> users =
        shaders.stream().filter(shader -> shader.declared().pushConstants() != null).toList();
    Optional<Inputs.Argument> push = pipeline.inputs().push();
    if (push.isEmpty() && !users.isEmpty()) {
      missing(users.get(0), "push constants", drafts.pushConstants(users));
    }
    push.ifPresent(
        given ->
            users.forEach(
                shader ->
                    new BlockCheck(pipeline, shader, given.site(), verdict)
                        .check(
                            given.data(),
                            false,
                            requireNonNull(shader.declared().pushConstants()),
                            "push constants")));
  }

  private void checkOutput(CompiledShader shader, int buffer, ShaderType.Struct block) {
    used.add(outputPlace(buffer));
    if (buffer >= pipeline.inputs().outputs().size()) {
      missing(shader, outputPlace(buffer), drafts.output(shader, block));
    } else {
      Inputs.Argument output = pipeline.inputs().outputs().get(buffer);
      new BlockCheck(pipeline, shader, output.site(), verdict)
          .check(output.data(), true, block, outputPlace(buffer));
    }
  }

  private void missing(CompiledShader shader, String what, String draft) {
    Method method = pipeline.methods().get(0);
    verdict.add(Message.MISSING_INPUT.on(method.site(), shader.name(), what, method.name(), draft));
  }

  private static String outputPlace(int buffer) {
    return "xfb_buffer " + buffer;
  }

  private static String describe(Resource resource) {
    if (resource.content() instanceof Resource.Block block) {
      return block.role() == Role.STORAGE ? "a storage buffer" : "a uniform block";
    }
    String type =
        resource.content() instanceof Resource.Picture picture
            ? (picture.format() + " " + picture.glsl()).strip()
            : "sampler";
    return type + (resource.length() == 0 ? "" : "[" + resource.length() + "]");
  }

  private static String describe(ShaderInterface.Descriptor descriptor) {
    String type;
    if (descriptor.kind() instanceof ShaderInterface.Block block) {
      type = block.storage() ? "the storage buffer" : "the uniform block";
      if (descriptor.name().isEmpty()) {
        return (type + " " + block.type().name()).strip();
      }
    } else if (descriptor.kind() instanceof ShaderInterface.Picture image) {
      type =
          image.format()
              + " "
              + new Resource.Picture(
                      image.shape(), image.use(), image.texel(), image.multisampled(), "")
                  .glsl();
    } else {
      type = "sampler";
    }
    return (type
            + (descriptor.extent() == null ? "" : descriptor.extent().glsl())
            + " "
            + descriptor.name())
        .strip();
  }
}
