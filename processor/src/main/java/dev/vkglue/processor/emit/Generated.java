package dev.vkglue.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.vkglue.processor.layout.Attribute;
import dev.vkglue.processor.model.Names;
import javax.lang.model.element.Modifier;

/** What all generated classes have in common. */
final class Generated {
  static final ClassName MEMORY = ClassName.get("org.lwjgl.system", "MemoryUtil");
  static final ClassName VK10 = ClassName.get("org.lwjgl.vulkan", "VK10");
  static final ClassName COMPONENTS = Names.in("layout", "Components");

  private Generated() {}

  /** The class for a record or a pipeline, which has static members only. */
  static TypeSpec.Builder glueOf(ClassName type, boolean isPublic) {
    TypeSpec.Builder glue =
        TypeSpec.classBuilder(Names.glue(type))
            .addModifiers(Modifier.FINAL)
            // A record that shares its file with another class is what javac calls auxiliary.
            // With "all", which javac ignores, ecj does not warn of the names that it lacks.
            .addAnnotation(
                AnnotationSpec.builder(SuppressWarnings.class)
                    .addMember(
                        "value",
                        "{$S, $S, $S, $S}",
                        "all",
                        "auxiliaryclass",
                        "deprecation",
                        "NullAway")
                    .build())
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    return isPublic ? glue.addModifiers(Modifier.PUBLIC) : glue;
  }

  static CodeBlock format(Attribute attribute) {
    return CodeBlock.of("$T.VK_FORMAT_$L", VK10, attribute.format());
  }

  static MethodSpec.Builder override(String name) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC);
  }

  /** An address expression, moved on by some bytes. */
  static String plus(String address, long offset) {
    return offset == 0 ? address : address + " + " + offset;
  }
}
