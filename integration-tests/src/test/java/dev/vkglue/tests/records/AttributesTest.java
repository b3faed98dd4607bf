package dev.vkglue.tests.records;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.vkglue.tests.Refusals.refused;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R64_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R64_SINT;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceFormatProperties;

import dev.vkglue.annotations.Packing;
import dev.vkglue.processor.Compiled;
import dev.vkglue.processor.Javac;
import dev.vkglue.processor.random.Kind;
import dev.vkglue.processor.random.RandomRecord;
import dev.vkglue.processor.random.RandomRecords;
import dev.vkglue.processor.random.Type;
import dev.vkglue.processor.random.Values;
import dev.vkglue.runtime.device.UnsupportedException;
import dev.vkglue.runtime.layout.Layout;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.Lavapipe;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.tests.GpuTest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkFormatProperties;

/** A vertex shader copies each attribute, as it was fetched, to a storage buffer. */
class AttributesTest extends GpuTest {
  private static final int VERTICES = 5;
  private static final String UNFETCHED = "cannot fetch the vertex format of R0.second";
  private static final Type.Leaf BYTE = new Type.Leaf(Kind.UBYTE, "", 1, 1);
  private static final String PIPELINE =
      """
      @GraphicsPipeline(shaders = "%1$s.vert")
      interface %1$sFetch extends Pipeline {
        void draw(RenderPass pass, Buffer<%1$s> vertices, @Writable Buffer<Double> seen, Draw draw);

        static void once(Gpu gpu, RenderTarget target, Buffer<%1$s> vertices, Buffer<Double> seen) {
          try (%1$sFetch fetch = %1$sFetchGlue.builder(gpu).target(target).topology(Topology.POINTS).build();
              Commands commands = gpu.commands();
              RenderPass pass = commands.render(target)) {
            fetch.draw(pass, vertices, seen, Draw.vertices(%2$s));
          }
        }
      }
      """;
  private static final String SHADER =
      """
      #version 460
      #extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
      layout(location = 1) in %s second;
      layout(binding = 0) buffer Seen { double seen[]; };
      void main() {
        int k = gl_%sIndex * %d;
        %s
        gl_Position = vec4(0, 0, 0, 1);
        gl_PointSize = 1;
      }
      """;

  @Test
  void everyEncodingAndTypeOfUpTo32BitsArrivesAsTheSpecificationSays() {
    check(
        false,
        leaf -> leaf.kind().bytes < 8 && leaf.kind() != Kind.BOOLEAN && !leaf.joml().endsWith("c"));
  }

  @Test
  void aStreamOfInstancesAdvancesOnceForEach() {
    check(true, leaf -> List.of("Matrix4f", "Vector3f").contains(leaf.joml()));
  }

  /** No lavapipe fetches doubles, so what to expect comes from the driver, and not from Needs. */
  @Test
  void doublesAndLongsArriveWholeOrTheBuilderNamesTheAttribute() {
    Predicate<Type.Leaf> wide =
        leaf -> leaf.kind().bytes == 8 && leaf.kind() != Kind.ADDRESS && !leaf.joml().endsWith("c");
    if (fetches(VK_FORMAT_R64_SFLOAT)) {
      check(false, wide);
    } else {
      refused(
          UnsupportedException.class,
          UNFETCHED,
          () -> check(false, wide.and(leaf -> leaf.rows() == 1)));
    }
  }

  /** Old lavapipe offers their formats, and then clamps them. */
  @Test
  void longsArriveWholeOrTheBuilderNamesTheAttribute() {
    Predicate<Type.Leaf> longs =
        leaf ->
            leaf.kind().bytes == 8 && leaf.joml().isEmpty() && leaf.kind().name().contains("LONG");
    if (fetches(VK_FORMAT_R64_SINT) && !Lavapipe.isOld(gpu.resources().device())) {
      check(false, longs);
    } else {
      refused(UnsupportedException.class, UNFETCHED, () -> check(false, longs));
    }
  }

