package dev.vkglue.tests.window;

import static com.google.common.truth.Truth.assertThat;

import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.window.Input;
import dev.vkglue.runtime.window.Key;
import dev.vkglue.runtime.window.Viewer;
import dev.vkglue.tests.GpuTest;
import dev.vkglue.tests.Picture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("any-driver")
class ViewerInputTest extends GpuTest {
  @Test
  void withoutAWindowNothingIsPressedAndStopEndsTheRun(@TempDir Path folder) throws IOException {
    List<Long> frames = new ArrayList<>();
    Path shot = folder.resolve("shot.png");
    try (Viewer viewer =
        Viewer.open(
            gpu,
            "Idle",
            8,
            8,
            "--frames",
            "9",
            "--output",
            folder.resolve("last.png").toString())) {
      viewer.fullScreen(true);
      viewer.run(
          frame -> {
            Input input = frame.input();
            assertThat(
                    Arrays.stream(Key.values())
                        .filter(key -> input.held(key) || input.pressed(key))
                        .toList())
                .isEmpty();
            assertThat(input.text()).isEmpty();
            frames.add(frame.number());
            if (frame.number() == 1) {
              frame.render(Clear.color(0, 0, 1, 1)).close();
              frame.screenshot(shot);
              viewer.stop();
            }
          });
      assertThat(viewer.isFullScreen()).isFalse();
      assertThat(viewer.contentScale()).isEqualTo(1f);
    }
    assertThat(frames).containsExactly(0L, 1L);
    Picture.of(shot).expect(4, 4, Picture.BLUE);
  }
}
