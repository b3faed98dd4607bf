package dev.vkglue.tests.renderer;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.vkglue.tests.Picture.BLACK;
import static dev.vkglue.tests.Picture.BLUE;
import static dev.vkglue.tests.Picture.GREEN;
import static dev.vkglue.tests.Picture.RED;
import static dev.vkglue.tests.Picture.WHITE;

import dev.vkglue.annotations.DescriptorSet;
import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.Length;
import dev.vkglue.annotations.PushConstants;
import dev.vkglue.annotations.Uniform;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Draw;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.pipeline.Cull;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.resource.TextureTable;
import dev.vkglue.tests.DriverCalls;
import dev.vkglue.tests.Needs;
import dev.vkglue.tests.Picture;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

@PushConstants
record Entry(int index) {}

@GraphicsPipeline(
    shaders = {"cover.vert", "entry.frag"},
    defines = "LENGTH=128")
interface SmallTable {
  void draw(RenderPass pass, @Length(128) TextureTable table, Entry entry, Draw draw);
}

@GraphicsPipeline(
    shaders = {"cover.vert", "entry.frag"},
    defines = "LENGTH=4096")
interface LargeTable {
  void draw(RenderPass pass, @Length(4096) TextureTable table, Entry entry, Draw draw);
}

@GraphicsPipeline(shaders = {"cover.vert", "entries.frag"})
interface EntryForEachBand {
  void draw(RenderPass pass, @Length(4) TextureTable table, Draw draw);
}

@Uniform
record Light(Vector4f light) {}

@DescriptorSet
record Scene(Light light, Texture ground) {}

@DescriptorSet
record Material(Texture decal) {}

@GraphicsPipeline(shaders = {"cover.vert", "lit.frag"})
interface Lit extends Pipeline {
  void draw(RenderPass pass, Scene scene, Draw draw);
}

@GraphicsPipeline(
    shaders = {"cover.vert", "lit.frag"},
    defines = "DECAL")
interface Decaled {
  void draw(RenderPass pass, Scene scene, Material material, Draw draw);
}

@GraphicsPipeline(
    shaders = {"cover.vert", "lit.frag"},
    defines = "PUSHED")
interface Tinted {
  void draw(RenderPass pass, Scene scene, Entry entry, Draw draw);
}

class DescriptorTest extends PaintTest {
  private static final String BIND = "vkCmdBindDescriptorSets";

  private interface TableDraw {
    void draw(RenderPass pass, TextureTable table, Entry entry, Draw draw);
  }

  @Test
  @Needs({"shaderSampledImageArrayDynamicIndexing", "maxPerStageDescriptorSamplers"})
  void eachDrawSeesATableOf128AsItWasThen() {
    changeEntriesBetweenDraws(128, SmallTableGlue.builder(gpu).target(target()).build()::draw);
  }

  @Test
  @Needs({"shaderSampledImageArrayDynamicIndexing", "maxPerStageDescriptorSamplers"})
  void eachDrawSeesATableOfThousandsAsItWasThen() {
    changeEntriesBetweenDraws(4096, LargeTableGlue.builder(gpu).target(target()).build()::draw);
  }

  @Test
  @Needs({"shaderSampledImageArrayDynamicIndexing", "maxPerStageDescriptorSamplers"})
  void entriesChangeAndCloseWhileFramesAreInFlight() {
    RenderTarget target = gpu.renderTarget(200, 1, COLOR);
    SmallTable pipeline = SmallTableGlue.builder(gpu).target(target).build();
    TextureTable table = gpu.textureTable(128, solid(BLACK));
    int sets =
        DriverCalls.count(
            gpu,
            "vkAllocateDescriptorSets",
            () -> {
              for (int frame = 0; frame < 200; frame++) {
                int x = frame;
                try (Texture texture = solid(Picture.rgb(x, 0, 255))) {
                  table.set(x % 128, texture);
                  pass(
                      target,
                      Clear.NOTHING,
                      pass ->
                          pipeline.draw(
                              pass.scissor(x, 0, 1, 1), table, new Entry(x % 128), COVER));
                }
              }
            });
    expectNumbered(target);
    assertThat(sets).isLessThan(50);
    expectBands(render(target, pass -> pipeline.draw(pass, table, new Entry(5), COVER)), BLACK);
    refused(
        "@Length is 128",
        () ->
            render(target, pass -> pipeline.draw(pass, gpu.textureTable(5), new Entry(0), COVER)));
  }