  private boolean fetches(int format) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      VkFormatProperties properties = VkFormatProperties.malloc(stack);
      vkGetPhysicalDeviceFormatProperties(gpu.handle().getPhysicalDevice(), format, properties);
      return (properties.bufferFeatures() & VK_FORMAT_FEATURE_VERTEX_BUFFER_BIT) != 0;
    }
  }

  private void check(boolean perInstance, Predicate<Type.Leaf> chosen) {
    Map<RandomRecord, Type.Leaf> records = new LinkedHashMap<>();
    Javac javac = new Javac();
    StringBuilder java = new StringBuilder();
    for (Type.Leaf leaf : RandomRecords.LEAVES.stream().filter(chosen).toList()) {
      RandomRecord record = RandomRecord.pair("R" + records.size(), BYTE, leaf, Packing.SCALAR);
      records.put(record, leaf);
      java.append(
              record
                  .java("VertexLayout")
                  .replace("packing = Packing.SCALAR", perInstance ? "rate = Rate.INSTANCE" : ""))
          .append(
              PIPELINE.formatted(record.name(), (perInstance ? "1).instances(" : "") + VERTICES));
      javac.shader(record.name() + ".vert", shader(leaf, perInstance));
    }
    assertThat(records).isNotEmpty();
    Compiled compiled = javac.source("Source", java.toString()).compile().clean();
    try (RenderTarget target = gpu.renderTarget(1, 1, Format.D16_UNORM)) {
      records.forEach((record, leaf) -> fetch(compiled, target, record, leaf));
    }
  }

  private void fetch(Compiled compiled, RenderTarget target, RandomRecord record, Type.Leaf leaf) {
    Random random = new Random(1);
    Kind kind = leaf.kind();
    List<Object> values = new ArrayList<>();
    List<Double> expected = new ArrayList<>();
    for (int vertex = 0; vertex < VERTICES; vertex++) {
      long[] codes = record.root().randomCodes(random).toArray();
      for (int i = 1; i < codes.length; i++) {
        int row = (i - 1) % leaf.rows();
        codes[i] = vertex == 0 ? kind.lowest(row) : vertex == 1 ? kind.highest(row) : codes[i];
        expected.add(
            isEncoded(kind)
                ? ((Number) kind.value(codes[i], row)).doubleValue()
                : (double) codes[i]);
      }
      if (rows(leaf) > leaf.rows()) {
        expected.add(1.0);
      }
      values.add(Values.of(record, compiled::load, codes));
    }
    @SuppressWarnings("unchecked")
    Layout<Object> layout = (Layout<Object>) compiled.field(record.name() + "Glue", "LAYOUT");
    try (Buffer<Object> vertices = gpu.buffer(layout, values);
        Buffer<Double> seen = gpu.buffer(Layouts.DOUBLE, expected.size())) {
      compiled.call(record.name() + "Fetch", "once", gpu, target, vertices, seen);
      List<Double> actual = seen.read();
      for (int i = 0; i < expected.size(); i++) {
        // The tolerance is a fifteenth of the finest step.
        assertWithMessage("number %s of %s", i, leaf)
            .that(actual.get(i))
            .isWithin(isEncoded(kind) ? 1e-6 : 0)
            .of(expected.get(i));
      }
    }
  }

  private static String shader(Type.Leaf leaf, boolean perInstance) {
    Kind kind = leaf.kind();
    Kind fetched =
        switch (kind) {
          case BYTE, SHORT -> Kind.INT;
          case UBYTE, USHORT -> Kind.UINT;
          default -> isEncoded(kind) ? Kind.FLOAT : kind;
        };
    int rows = rows(leaf);
    String copies =
        IntStream.range(0, leaf.columns() * rows)
            .mapToObj(
                i ->
                    "seen[k++] = double(second%s%s);"
                        .formatted(
                            leaf.columns() > 1 ? "[" + i / rows + "]" : "",
                            rows > 1 ? "[" + i % rows + "]" : ""))
            .collect(Collectors.joining("\n"));
    return SHADER.formatted(
        new Type.Leaf(fetched, "", leaf.columns(), rows).glsl(),
        perInstance ? "Instance" : "Vertex",
        leaf.columns() * rows,
        copies);
  }

  /** The components to read: three encoded ones are stored with a fourth. */
  private static int rows(Type.Leaf leaf) {
    return leaf.rows() == 3 && isEncoded(leaf.kind()) ? 4 : leaf.rows();
  }

  private static boolean isEncoded(Kind kind) {
    return kind == Kind.HALF || kind.name().contains("NORM");
  }
}
