package dev.vkglue.benchmarks.device;

import dev.vkglue.runtime.resource.Texture;
import java.util.Locale;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Records the scene with one call for each object. */
@SuppressWarnings("NullAway.Init")
public class Draws extends SceneBenchmark {
  /** What changes between draws; where they are unsorted, the mesh and the material always do. */
  @Param({"push", "uniform", "materials", "unsorted", "pipelines"})
  public String input;

  private RawDraws.Input kind;
  private RawDraws byHand;
  private Scene.Pushed pushed;
  private Scene.Pushed twin;
  private Scene.Bound bound;
  private Scene.Textured textured;

  @Override
  void prepare() {
    kind = RawDraws.Input.valueOf(input.toUpperCase(Locale.ROOT));
    scene = new Scene(gpu);
    byHand = new RawDraws(gpu, raw, scene, kind);
    pushed = Scene_PushedGlue.builder(gpu).target(scene.target).build();
    twin = Scene_PushedGlue.builder(gpu).target(scene.target).build();
    bound = Scene_BoundGlue.builder(gpu).target(scene.target).build();
    textured = Scene_TexturedGlue.builder(gpu).target(scene.target).build();
  }

  @Benchmark
  public void vkglue() {
    switch (kind) {
      case UNIFORM -> withUniforms();
      case MATERIALS -> withMaterials();
      case UNSORTED -> unsorted();
      case PIPELINES -> inTurns();
      default -> scene.drawPushed(pushed, pass);
    }
    recorded();
  }

  @Benchmark
  public void bindOnChange() {
    byHand.oneByOne(false);
    recorded();
  }

  @Benchmark
  public void bindEverything() {
    byHand.oneByOne(true);
    recorded();
  }

  private void withUniforms() {
    for (int i = 0; i < Scene.OBJECTS; i++) {
      bound.draw(pass, scene.corners, scene.indices, scene.blocks[i], Scene.rangeOf(i));
    }
  }

  private void withMaterials() {
    for (int i = 0; i < Scene.OBJECTS; i++) {
      Texture material = scene.materials[Scene.materialOf(i)];
      textured.draw(
          pass, scene.corners, scene.indices, material, scene.objects[i], Scene.rangeOf(i));
    }
  }

  private void inTurns() {
    for (int i = 0; i < Scene.OBJECTS; i++) {
      ((i & 1) == 0 ? pushed : twin)
          .draw(pass, scene.corners, scene.indices, scene.objects[i], Scene.rangeOf(i));
    }
  }

  private void unsorted() {
    for (int i = 0; i < Scene.OBJECTS; i++) {
      int own = Scene.unsortedMaterialOf(i);
      textured.draw(
          pass,
          scene.ownCorners.get(own),
          scene.ownIndices.get(own),
          scene.materials[own],
          scene.objects[i],
          Scene.rangeOf(i));
    }
  }

  @Override
  void verify() {
    scene.verify(
        switch (kind) {
          case MATERIALS -> Scene::materialOf;
          case UNSORTED -> Scene::unsortedMaterialOf;
          default -> object -> 0;
        });
  }
}
