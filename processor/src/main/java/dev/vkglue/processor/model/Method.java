package dev.vkglue.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.vkglue.processor.diag.Site;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** An abstract method of a pipeline, as the steps that record it. */
public record Method(String name, Site site, List<Parameter> parameters, List<Step> steps) {
  /** A parameter; the first is where the call is recorded. */
  public record Parameter(String name, TypeName type) {}

  /**
   * One call to the runtime.
   *
   * @param index the slot or binding, for an action that has one
   * @param parameter the position of the parameter that holds the value
   * @param component the component that holds it, where that parameter is a descriptor set
   * @param packed the record, where the value is packed at the call
   */
  public record Step(
      Action action,
      OptionalInt index,
      int parameter,
      @Nullable String component,
      @Nullable ClassName packed) {}

  /** What a step does; each is named like the runtime's method. */
  public enum Action {
    VERTICES,
    INDICES,
    UNIFORM,
    BUFFER,
    TEXTURE,
    TABLE,
    SAMPLER,
    PUSH,
    OUTPUT,
    COUNT,
    DRAW,
    DRAW_INDIRECT,
    DISPATCH,
    DISPATCH_INDIRECT;

    /** Whether it records the work itself, and so comes last. */
    public boolean finishes() {
      return compareTo(DRAW) >= 0;
    }
  }
}