  @Test
  @Needs({"shaderSampledImageArrayDynamicIndexing", "maxPerStageDescriptorSamplers"})
  void anIndexPastATableTakesItsLastEntry() {
    RenderTarget target = target();
    SmallTable pipeline = SmallTableGlue.builder(gpu).target(target).build();
    TextureTable table = gpu.textureTable(128).set(126, solid(RED)).set(127, solid(GREEN));
    int[] indices = {126, 128, 1_000_000, -1};
    Picture picture =
        render(
            target,
            pass -> {
              for (int i = 0; i < indices.length; i++) {
                pipeline.draw(pass.scissor(4 * i, 0, 4, SIDE), table, new Entry(indices[i]), COVER);
              }
            });
    expectBands(picture, RED, GREEN, GREEN, GREEN);
  }

  @Test
  @Needs({
    "runtimeDescriptorArray",
    "shaderSampledImageArrayDynamicIndexing",
    "shaderSampledImageArrayNonUniformIndexing"
  })
  void soDoesOneThatDiffersBetweenPixels() {
    RenderTarget target = target();
    EntryForEachBand pipeline = EntryForEachBandGlue.builder(gpu).target(target).build();
    TextureTable table =
        gpu.textureTable(4).set(0, solid(RED)).set(2, solid(BLUE)).set(3, solid(GREEN));
    expectBands(render(target, pass -> pipeline.draw(pass, table, COVER)), RED, BLUE, GREEN, GREEN);
  }

  @Test
  @Needs({"shaderSampledImageArrayDynamicIndexing", "maxPerStageDescriptorSamplers"})
  void anotherThreadMayCloseEntriesDuringDraws() {
    RenderTarget target = target();
    SmallTable pipeline = SmallTableGlue.builder(gpu).target(target).build();
    TextureTable table = gpu.textureTable(128).set(0, solid(RED));
    CompletableFuture<Void> closing =
        CompletableFuture.runAsync(
            () -> {
              for (int i = 0; i < 1000; i++) {
                try (Texture passing = solid(GREEN)) {
                  table.set(1, passing);
                }
              }
            });
    do {
      expectBands(render(target, pass -> pipeline.draw(pass, table, new Entry(0), COVER)), RED);
    } while (!closing.isDone());
    closing.join();
  }

  @Test
  void thousandsOfTexturesPassThroughAFewHundredSets() {
    RenderTarget target = gpu.renderTarget(50, 1, COLOR);
    Show show = ShowGlue.builder(gpu).target(target).build();
    int sets =
        DriverCalls.count(
            gpu,
            "vkAllocateDescriptorSets",
            () -> {
              for (int frame = 0; frame < 50; frame++) {
                pass(
                    target,
                    Clear.BLACK,
                    pass -> {
                      for (int x = 0; x < 50; x++) {
                        try (Texture texture = solid(Picture.rgb(x, 0, 255))) {
                          show.draw(pass.scissor(x, 0, 1, 1), texture, COVER);
                        }
                      }
                    });
                expectNumbered(target);
              }
            });
    assertThat(sets).isLessThan(600);
  }

  @Test
  void pipelinesShareASetAndEachDrawKeepsItsOwnUniform() {
    RenderTarget target = target();
    Lit lit = LitGlue.builder(gpu).target(target).build();
    Decaled decaled = DecaledGlue.builder(gpu).target(target).build();
    Scene scene = new Scene(new Light(channels(RED)), solid(WHITE));
    Material material = new Material(solid(BLUE));
    Picture picture =
        render(
            target,
            pass -> {
              decaled.draw(pass, scene, material, COVER);
              lit.draw(pass.scissor(4, 0, SIDE, SIDE), scene, COVER);
              scene.light().light().set(channels(GREEN));
              lit.draw(pass.scissor(8, 0, SIDE, SIDE), scene, COVER);
              decaled.draw(pass.scissor(12, 0, SIDE, SIDE), scene, material, COVER);
            });
    expectBands(picture, 0xFFFF00FF, RED, GREEN, 0xFF00FFFF);
  }

