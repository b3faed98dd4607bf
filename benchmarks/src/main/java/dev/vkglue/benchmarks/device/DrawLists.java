package dev.vkglue.benchmarks.device;

import dev.vkglue.runtime.command.DrawIndexedCommand;
import dev.vkglue.runtime.command.DrawList;
import org.openjdk.jmh.annotations.Benchmark;

/** Records the scene as one indirect draw, whose records and commands are written anew. */
@SuppressWarnings("NullAway.Init")
public class DrawLists extends SceneBenchmark {
  private final DrawList<Scene.Placement, DrawIndexedCommand> list =
      DrawList.indexed(Scene_PlacementGlue.LAYOUT);
  private Scene.Listed listed;
  private RawDraws indirect;
  private RawDraws direct;

  @Override
  void prepare() {
    scene = new Scene(gpu);
    listed = Scene_ListedGlue.builder(gpu).target(scene.target).build();
    indirect = new RawDraws(gpu, raw, scene, RawDraws.Input.LISTED);
    direct = new RawDraws(gpu, raw, scene, RawDraws.Input.PUSH);
  }

  @Benchmark
  public void vkglue() {
    list.clear(commands, Scene.OBJECTS);
    fillAndDraw();
  }

  @Benchmark
  public void vkglueThroughHostMemory() {
    list.clear();
    fillAndDraw();
  }

  @Benchmark
  public void indirectByHand() {
    indirect.indirect();
    recorded();
  }

  /** A draw for each object, with push constants. */
  @Benchmark
  public void bindOnChange() {
    direct.oneByOne(false);
    recorded();
  }

  private void fillAndDraw() {
    for (int i = 0; i < Scene.OBJECTS; i++) {
      list.add(Scene.rangeOf(i), scene.objects[i]);
    }
    listed.draw(pass, scene.corners, scene.indices, list.values(commands), list.draws(commands));
    recorded();
  }

  @Override
  void verify() {
    scene.verify(object -> 0);
  }
}
