package dev.vkglue.processor;

import static com.google.common.truth.Truth.assertThat;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_A2B10G10R10_SNORM_PACK32;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16_SINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R64G64B64_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8_SINT;
import static org.lwjgl.vulkan.VK10.VK_VERTEX_INPUT_RATE_INSTANCE;
import static org.lwjgl.vulkan.VK10.VK_VERTEX_INPUT_RATE_VERTEX;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;

class VertexLayoutTest {
  private record Input(int location, int format, int offset) {}

  private static final Compiled COMPILED =
      Javac.compile(
          """
          @VertexLayout record Plain(Vector3f a, Vector4f b) {}
          @VertexLayout(rate = Rate.INSTANCE) record Matrices(Matrix4f a, Matrix4x3f b, float c) {}
          @VertexLayout record Doubles(float a, Vector3d b, float c) {}
          @VertexLayout record Placed(@Location(5) float a, @Offset(16) @Unsigned Vector2i b, @Location(0) @Length(2) short[] c) {}
          @VertexLayout record Narrow(@Encoded(UNORM8) Vector3f a, @Encoded(HALF) Vector3f b, @Encoded(SNORM16) Vector3f c, byte d,
              @Encoded(SNORM_10_10_10_2) Vector3f e) {
            static Narrow sample() {
              Vector3f v = new Vector3f(1, 0, -1);
              return new Narrow(v, v, v, (byte) 7, v);
            }
          }
          @VertexLayout record Clamped(@Encoded(UNORM8) Vector4f a, @Encoded(HALF) Vector2f b) {
            static Clamped sample() {
              return new Clamped(new Vector4f(1.5f, -0.1f, Float.NaN, 0.5f), new Vector2f(65520, 65519));
            }
          }
          """);

  @Test
  void attributesAreTight() {
    assertStream(
        "Plain",
        28,
        new Input(0, VK_FORMAT_R32G32B32_SFLOAT, 0),
        new Input(1, VK_FORMAT_R32G32B32A32_SFLOAT, 12));
  }

  @Test
  void aMatrixTakesALocationForEachColumn() {
    List<Input> inputs = new ArrayList<>();
    IntStream.range(0, 4)
        .forEach(i -> inputs.add(new Input(i, VK_FORMAT_R32G32B32A32_SFLOAT, 16 * i)));
    IntStream.range(0, 4)
        .forEach(i -> inputs.add(new Input(4 + i, VK_FORMAT_R32G32B32_SFLOAT, 64 + 12 * i)));
    inputs.add(new Input(8, VK_FORMAT_R32_SFLOAT, 112));
    assertStream("Matrices", 116, inputs.toArray(Input[]::new));
  }

  @Test
  void threeDoublesTakeTwoLocationsAndAlignToEight() {
    assertStream(
        "Doubles",
        40,
        new Input(0, VK_FORMAT_R32_SFLOAT, 0),
        new Input(1, VK_FORMAT_R64G64B64_SFLOAT, 8),
        new Input(3, VK_FORMAT_R32_SFLOAT, 32));
  }

  @Test
  void countingResumesBehindAStatedLocationOrOffset() {
    assertStream(
        "Placed",
        32,
        new Input(5, VK_FORMAT_R32_SFLOAT, 0),
        new Input(6, VK_FORMAT_R32G32_UINT, 16),
        new Input(0, VK_FORMAT_R16_SINT, 24),
        new Input(1, VK_FORMAT_R16_SINT, 28));
  }

  @Test
  void threeNarrowComponentsGainAFourthOfOne() {
    assertStream(
        "Narrow",
        28,
        new Input(0, VK_FORMAT_R8G8B8A8_UNORM, 0),
        new Input(1, VK_FORMAT_R16G16B16A16_SFLOAT, 4),
        new Input(2, VK_FORMAT_R16G16B16A16_SNORM, 12),
        new Input(3, VK_FORMAT_R8_SINT, 20),
        new Input(4, VK_FORMAT_A2B10G10R10_SNORM_PACK32, 24));
    assertThat(sample("Narrow", 28))
        .isEqualTo("ff0000ff" + "003c000000bc003c" + "ff7f00000180ff7f" + "07000000" + "ff011060");
  }

  @Test
  void encodingsClampAndRoundAndHalvesOverflow() {
    assertThat(sample("Clamped", 8)).isEqualTo("ff000080" + "007c" + "ff7b");
  }

  @Test
  void theRateAndTheFirstLocationReachTheDescriptions() {
    try (MemoryStack stack = stackPush()) {
      assertThat(binding("Plain", stack).inputRate()).isEqualTo(VK_VERTEX_INPUT_RATE_VERTEX);
      assertThat(binding("Matrices", stack).inputRate()).isEqualTo(VK_VERTEX_INPUT_RATE_INSTANCE);
      assertThat(inputs("Plain", stack, 3, 9).stream().map(Input::location).toList())
          .containsExactly(9, 10)
          .inOrder();
    }
  }

  private static String sample(String record, int size) {
    return HexFormat.of().formatHex(Packed.bytes(COMPILED, COMPILED.call(record, "sample"), size));
  }

  private static void assertStream(String record, int stride, Input... expected) {
    try (MemoryStack stack = stackPush()) {
      assertThat(binding(record, stack).binding()).isEqualTo(3);
      assertThat(binding(record, stack).stride()).isEqualTo(stride);
      assertThat(inputs(record, stack, 3)).containsExactlyElementsIn(expected).inOrder();
    }
  }

  private static VkVertexInputBindingDescription.Buffer binding(String record, MemoryStack stack) {
    return (VkVertexInputBindingDescription.Buffer)
        COMPILED.call(record + "Glue", "bindingDescription", stack, 3);
  }

  private static List<Input> inputs(String record, Object... arguments) {
    var all =
        (VkVertexInputAttributeDescription.Buffer)
            COMPILED.call(record + "Glue", "attributeDescriptions", arguments);
    all.forEach(attribute -> assertThat(attribute.binding()).isEqualTo(arguments[1]));
    return all.stream()
        .map(attribute -> new Input(attribute.location(), attribute.format(), attribute.offset()))
        .toList();
  }
}
