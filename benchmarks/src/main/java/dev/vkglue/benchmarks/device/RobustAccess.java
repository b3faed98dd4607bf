package dev.vkglue.benchmarks.device;

import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.device.GpuOptions;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.resource.Buffer;
import java.util.Collections;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Runs a shader that does little but load and store, with robust access and without. */
@SuppressWarnings("NullAway.Init")
public class RobustAccess extends DeviceBenchmark {
  private static final int WORDS = 1 << 21;
  private static final int DISPATCHES = 16;

  @Param({"true", "false"})
  public boolean robust;

  private Buffer<Integer> sums;
  private Dispatches.Add add;
  private int rounds;

  @Override
  GpuOptions options() {
    return robust ? new GpuOptions() : new GpuOptions().withoutRobustAccess();
  }

  @Override
  void prepare() {
    sums = gpu.buffer(Layouts.INT, WORDS);
    add = Dispatches_AddGlue.builder(gpu).build();
  }

  @Benchmark
  public void vkglue() {
    try (Commands commands = gpu.commands()) {
      for (int i = 0; i < DISPATCHES; i++) {
        add.run(commands, Threads.exactly(WORDS), sums, new Dispatches.Step(1));
      }
    }
    gpu.awaitIdle();
    rounds++;
  }

  @Override
  void verify() {
    requireEqual(Collections.nCopies(WORDS, rounds * DISPATCHES), sums.read());
  }
}
