package dev.vkglue.tests.engine;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.tests.Refusals.refused;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_BORDER;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.vkCmdClearAttachments;
import static org.lwjgl.vulkan.VK10.vkCmdSetScissor;
import static org.lwjgl.vulkan.VK10.vkCreateSampler;
import static org.lwjgl.vulkan.VK10.vkDestroySampler;

import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.Uniform;
import dev.vkglue.annotations.VertexLayout;
import dev.vkglue.runtime.Engine;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.device.GpuOptions;
import dev.vkglue.runtime.device.UnsupportedException;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.runtime.resource.TargetFormat;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.resource.TextureSpec;
import dev.vkglue.tests.ChildProgram;
import dev.vkglue.tests.GpuTest;
import dev.vkglue.tests.Picture;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.EXTCustomBorderColor;
import org.lwjgl.vulkan.VkClearAttachment;
import org.lwjgl.vulkan.VkClearRect;
import org.lwjgl.vulkan.VkPhysicalDeviceCustomBorderColorFeaturesEXT;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkSamplerCreateInfo;
import org.lwjgl.vulkan.VkSamplerCustomBorderColorCreateInfoEXT;

class EngineTest extends GpuTest {
  private static final TargetFormat RGBA =
      new TargetFormat(List.of(Format.of(VK_FORMAT_R8G8B8A8_UNORM)), null, 1, 0);
  private static final float[] LEFT_HALF = {-1, -1, 0, -1, 0, 1, -1, 1};
  private static final int SIDE = RawEngine.SIDE;

  @VertexLayout
  record Corner(Vector2f position) {}

  @Uniform
  record Tint(Vector4f color) {}

