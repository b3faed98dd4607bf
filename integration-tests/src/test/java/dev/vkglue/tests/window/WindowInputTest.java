package dev.vkglue.tests.window;

import static com.google.common.truth.Truth.assertThat;

import dev.vkglue.tests.ChildProgram;
import dev.vkglue.tests.Desktop;
import dev.vkglue.tests.Picture;
import dev.vkglue.tests.Transcript;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("host-tools")
@Tag("any-driver")
class WindowInputTest {
  @TempDir static Path folder;

  private static Desktop desktop;
  private static ChildProgram program;
  private static Transcript printed;
  private static String window;

  @BeforeAll
  static void openWindow() throws Exception {
    desktop = new Desktop(folder, 640, 480);
    program = ChildProgram.start(folder, desktop.display.environment(), InputEcho.class);
    printed = new Transcript(program);
    printed.await("scale 1.0\nsize 200 100");
    window = desktop.xdotool("search --sync --name ^Echo$");
    desktop.xdotool("windowactivate --sync " + window);
  }

  @AfterAll
  static void escapeEndsTheLoopAndValidationWasSilent() throws Exception {
    try (Desktop screen = desktop;
        ChildProgram running = program) {
      screen.xdotool("key Escape");
      assertThat(
              running
                  .finish()
                  .lines()
                  .filter(
                      line ->
                          !line.matches(
                              "(scale|size|pressed|released|clicked|typed|wheel|moved) .*|saved"))
                  .toList())
          .isEmpty();
    }
  }

  @Test
  void aTapIsPressedInOneFrameAndTypesItsCharacter() throws Exception {
    desktop.xdotool("key --delay 0 shift+q");
    printed.await("typed " + (int) 'Q');
    desktop.xdotool("key Left");
    printed.await("released LEFT false");
    assertThat(program.output().lines().filter("pressed Q"::equals).count()).isEqualTo(1);
  }

  @Test
  void theMouseHasAPositionButtonsMovementAndAWheel() throws Exception {
    desktop.xdotool("keydown w mousemove --window " + window + " 30 40 mousedown 1");
    printed.await("clicked LEFT at 30.0 40.0 W true");
    desktop.xdotool("keyup w mousemove_relative -- 15 -10");
    printed.await("moved 15.0 -10.0 true");
    desktop.xdotool("mouseup 1 click 3");
    printed.await("clicked RIGHT at 45.0 30.0 W false");
    desktop.xdotool("click 4");
    printed.await("wheel 1.0");
    desktop.xdotool("click 5");
    printed.await("wheel -1.0");
  }

  @Test
  void aCapturedMouseCannotLeaveTheWindowUntilItIsFreed() throws Exception {
    assertThat(reachesTheCornerAfter("F3")).isFalse();
    assertThat(reachesTheCornerAfter("F4")).isTrue();
  }

  @Test
  void fullScreenFillsTheDisplayAndReturnsToTheSizeThatTheUserChose() throws Exception {
    desktop.xdotool("windowsize " + window + " 300 150");
    printed.await("size 300 150");
    desktop.display.awaitPicture(screen -> red(screen) == 300 * 150);
    desktop.xdotool("key F11");
    desktop.display.awaitPicture(screen -> red(screen) == 640 * 480);
    desktop.xdotool("key F11");
    desktop.display.awaitPicture(screen -> red(screen) == 300 * 150);
  }

  @Test
  void theTitleChangesAndAScreenshotHoldsTheFrame() throws Exception {
    desktop.xdotool("key F2");
    printed.await("saved");
    Picture shot = Picture.of(folder.resolve("shot.png"));
    assertThat(desktop.xdotool("getwindowname " + window)).isEqualTo("Renamed");
    assertThat(desktop.xdotool("getwindowgeometry " + window))
        .contains(shot.width() + "x" + shot.height());
    assertThat(red(shot)).isEqualTo((long) shot.width() * shot.height());
  }

  private static boolean reachesTheCornerAfter(String key) throws Exception {
    // Once a later frame has seen the second key, the display has heard of the first one's effect.
    for (String each : List.of(key, "F5")) {
      desktop.xdotool("key " + each);
      printed.await("released " + each);
    }
    return desktop.xdotool("mousemove 639 479 getmouselocation").startsWith("x:639 y:479 ");
  }

  private static long red(Picture picture) {
    return picture.count(pixel -> pixel == Picture.RED);
  }
}
