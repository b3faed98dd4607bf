package dev.vkglue.processor.model;

import dev.vkglue.annotations.PushConstants;
import dev.vkglue.annotations.Specialization;
import dev.vkglue.annotations.Storage;
import dev.vkglue.annotations.Uniform;
import dev.vkglue.annotations.VertexLayout;
import java.lang.annotation.Annotation;

/** What a record is used as. */
public enum Role {
  VERTEX(VertexLayout.class),
  UNIFORM(Uniform.class),
  STORAGE(Storage.class),
  PUSH_CONSTANTS(PushConstants.class),
  SPECIALIZATION(Specialization.class);

  private final Class<? extends Annotation> annotation;

  Role(Class<? extends Annotation> annotation) {
    this.annotation = annotation;
  }

  public Class<? extends Annotation> annotation() {
    return annotation;
  }
}
