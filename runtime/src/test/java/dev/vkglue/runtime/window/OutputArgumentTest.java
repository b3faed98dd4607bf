package dev.vkglue.runtime.window;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class OutputArgumentTest {
  @Test
  void anotherOptionIsNoNameForTheFile() {
    assertThat(
            assertThrows(
                IllegalArgumentException.class,
                () -> ViewerArguments.parse("Title", "--output", "--headless")))
        .hasMessageThat()
        .contains("\"--output --headless\" is not understood");
    assertThat(ViewerArguments.parse("Title", "--output", "./--a.png").output().toString())
        .endsWith("--a.png");
  }
}
