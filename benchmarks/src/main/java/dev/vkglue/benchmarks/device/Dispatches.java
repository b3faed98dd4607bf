package dev.vkglue.benchmarks.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_SHADER_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_SHADER_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;
import static org.lwjgl.vulkan.VK10.vkCmdPushConstants;

import dev.vkglue.annotations.ComputePipeline;
import dev.vkglue.annotations.PushConstants;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.resource.Buffer;
import java.nio.IntBuffer;
import java.util.Collections;
import org.lwjgl.system.MemoryStack;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Records small dispatches that each depend on the one before, submits them, and waits. */
@SuppressWarnings("NullAway.Init")
public class Dispatches extends DeviceBenchmark {
  private static final int WIDTH = 64;

  @PushConstants
  record Step(int amount) {}

  @ComputePipeline(shader = "add.comp")
  interface Add {
    void run(Commands commands, Threads threads, Buffer<Integer> sums, Step by);
  }

  @Param({"100", "1000"})
  public int dispatches;

  private Buffer<Integer> sums;
  private Add add;
  private long rawPipeline;
  private long rawLayout;
  private long set;
  private int rounds;

  @Override
  void prepare() {
    sums = gpu.buffer(Layouts.INT, WIDTH);
    add = Dispatches_AddGlue.builder(gpu).build();
    RawPipeline pipeline =
        new RawPipeline(
            raw,
            VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
            VK_SHADER_STAGE_COMPUTE_BIT,
            VK_SHADER_STAGE_COMPUTE_BIT,
            Integer.BYTES);
    rawLayout = pipeline.layout;
    rawPipeline = pipeline.compute(Dispatches_AddGlue.class);
    set = pipeline.setOfBuffer(sums.handle(), sums.offset(), sums.bytes());
    gpu.awaitIdle();
  }

  @Benchmark
  public void vkglue() {
    try (Commands commands = gpu.commands()) {
      for (int i = 0; i < dispatches; i++) {
        add.run(commands, Threads.of(WIDTH), sums, new Step(i));
      }
    }
    gpu.awaitIdle();
    rounds++;
  }

  @Benchmark
  public void byHand() {
    raw.begin();
    try (MemoryStack stack = stackPush()) {
      IntBuffer amount = stack.mallocInt(1);
      vkCmdBindPipeline(raw.commands, VK_PIPELINE_BIND_POINT_COMPUTE, rawPipeline);
      vkCmdBindDescriptorSets(
          raw.commands, VK_PIPELINE_BIND_POINT_COMPUTE, rawLayout, 0, stack.longs(set), null);
      for (int i = 0; i < dispatches; i++) {
        raw.barrier(
            VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
            VK_ACCESS_SHADER_WRITE_BIT,
            VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
            VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_SHADER_WRITE_BIT);
        vkCmdPushConstants(
            raw.commands, rawLayout, VK_SHADER_STAGE_COMPUTE_BIT, 0, amount.put(0, i));
        vkCmdDispatch(raw.commands, 1, 1, 1);
      }
    }
    raw.submitAndWait();
    rounds++;
  }

  @Override
  void verify() {
    requireEqual(
        Collections.nCopies(WIDTH, rounds * (dispatches * (dispatches - 1) / 2)), sums.read());
  }
}
