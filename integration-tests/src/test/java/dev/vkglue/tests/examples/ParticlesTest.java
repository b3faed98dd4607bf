package dev.vkglue.tests.examples;

import static com.google.common.truth.Truth.assertThat;

import dev.vkglue.example.particles.Main;
import dev.vkglue.tests.Picture;
import java.io.IOException;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ParticlesTest {
  @Test
  void aWarmCoreTurnsInsideBlueArms() throws IOException {
    Picture first = Picture.ofExample(Main::main, 1);
    assertThat(mean(first, 0, 0, Photo::green)).isLessThan(2.0);
    assertThat(mean(first, 635, 335, Photo::red)).isGreaterThan(200.0);
    assertThat(mean(first, 635, 335, Photo::red)).isGreaterThan(mean(first, 635, 335, Photo::blue));
    assertThat(first.count(pixel -> Photo.blue(pixel) > Photo.red(pixel) + 20))
        .isGreaterThan(150_000);

    Picture later = Picture.ofExample(Main::main, 3);
    Picture moved =
        new Picture(first.width(), first.height(), (x, y) -> first.at(x, y) ^ later.at(x, y));
    assertThat(moved.count(difference -> difference != 0)).isGreaterThan(150_000);
  }

  /** The mean of a channel over a square of ten pixels a side. */
  private static double mean(Picture picture, int x, int y, IntUnaryOperator channel) {
    return IntStream.range(0, 100)
        .map(i -> picture.at(x + i % 10, y + i / 10))
        .map(channel)
        .average()
        .orElseThrow();
  }
}
