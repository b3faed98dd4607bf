package dev.vkglue.tests.faults;

import static com.google.common.truth.Truth.assertThat;

import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.runtime.window.Window;
import dev.vkglue.tests.ChildProgram;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.system.Configuration;

/** Programs on a machine that lacks something, and programs that end with their Gpu open. */
class StartAndExitTest {
  @TempDir Path folder;

  public static void main(String[] args) {
    if (args[0].equals("no-loader")) {
      Configuration.VULKAN_LIBRARY_NAME.set(Path.of("absent-loader").toAbsolutePath().toString());
    }
    Gpu gpu = Gpu.create();
    RenderTarget target = gpu.renderTarget(512, 512, Format.RGBA8_UNORM);
    gpu.buffer(Layouts.INT, 4).close();
    gpu.buffer(Layouts.INT, 4);
    try (Commands commands = gpu.commands()) {
      commands.render(target).close();
    }
    if (args[0].equals("close")) {
      gpu.close();
    } else if (args[0].equals("exit-in-a-write")) {
      gpu.buffer(Layouts.of("Last", 4, (v, at) -> System.exit(7), at -> 0), 1).write(0, 1);
    } else if (args[0].equals("window")) {
      Window.open(gpu, "Unseen", 64, 64);
    } else {
      gpu.commands().render(target);
      if (args[0].equals("exit")) {
        System.exit(7);
      }
      throw new IllegalStateException("Escapes");
    }
  }

  @Test
  void withNoLoaderItSaysWhatToInstall() throws Exception {
    assertThat(run("no-loader", Map.of(), 1))
        .containsMatch("UnsupportedException: The Vulkan loader was not found.*libvulkan1");
  }

  @Test
  void withNoDriverItNamesTheVariableThatHidThem() throws Exception {
    String absent = folder.resolve("absent.json").toString();
    assertThat(run("close", Map.of("VK_DRIVER_FILES", absent), 1))
        .contains(
            "UnsupportedException: No Vulkan driver was found. VK_DRIVER_FILES is set to \""
                + absent);
  }

  @Test
  void aDeviceThatIsNotThereListsThoseThatAre() throws Exception {
    assertThat(run("close", Map.of("VKGLUE_DEVICE", "abacus"), 1))
        .contains("its name does not contain \"abacus\"");
  }

  @Test
  void withNoDisplayItSaysWhereToRun() throws Exception {
    assertThat(run("window", Map.of(), 1)).containsMatch("NoDisplayException: .*xvfb-run");
  }

  @Test
  void anExitInTheMiddleOfAPassKeepsItsStatus() throws Exception {
    run("exit", Map.of(), 7);
  }

  @Test
  @Tag("host-tools") // The device stays open then, which NVIDIA's driver does not survive.
  void anExitFromCodeThatVkglueCalledDoesNotHang() throws Exception {
    run("exit-in-a-write", Map.of(), 7);
  }

  @Test
  void anExceptionThatEscapesInTheMiddleOfAPassIsNoCrash() throws Exception {
    assertThat(run("throw", Map.of(), 1)).contains("IllegalStateException: Escapes");
  }

  @Test
  void closingFreesWhatIsOpenAndSaysWhereItWasMade() throws Exception {
    String output = run("close", Map.of(), 0);
    assertThat(output).contains("2 resources that were still open");
    for (String kind : List.of("texture", "buffer")) {
      assertThat(output)
          .containsMatch("A " + kind + ", made at .*main\\(StartAndExitTest.java:\\d+\\)");
    }
  }

  private String run(String ending, Map<String, String> environment, int status) throws Exception {
    try (ChildProgram program =
        ChildProgram.start(folder, environment, StartAndExitTest.class, ending)) {
      String output = program.finish(status);
      assertThat(output).doesNotContainMatch("Validation|VUID|SIGSEGV|vkglue exit");
      return output;
    }
  }
}