  @Test
  void changingThePipelineDoesNotBindASharedSetAgain() {
    RenderTarget target = target();
    Lit lit = LitGlue.builder(gpu).target(target).build();
    Decaled decaled = DecaledGlue.builder(gpu).target(target).build();
    Scene scene = new Scene(new Light(channels(RED)), solid(WHITE));
    Material material = new Material(solid(BLUE));
    Picture picture =
        render(
            target,
            pass -> {
              decaled.draw(pass, scene, material, COVER);
              pass.scissor(8, 0, SIDE, SIDE);
              assertThat(DriverCalls.countAndDrop(gpu, BIND, () -> lit.draw(pass, scene, COVER)))
                  .isEqualTo(0);
              Scene other = new Scene(scene.light(), solid(WHITE));
              assertThat(DriverCalls.countAndDrop(gpu, BIND, () -> lit.draw(pass, other, COVER)))
                  .isEqualTo(1);
            });
    expectBands(picture, 0xFFFF00FF, RED);
  }

  @Test
  void aSharedSetServesPipelinesThatPushToOtherStages() {
    RenderTarget target = target();
    Lit lit = LitGlue.builder(gpu).target(target).build();
    Tinted tinted = TintedGlue.builder(gpu).target(target).build();
    Scene scene = new Scene(new Light(channels(RED)), solid(WHITE));
    Picture picture =
        render(
            target,
            pass -> {
              lit.draw(pass, scene, COVER);
              tinted.draw(pass, scene, new Entry(2), COVER);
              lit.draw(pass.scissor(8, 0, SIDE, SIDE), scene, COVER);
            });
    expectBands(picture, 0xFFFF00FF, RED);
  }

  @Test
  void equalLayoutsAreCreatedOnce() {
    try (Gpu fresh = Gpu.create(options())) {
      RenderTarget target = fresh.renderTarget(1, 1, COLOR);
      Lit first = LitGlue.builder(fresh).target(target).build();
      assertThat(LitGlue.builder(fresh).target(target).cull(Cull.BACK).build().layoutHandle())
          .isEqualTo(first.layoutHandle());
      int created =
          DriverCalls.count(
              fresh,
              "vkCreateDescriptorSetLayout",
              () -> {
                DecaledGlue.builder(fresh).target(target).build();
                TintedGlue.builder(fresh).target(target).build();
                ShowGlue.builder(fresh).target(target).build();
                ShowGlue.builder(fresh).target(target).cull(Cull.BACK).build();
              });
      assertWithMessage("layouts for Material, and for a loose texture of the fragment stage")
          .that(created)
          .isEqualTo(2);
    }
  }

  private void changeEntriesBetweenDraws(int length, TableDraw pipeline) {
    TextureTable table = gpu.textureTable(length);
    for (int i = 0; i < length; i++) {
      table.set(i, solid(BLUE));
    }
    Entry last = new Entry(length - 1);
    Texture green = solid(GREEN);
    Picture picture =
        render(
            target(),
            pass -> {
              pipeline.draw(pass, table.set(last.index(), solid(RED)), last, COVER);
              pipeline.draw(
                  pass.scissor(4, 0, SIDE, SIDE), table.set(last.index(), green), last, COVER);
              green.close();
              pipeline.draw(pass.scissor(8, 0, SIDE, SIDE), table, last, COVER);
              pipeline.draw(pass.scissor(12, 0, SIDE, SIDE), table, new Entry(length / 2), COVER);
            });
    expectBands(picture, RED, GREEN, WHITE, BLUE);
  }

  private static void expectNumbered(RenderTarget target) {
    expectBands(
        Picture.of(target.color(0)),
        IntStream.range(0, target.width()).map(x -> Picture.rgb(x, 0, 255)).toArray());
  }
}