  @GraphicsPipeline(shaders = {"sprite.vert", "sprite.frag"})
  interface Sprite extends Pipeline {
    void draw(
        RenderPass pass, Buffer<Corner> corners, IndexBuffer indices, Texture picture, Tint tint);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aPipelineDrawsTheEnginesBuffersAndImageInsideItsPass(boolean dynamic) {
    withEngine(
        dynamic,
        (engine, adopted) -> {
          RawDevice.Mapped mesh =
              engine.raw.buffer(
                  256, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT);
          for (int i = 0; i < 4; i++) {
            EngineTest_CornerGlue.write(
                new Corner(new Vector2f(LEFT_HALF[2 * i], LEFT_HALF[2 * i + 1])),
                mesh.bytes(),
                64 + i * EngineTest_CornerGlue.SIZE);
          }
          mesh.bytes().asShortBuffer().put(8, new short[] {0, 1, 2, 0, 2, 3});
          Engine bridge = adopted.engine();
          Buffer<Corner> corners =
              bridge.buffer(EngineTest_CornerGlue.LAYOUT, mesh.buffer(), 64, 4);
          IndexBuffer indices = bridge.indices(mesh.buffer(), 16, 6, 16);
          Texture yellow =
              bridge.texture(
                  TextureSpec.of(SIDE, SIDE, Format.RGBA8_UNORM),
                  engine.filledImage(1, 1, 0),
                  VK_IMAGE_USAGE_SAMPLED_BIT,
                  VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
          TargetFormat format = dynamic ? RGBA : RGBA.in(engine.renderPass, 0);
          Sprite sprite = EngineTest_SpriteGlue.builder(adopted).target(format).build();
          // More frames than may wait for their end.
          for (int frame = 0; frame < 300; frame++) {
            Tint tint = new Tint(new Vector4f(frame % 2, 1 - frame % 2, 1, 1));
            Picture picture =
                engine.frame(
                    () ->
                        inside(
                            engine,
                            adopted,
                            format,
                            pass -> sprite.draw(pass, corners, indices, yellow, tint)));
            bridge.finished(engine.commands);
            picture.expect(1, 4, frame % 2 == 0 ? Picture.GREEN : Picture.RED);
            picture.expect(6, 4, 0);
          }
        });
  }

  @Test
  void whatIsUploadedOrClosedMeanwhileIsThereForTheEnginesPass() {
    withEngine(
        false,
        (engine, adopted) -> {
          TargetFormat format = RGBA.in(engine.renderPass, 0);
          Picture picture =
              engine.frame(
                  () ->
                      inside(
                          engine,
                          adopted,
                          format,
                          pass -> {
                            try (Sprite sprite =
                                    EngineTest_SpriteGlue.builder(adopted).target(format).build();
                                Texture blue =
                                    adopted.texture(
                                        TextureSpec.of(1, 1, Format.RGBA8_UNORM),
                                        ByteBuffer.wrap(new byte[] {0, 0, -1, -1}));
                                Buffer<Corner> corners =
                                    adopted.buffer(EngineTest_CornerGlue.LAYOUT, LEFT_HALF)) {
                              sprite.draw(
                                  pass,
                                  corners,
                                  adopted.indices(0, 1, 2, 0, 2, 3),
                                  blue,
                                  new Tint(new Vector4f(1)));
                              refused(
                                  IllegalStateException.class,
                                  "inside an engine's pass",
                                  corners::zero);
                            }
                          }));
          picture.expect(1, 4, Picture.BLUE);
        });
  }

  @Test
  void whatTheEngineDidNotEnableIsNamed() {
    withEngine(
        false,
        (engine, adopted) -> {
          refused(
              IllegalArgumentException.class,
              "timelineSemaphore",
              () -> Gpu.adopt(engine.raw.queue, 0));
          refused(
              UnsupportedException.class,
              "dynamicRendering",
              () -> EngineTest_SpriteGlue.builder(adopted).target(RGBA).build());
        });
  }

  @Test
  void anEngineThatNeverReportsItsFramesIsTold() {
    withEngine(
        false,
        (engine, adopted) -> {
          engine.frame(
              () ->
                  refused(
                      IllegalStateException.class,
                      "Engine.finished",
                      () ->
                          IntStream.range(0, 1000)
                              .forEach(i -> adopted.engine().record(engine.commands).close())));
        });
  }

  @Test
  void rawCommandsGoBetweenDrawsOfAPass() {
    try (RenderTarget target = gpu.renderTarget(SIDE, SIDE, Format.RGBA8_UNORM);
        Sprite sprite = EngineTest_SpriteGlue.builder(gpu).target(target).build();
        Texture white =
            gpu.texture(
                TextureSpec.of(1, 1, Format.RGBA8_UNORM),
                ByteBuffer.wrap(new byte[] {-1, -1, -1, -1}))) {
      try (Commands commands = gpu.commands();
          RenderPass pass = commands.render(target)) {
        Buffer<Corner> corners = commands.buffer(EngineTest_CornerGlue.LAYOUT, LEFT_HALF);
        sprite.draw(
            pass,
            corners,
            commands.indices(0, 1, 2, 0, 2, 3),
            white,
            new Tint(new Vector4f(1, 0, 0, 1)));
        pass.raw(
            buffer -> {
              try (MemoryStack stack = stackPush()) {
                VkRect2D.Buffer top =
                    VkRect2D.calloc(1, stack).extent(extent -> extent.set(SIDE, 2));
                vkCmdSetScissor(buffer, 0, top);
                vkCmdClearAttachments(
                    buffer,
                    VkClearAttachment.calloc(1, stack).aspectMask(VK_IMAGE_ASPECT_COLOR_BIT),
                    VkClearRect.calloc(1, stack).rect(top.get(0)).layerCount(1));
              }
            });
        sprite.draw(
            pass, corners, commands.indices(0, 2, 3), white, new Tint(new Vector4f(0, 1, 0, 1)));
      }
      Picture picture = Picture.of(target.color(0));
      picture.expect(7, 0, 0);
      picture.expect(3, 3, Picture.RED);
      picture.expect(0, 7, Picture.GREEN);
    }
  }

  @Test
  void moreExtensionsAndFeaturesCanBeEnabled() {
    GpuOptions options =
        options()
            .instanceExtensions("VK_KHR_get_surface_capabilities2")
            .deviceExtensions("VK_EXT_custom_border_color")
            .features(
                (info, stack) ->
                    info.pNext(
                        VkPhysicalDeviceCustomBorderColorFeaturesEXT.calloc(stack)
                            .sType$Default()
                            .customBorderColors(true)));
    try (Gpu extended = Gpu.create(options);
        MemoryStack stack = stackPush()) {
      assertThat(extended.handle().getCapabilitiesInstance().VK_KHR_get_surface_capabilities2)
          .isTrue();
      // Validation refuses this sampler unless both the extension and its feature are on.
      VkSamplerCreateInfo info =
          VkSamplerCreateInfo.calloc(stack)
              .sType$Default()
              .addressModeU(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_BORDER)
              .borderColor(EXTCustomBorderColor.VK_BORDER_COLOR_FLOAT_CUSTOM_EXT)
              .pNext(
                  VkSamplerCustomBorderColorCreateInfoEXT.calloc(stack)
                      .sType$Default()
                      .format(VK_FORMAT_R8G8B8A8_UNORM));
      long[] sampler = new long[1];
      assertThat(vkCreateSampler(extended.handle(), info, null, sampler)).isEqualTo(VK_SUCCESS);
      vkDestroySampler(extended.handle(), sampler[0], null);
    }
    refused(
        UnsupportedException.class,
        "it lacks VK_NONE_such",
        () -> Gpu.create(options().deviceExtensions("VK_NONE_such")));
  }

  @Test
  void packersAndDescriptionsLoadNeitherVulkanNorVmaNorGlfw(@TempDir Path folder) throws Exception {
    try (ChildProgram program =
        ChildProgram.start(
            folder, Map.of("JAVA_TOOL_OPTIONS", "-Xlog:class+load"), PackersOnly.class)) {
      String loaded = program.finish();
      assertThat(loaded).contains("stride 8, format " + VK_FORMAT_R32G32_SFLOAT);
      assertThat(loaded)
          .doesNotContainMatch(
              "org.lwjgl.(glfw|util.vma|vulkan.VK )|dev.vkglue.runtime.(device|Gpu)");
    }
  }

  static final class PackersOnly {
    public static void main(String[] args) {
      try (MemoryStack stack = stackPush()) {
        EngineTest_CornerGlue.write(new Corner(new Vector2f()), stack.malloc(8), 0);
        System.out.println(
            "stride "
                + EngineTest_CornerGlue.bindingDescription(stack, 0).stride()
                + ", format "
                + EngineTest_CornerGlue.attributeDescriptions(stack, 0).format());
      }
    }

    private PackersOnly() {}
  }

  private static void inside(
      RawEngine engine, Gpu adopted, TargetFormat format, Consumer<RenderPass> draw) {
    try (Commands commands = adopted.engine().record(engine.commands);
        RenderPass pass = commands.inside(format, SIDE, SIDE)) {
      draw.accept(pass);
    }
  }

  private static void withEngine(boolean dynamic, BiConsumer<RawEngine, Gpu> test) {
    RawDevice raw = new RawDevice(dynamic);
    String[] features =
        Stream.of("synchronization2", "timelineSemaphore", "dynamicRendering")
            .limit(dynamic ? 3 : 2)
            .toArray(String[]::new);
    try (raw;
        Gpu adopted = Gpu.adopt(raw.queue, 0, features)) {
      test.accept(new RawEngine(raw, dynamic), adopted);
    }
    assertThat(raw.messages).isEmpty();
  }
}
