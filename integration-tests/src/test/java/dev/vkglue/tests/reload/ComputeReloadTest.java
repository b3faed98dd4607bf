package dev.vkglue.tests.reload;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.tests.Refusals.refused;

import dev.vkglue.annotations.ComputePipeline;
import dev.vkglue.annotations.Storage;
import dev.vkglue.reload.HotReload;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.tests.GpuTest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("host-tools")
@Tag("any-driver")
class ComputeReloadTest extends GpuTest {
  @Storage
  record Cell(int value) {}

  @ComputePipeline(shader = "number.comp")
  interface Numbering extends Pipeline {
    void run(Commands commands, Threads threads, Buffer<Cell> cells);
  }

  @Test
  void aNewGroupSizeReachesOldAndLaterPipelinesAndNoVersionLeaks(@TempDir Path folder)
      throws Exception {
    Shaders shaders = Shaders.copyTo(folder);
    HotReload.watch(gpu, folder, Shaders.SOURCES);
    refused(IllegalStateException.class, "already on", () -> HotReload.watch(gpu));
    try (Numbering first = ComputeReloadTest_NumberingGlue.builder(gpu).build()) {
      await(first, 0, 0, 0, 0);
      shaders.edit("number.comp", "x = 4", "x = 2");
      await(first, 0, 0, 1, 1);
      shaders.edit("number.comp", "x = 2", "x = 1");
      await(first, 0, 1, 2, 3);
      try (Numbering later = ComputeReloadTest_NumberingGlue.builder(gpu).build()) {
        await(later, 0, 1, 2, 3);
      }
    }
    assertThat(gpu.openResources()).isEmpty();
  }

  @Test
  void aRootThatIsNoFolderIsRefused(@TempDir Path folder) {
    refused(
        IllegalArgumentException.class,
        "shdaers is no folder",
        () -> HotReload.watch(gpu, folder.resolve("shdaers")));
  }

  private void await(Numbering numbering, Integer... groups) throws InterruptedException {
    List<Integer> expected = List.of(groups);
    long end = System.nanoTime() + Duration.ofSeconds(60).toNanos();
    while (!run(numbering).equals(expected) && System.nanoTime() < end) {
      Thread.sleep(10);
    }
    assertThat(run(numbering)).isEqualTo(expected);
  }

  private List<Integer> run(Numbering numbering) {
    try (Buffer<Cell> cells = gpu.buffer(ComputeReloadTest_CellGlue.LAYOUT, 4)) {
      try (Commands commands = gpu.commands()) {
        numbering.run(commands, Threads.of(4), cells);
      }
      return cells.read().stream().map(Cell::value).toList();
    }
  }
}
