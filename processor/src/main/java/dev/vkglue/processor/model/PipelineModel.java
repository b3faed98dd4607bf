package dev.vkglue.processor.model;

import com.palantir.javapoet.ClassName;
import dev.vkglue.processor.diag.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A pipeline's interface.
 *
 * @param inputs those of its first method, which all others share, and then the static samplers
 * @param pointees what each {@code Address} among the inputs leads to
 * @param componentSites where each record's component is declared, by {@link #key}
 */
public record PipelineModel(
    ClassName name,
    Site site,
    boolean isPublic,
    boolean compute,
    boolean extendsPipeline,
    List<String> shaders,
    Map<String, String> defines,
    Optional<Data> constants,
    Inputs inputs,
    List<Method> methods,
    Map<ClassName, Data> pointees,
    Map<String, Site> componentSites) {

  public static String key(ClassName record, String component) {
    return record.canonicalName() + "#" + component;
  }

  /** The component's declaration if it is being compiled, else the fallback. */
  public Site siteOf(ClassName record, String component, Site fallback) {
    return componentSites.getOrDefault(key(record, component), fallback);
  }

  /** The sets that a method takes whole, as a record, and so may share with other pipelines. */
  public Set<Integer> sharedSets() {
    return methods.stream()
        .flatMap(method -> method.steps().stream())
        .filter(step -> step.component() != null)
        .map(step -> inputs.resources().get(step.index().orElseThrow()).set())
        .collect(Collectors.toSet());
  }

  /** All data that the shaders can reach. */
  public List<Data> reached() {
    List<Data> all = new ArrayList<>(inputs.data());
    all.addAll(pointees.values());
    constants.ifPresent(all::add);
    return all;
  }
}
