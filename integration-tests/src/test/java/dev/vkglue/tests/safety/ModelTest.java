package dev.vkglue.tests.safety;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.vkglue.runtime.Gpu;
import dev.vkglue.tests.GpuTest;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The properties {@code vkglue.calls} and {@code vkglue.seed} choose a longer or another run. */
class ModelTest extends GpuTest {
  private static final int CALLS = Integer.getInteger("vkglue.calls", 10_000);
  private static final long SEED = Long.getLong("vkglue.seed", 1);

  @Test
  void readsMatchTheModelAfterAnySequenceOfCalls() {
    run(gpu, SEED, CALLS);
  }

  @Test
  void theyAlsoMatchWhereEveryUploadIsStaged() {
    try (Gpu staged = Gpu.create(options().withoutDirectWrites())) {
      run(staged, SEED + 1, Math.max(3_000, CALLS / 10));
    }
  }

  private void run(Gpu on, long seed, int count) {
    Kit kit = new Kit(on);
    List<String> before = on.openResources();
    RandomCalls calls = new RandomCalls(kit, seed);
    for (int call = 0; call < count; call++) {
      try {
        calls.next();
        assertThat(takeMessages()).isEmpty();
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError("At call " + call + " of seed " + seed, e);
      }
    }
    calls.finish();
    assertThat(on.openResources()).isEqualTo(before);
    calls.counts.forEach(
        (name, counts) -> {
          assertWithMessage("legal calls of %s", name).that(counts[0]).isGreaterThan(count / 1000);
        });
  }
}
