package dev.vkglue.tests.faults;

import static com.google.common.truth.Truth.assertThat;

import dev.vkglue.tests.ChildProgram;
import dev.vkglue.tests.Needs;
import dev.vkglue.tests.Picture;
import dev.vkglue.tests.VirtualDisplay;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each fallible call fails in turn. By default that is the first call from each place in the
 * runtime, in each example; with {@code -Dvkglue.faults.every=true} it is every call of every
 * example.
 */
class DriverFaultTest {
  private static final boolean EVERY = Boolean.getBoolean("vkglue.faults.every");
  private static final String EXAMPLES =
      "triangle model particles overlay instancing shadows deferred skinning culling tessellation";

  @TempDir Path folder;

  @Test
  void anExampleEndsInATypedExceptionOrTheRightPictureAndLeavesNothing() throws Exception {
    // The full form would outlast the patience for one program.
    for (String programs : EVERY ? List.of(EXAMPLES.split(" ")) : List.of(EXAMPLES)) {
      assertThat(sweep(Map.of(), EVERY, programs)).containsMatch("DeviceLost=.*OutOfMemory=");
    }
  }

  @Test
  @Needs({"shaderSampledImageArrayDynamicIndexing", "maxPerStageDescriptorSampledImages"})
  void soDoesTheExampleThatNeedsAStrongDevice() throws Exception {
    Picture.ofExample(dev.vkglue.example.rootsignature.Main::main, 1);
    assertThat(sweep(Map.of(), EVERY, "rootsignature")).containsMatch("DeviceLost=.*OutOfMemory=");
  }

  @Test
  void afterOutOfMemoryTheGpuGoesOnAndHasLostNoUpload() throws Exception {
    assertThat(sweep(Map.of(), true, "persistent-transfers")).contains("recovered=");
  }

  @Test
  @Tag("host-tools")
  void aWindowEndsInATypedExceptionOrGoesOnDrawing() throws Exception {
    try (VirtualDisplay display = new VirtualDisplay(folder, 1280, 720)) {
      assertThat(sweep(display.environment(), EVERY, "window persistent-window"))
          .containsMatch("DeviceLost=.*OutOfMemory=.*SurfaceLost=.*recovered=");
    }
  }

  private String sweep(Map<String, String> environment, boolean every, String programs)
      throws Exception {
    String[] args = ((every ? "every " : "sites ") + programs).split(" ");
    try (ChildProgram sweep = ChildProgram.start(folder, environment, FaultSweep.class, args)) {
      String output = sweep.finish();
      assertThat(output.lines().filter(line -> line.startsWith(FaultSweep.BAD)).toList()).isEmpty();
      String counts =
          output.lines().filter(line -> line.startsWith("Runs: ")).findFirst().orElseThrow();
      System.out.println(programs + ". " + counts);
      return counts;
    }
  }
}
