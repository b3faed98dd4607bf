package dev.vkglue.processor.shader;

import java.util.Arrays;
import java.util.Optional;

/**
 * A shader stage, in the order of the pipeline, which is also that of SPIR-V's execution models.
 */
public enum Stage {
  VERTEX("vert"),
  TESSELLATION_CONTROL("tesc"),
  TESSELLATION_EVALUATION("tese"),
  GEOMETRY("geom"),
  FRAGMENT("frag"),
  COMPUTE("comp");

  private final String ending;

  Stage(String ending) {
    this.ending = ending;
  }

  public String ending() {
    return ending;
  }

  static Optional<Stage> ofEnding(String ending) {
    return Arrays.stream(values())
        .filter(stage -> stage.ending.equalsIgnoreCase(ending))
        .findFirst();
  }

  @SuppressWarnings("EnumOrdinal")
  int executionModel() {
    return ordinal();
  }
}
