package dev.vkglue.tests.speed;

import static com.google.common.truth.Truth.assertThat;

import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.tests.GpuTest;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Uploads in a row become one copy command, and those that adjoin one region. */
class JoinedUploadsTest extends GpuTest {
  @Test
  void overlappingWritesInARowLandInOrder() {
    int[] expected = new int[512];
    Random random = new Random(1);
    try (Buffer<Integer> buffer = gpu.buffer(Layouts.INT, expected.length)) {
      for (int write = 1, end = 0; write <= 2000; write++) {
        boolean adjoins = random.nextBoolean() && end < expected.length - 8;
        int first = adjoins ? end : random.nextInt(expected.length - 8);
        int count = random.nextBoolean() ? 4 : random.nextInt(9);
        end = first + count;
        Arrays.fill(expected, first, end, write);
        buffer.write(first, Collections.nCopies(count, write));
      }
      assertThat(buffer.read()).isEqualTo(Arrays.stream(expected).boxed().toList());
    }
  }

  @Test
  void stagedBuffersOfOddSizesLeaveTheirNeighboursAlone() {
    // Without robust access, every device carves small buffers from one block.
    try (Gpu staging = Gpu.create(options().withoutDirectWrites().withoutRobustAccess())) {
      Map<Buffer<Integer>, List<Integer>> open = new LinkedHashMap<>();
      Random random = new Random(2);
      for (int i = 0; i < 300; i++) {
        List<Integer> values = Collections.nCopies(random.nextInt(200), i);
        Buffer<Integer> buffer = staging.buffer(Layouts.INT, values);
        if (random.nextInt(3) == 0) {
          buffer.close();
        } else {
          open.put(buffer, values);
        }
      }
      open.forEach((buffer, values) -> assertThat(buffer.read()).isEqualTo(values));
    }
  }
}
