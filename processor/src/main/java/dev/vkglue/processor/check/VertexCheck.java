package dev.vkglue.processor.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.vkglue.processor.diag.Message;
import dev.vkglue.processor.diag.Problem;
import dev.vkglue.processor.diag.Site;
import dev.vkglue.processor.layout.Attribute;
import dev.vkglue.processor.layout.Scalar;
import dev.vkglue.processor.model.Inputs;
import dev.vkglue.processor.model.Method;
import dev.vkglue.processor.model.PipelineModel;
import dev.vkglue.processor.shader.CompiledShader;
import dev.vkglue.processor.shader.ShaderInterface;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Compares the vertex streams with the vertex shader's inputs. */
final class VertexCheck {
  private final PipelineModel pipeline;
  private final CompiledShader shader;
  private final Drafts drafts;
  private final Verdict verdict;
  private final NavigableMap<Integer, Fed> byLocation = new TreeMap<>();

  private record Fed(Inputs.VertexStream stream, Attribute attribute) {
    String label() {
      return stream.data().name() + "." + attribute.path();
    }
  }

  VertexCheck(PipelineModel pipeline, CompiledShader shader, Drafts drafts, Verdict verdict) {
    this.pipeline = pipeline;
    this.shader = shader;
    this.drafts = drafts;
    this.verdict = verdict;
    for (Inputs.VertexStream stream : pipeline.inputs().streams()) {
      stream
          .attributes()
          .forEach(attribute -> byLocation.put(attribute.location(), new Fed(stream, attribute)));
    }
  }

  /** Returns whether every input has something that feeds it. */
  boolean check() {
    List<ShaderInterface.Varying> unfed = new ArrayList<>();
    for (ShaderInterface.Varying input : shader.declared().inputs()) {
      Optional<Problem> misplaced = misplaced(input);
      if (misplaced.isPresent()) {
        verdict.add(misplaced.get());
      } else if (!byLocation.containsKey(input.location())) {
        unfed.add(input);
      } else {
        input.parts().stream()
            .flatMap(part -> compare(input, part).stream())
            .max(Comparator.comparing(Problem::isError))
            .ifPresent(verdict::add);
      }
    }
    if (!unfed.isEmpty()) {
      String inputs =
          unfed.stream()
              .map(input -> input.declaration() + " at location " + input.location())
              .collect(joining(", "));
      Method method = pipeline.methods().get(0);
      verdict.add(
          Message.MISSING_INPUT.on(
              method.site(), shader.name(), inputs, method.name(), drafts.vertices(unfed)));
    }
    return unfed.isEmpty();
  }

  private Optional<Problem> misplaced(ShaderInterface.Varying input) {
    String key = ShaderNames.varyingKey(input.name());
    // Of a matrix or an array, only the first location bears the name.
    List<Fed> named =
        byLocation.values().stream()
            .filter(
                fed ->
                    !fed.attribute().path().matches(".*\\[[1-9].*")
                        && !fed.attribute().path().contains("."))
            .filter(
                fed ->
                    !key.isEmpty()
                        && ShaderNames.varyingKey(fed.attribute().component()).equals(key))
            .toList();
    if (named.isEmpty()
        || named.stream().anyMatch(fed -> fed.attribute().location() == input.location())) {
      return Optional.empty();
    }
    Fed fed = named.get(0);
    // Where two inputs differ by their prefix alone, the other may be the one that is meant.
    boolean taken =
        shader.declared().inputs().stream()
            .anyMatch(
                other ->
                    other.location() == fed.attribute().location()
                        && ShaderNames.varyingKey(other.name()).equals(key));
    return taken
        ? Optional.empty()
        : Optional.of(
            Message.MISPLACED_NAME.on(
                site(fed),
                fed.label(),
                "location " + fed.attribute().location(),
                shader.name(),
                input.name(),
                "location " + input.location()));
  }

  private Optional<Problem> compare(ShaderInterface.Varying input, ShaderInterface.Part part) {
    Fed fed = byLocation.get(part.location());
    if (fed == null) {
      Fed first = requireNonNull(byLocation.get(input.location()));
      return Optional.of(
          Message.ATTRIBUTE_MISMATCH.on(
              site(first),
              first.stream().data().name(),
              "nothing",
              part.location(),
              shader.name(),
              "part of " + input.declaration(),
              "Use the same type on both sides"));
    }
    Attribute attribute = fed.attribute();
    Scalar given = attribute.fetched();
    int read =
        input.component() * Integer.BYTES / Math.max(Integer.BYTES, part.scalar().bytes())
            + part.length();
    boolean wide = given.bytes() == Long.BYTES;
    // Vulkan fills in missing components, but not of 64-bit inputs.
    if (given.texel() != part.scalar().texel()
        || wide != (part.scalar().bytes() == Long.BYTES)
        || (wide && read > attribute.components())) {
      return Optional.of(
          Message.ATTRIBUTE_MISMATCH.on(
              site(fed),
              fed.label(),
              given.glsl(1, attribute.components()),
              part.location(),
              shader.name(),
              input.declaration(),
              fix(given, part.scalar())));
    }
    boolean shares =
        shader.declared().inputs().stream()
                .filter(other -> other.location() == input.location())
                .count()
            > 1;
    if (read == attribute.components()
        || (read == 4 && attribute.components() == 3)
        || (shares && read < attribute.components())) {
      return Optional.empty();
    }
    return Optional.of(
        Message.COMPONENT_COUNT.on(
            site(fed), fed.label(), attribute.components(), shader.name(), input.declaration()));
  }

  private static String fix(Scalar given, Scalar read) {
    if (!given.isFloat() && read.isFloat()) {
      return "To store floats in 8 bits, declare floats with @Encoded(UNORM8). For integers, make the input "
          + given.glsl(1, 1)
          + " or its vector";
    }
    if (!given.isFloat() && given.texel() != read.texel()) {
      return (given.isSigned() ? "Add" : "Remove") + " @Unsigned, or change the input's type";
    }
    return "Use the same type on both sides";
  }

  private Site site(Fed fed) {
    return pipeline.siteOf(
        fed.stream().data().struct().declared(), fed.attribute().component(), fed.stream().site());
  }
}
