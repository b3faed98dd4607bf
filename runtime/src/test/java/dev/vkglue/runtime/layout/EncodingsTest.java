package dev.vkglue.runtime.layout;

import static com.google.common.truth.Truth.assertThat;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The oracles are the specification's formulas, in exact arithmetic. */
class EncodingsTest {
  private static final int INFINITY = 0x7C00;

  @Test
  void everyFiniteHalfConvertsExactlyBothWays() {
    for (int bits = 0; bits < INFINITY; bits++) {
      assertThat(Encodings.fromHalf((short) bits)).isEqualTo(half(bits));
      assertThat(Encodings.fromHalf((short) (bits | 0x8000))).isEqualTo(-half(bits));
      assertThat(Encodings.half(half(bits))).isEqualTo((short) bits);
      assertThat(Encodings.half(-half(bits))).isEqualTo((short) (bits | 0x8000));
    }
  }

  @Test
  void aFloatBetweenTwoHalvesGoesToTheNearerAndATieToTheEvenOne() {
    for (int below = 0; below < INFINITY; below++) {
      float middle = (half(below) + half(below + 1)) / 2;
      assertThat(Encodings.half(Math.nextDown(middle))).isEqualTo((short) below);
      assertThat(Encodings.half(middle)).isEqualTo((short) (below + below % 2));
      assertThat(Encodings.half(Math.nextUp(middle))).isEqualTo((short) (below + 1));
    }
  }

  @Test
  void halvesKeepInfinityAndNan() {
    assertThat(Encodings.half(65520)).isEqualTo((short) INFINITY);
    assertThat(Encodings.fromHalf(Encodings.half(-Float.MAX_VALUE))).isNegativeInfinity();
    assertThat(Encodings.half(Float.NaN) & 0x7FFF).isGreaterThan(INFINITY);
    assertThat(Encodings.fromHalf((short) (INFINITY + 1))).isNaN();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 8, 10, 16})
  void normalizedFormsClampAndRoundToTheNearestStep(int bits) {
    int mask = (1 << bits) - 1;
    Random random = new Random(bits);
    for (int i = 0; i < 20_000; i++) {
      float value = random.nextFloat(-1.5f, 1.5f);
      assertThat(Encodings.unorm(value, bits)).isEqualTo(nearest(value, 0, mask));
      assertThat(Encodings.snorm(value, bits)).isEqualTo(nearest(value, -1, mask / 2) & mask);
    }
    assertThat(Encodings.unorm(Float.NaN, bits)).isEqualTo(0);
    assertThat(Encodings.snorm(Float.NaN, bits)).isEqualTo(0);
    assertThat(Encodings.unorm(Float.POSITIVE_INFINITY, bits)).isEqualTo(mask);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 8, 10, 16})
  void everyStepIsReadAsItsFractionWhateverBitsLieAboveIt(int bits) {
    int mask = (1 << bits) - 1;
    for (int step = 0; step <= mask; step++) {
      int signed = step > mask / 2 ? step - mask - 1 : step;
      assertThat(Encodings.fromUnorm(step | ~mask, bits)).isEqualTo((float) ((double) step / mask));
      assertThat(Encodings.fromSnorm(step | ~mask, bits))
          .isEqualTo((float) Math.max(-1, (double) signed / (mask >> 1)));
    }
  }

  private static float half(int bits) {
    int exponent = bits / 1024;
    double fraction = bits % 1024 / 1024.0;
    return (float)
        (exponent == 0 ? Math.scalb(fraction, -14) : Math.scalb(1 + fraction, exponent - 15));
  }

  private static int nearest(float value, int lowest, int steps) {
    return new BigDecimal(value)
        .max(BigDecimal.valueOf(lowest))
        .min(BigDecimal.ONE)
        .multiply(BigDecimal.valueOf(steps))
        .setScale(0, RoundingMode.HALF_EVEN)
        .intValueExact();
  }
}
