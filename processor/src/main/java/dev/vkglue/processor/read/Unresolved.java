package dev.vkglue.processor.read;

import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Thrown for a type that does not exist yet, and that another processor may still generate. */
public final class Unresolved extends RuntimeException {
  private static final long serialVersionUID = 1;

  Unresolved() {
    super(null, null, false, false);
  }

  /** Returns a type that exists. */
  static TypeMirror require(TypeMirror type) {
    if (type.getKind() == TypeKind.ERROR) {
      throw new Unresolved();
    }
    return type;
  }
}
