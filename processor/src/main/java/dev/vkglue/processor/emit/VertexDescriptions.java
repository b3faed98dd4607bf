package dev.vkglue.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import dev.vkglue.processor.layout.Attribute;
import dev.vkglue.processor.model.Data;
import java.util.List;
import javax.lang.model.element.Modifier;

/** The methods that describe a vertex record to a hand-written engine. */
final class VertexDescriptions {
  private static final ClassName STACK = ClassName.get("org.lwjgl.system", "MemoryStack");
  private static final ClassName BINDING =
      Generated.VK10.peerClass("VkVertexInputBindingDescription");
  private static final ClassName ATTRIBUTE =
      Generated.VK10.peerClass("VkVertexInputAttributeDescription");

  private VertexDescriptions() {}

  static List<MethodSpec> of(Data data) {
    MethodSpec.Builder from =
        method(
                "attributeDescriptions",
                ATTRIBUTE,
                "The attributes, with locations from {@code firstLocation}.")
            .addParameter(int.class, "firstLocation")
            .addStatement(
                "$T all = $T.calloc($L, stack)",
                ATTRIBUTE.nestedClass("Buffer"),
                ATTRIBUTE,
                data.attributes().size());
    int index = 0;
    for (Attribute attribute : data.attributes()) {
      from.addStatement(
          "all.get($L).set($L, binding, $L, $L)",
          index++,
          Generated.plus("firstLocation", attribute.location()),
          Generated.format(attribute),
          attribute.offset());
    }
    return List.of(
        method("bindingDescription", BINDING, "The stride and the rate of a stream of these.")
            .addStatement(
                "return $T.calloc(1, stack)$Z.binding(binding)$Z.stride(SIZE)$Z.inputRate($T.VK_VERTEX_INPUT_RATE_$L)",
                BINDING,
                Generated.VK10,
                data.perInstance() ? "INSTANCE" : "VERTEX")
            .build(),
        method("attributeDescriptions", ATTRIBUTE, "The attributes, with locations from 0.")
            .addStatement("return attributeDescriptions(stack, binding, 0)")
            .build(),
        from.addStatement("return all").build());
  }

  private static MethodSpec.Builder method(String name, ClassName struct, String doc) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc(doc + "\n")
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .returns(struct.nestedClass("Buffer"))
        .addParameter(STACK, "stack")
        .addParameter(int.class, "binding");
  }
}
