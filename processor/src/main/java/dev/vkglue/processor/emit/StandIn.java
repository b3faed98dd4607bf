package dev.vkglue.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import javax.lang.model.element.Modifier;

/**
 * What takes the place of a {@code Glue} class whose type has an error. javac resolves imports even
 * after a processor's error, so without it each file that imports the class would be blamed too.
 */
public final class StandIn {
  private StandIn() {}

  public static TypeSpec.Builder ofRecord(ClassName record) {
    return of(
            record,
            "LAYOUT",
            "SIZE",
            "read",
            "write",
            "cursor",
            "bindingDescription",
            "attributeDescriptions")
        .addType(TypeSpec.interfaceBuilder("Cursor").addModifiers(Modifier.PUBLIC).build());
  }

  public static TypeSpec.Builder ofPipeline(ClassName pipeline) {
    return of(pipeline, "builder");
  }

  /** A static import needs a member of its name, and the build stops before any is used. */
  private static TypeSpec.Builder of(ClassName type, String... members) {
    TypeSpec.Builder glue =
        Generated.glueOf(type, true)
            .addJavadoc("Stands in until the errors of $L are mended.\n", type.simpleName());
    for (String member : members) {
      glue.addField(int.class, member, Modifier.PUBLIC, Modifier.STATIC);
    }
    return glue;
  }
}
