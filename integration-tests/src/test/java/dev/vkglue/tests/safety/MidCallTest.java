package dev.vkglue.tests.safety;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.tests.Refusals.refused;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.lwjgl.system.MemoryUtil.memPutInt;

import com.google.common.collect.Lists;
import dev.vkglue.annotations.ComputePipeline;
import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.Image;
import dev.vkglue.annotations.Texel;
import dev.vkglue.annotations.Uniform;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Draw;
import dev.vkglue.runtime.command.DrawCommand;
import dev.vkglue.runtime.command.DrawList;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.layout.Layout;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.pipeline.Topology;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.tests.DriverCalls;
import dev.vkglue.tests.GpuTest;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.lwjgl.system.MemoryUtil;

/** What happens in the middle of a call: by the user's own lists and accessors, or by a close. */
class MidCallTest extends GpuTest {
  private static Runnable meddle = () -> {};

  @Uniform
  record Meddling(int value) {
    @Override
    public int value() {
      meddle.run();
      return value;
    }
  }

  @ComputePipeline(shader = "mix.comp")
  interface MeddledMix {
    void run(
        Commands commands,
        Threads threads,
        Buffer<Integer> from,
        Buffer<Integer> to,
        Meddling term);
  }

  @GraphicsPipeline(shaders = {"stamp.vert", "stamp.frag"})
  interface MeddledStamp {
    void draw(
        RenderPass pass, Buffer<Dot> dots, @Image(texel = Texel.UINT) Texture under, Meddling term);
  }

  @Test
  void aListThatUsesTheGpuDuringAWriteIsRefused() {
    Kit kit = new Kit(gpu);
    Buffer<Integer> words = kit.words(1);
    for (Runnable use :
        List.<Runnable>of(
            words::read, () -> gpu.texture(Kit.spec()), gpu::commands, gpu::awaitIdle)) {
      refused("Make the values first", () -> words.write(0, lazy(use)));
    }
    refused("cannot close in code", () -> words.write(0, lazy(gpu::close)));
    refused("cannot close in code", () -> gpu.buffer(Layouts.INT, lazy(gpu::close)));
    assertThat(words.read()).containsExactly(1);
  }

  @Test
  void anAccessorThatReadsDuringADrawOrADispatchIsRefused() {
    Kit kit = new Kit(gpu);
    Buffer<Integer> words = kit.words(1);
    MeddledMix mix = MidCallTest_MeddledMixGlue.builder(gpu).build();
    MeddledStamp stamp =
        MidCallTest_MeddledStampGlue.builder(gpu)
            .target(kit.target)
            .topology(Topology.POINTS)
            .build();
    kit.commands(
        commands -> {
          refusedOnce(
              words::read, () -> mix.run(commands, Threads.of(1), words, words, new Meddling(2)));
          kit.pass(
              kit.target,
              pass ->
                  refusedOnce(
                      words::read,
                      () ->
                          stamp.draw(pass, words.as(DotGlue.LAYOUT), kit.blank, new Meddling(10))));
        });
    assertThat(Kit.texels(kit.target)[6]).isEqualTo(16);
  }

  @Test
  void aGpuThatClosesUnderAWaitingThreadIsDestroyedWithItsCommands() {
    Gpu closing = Gpu.create(options());
    Queue<String> events = new ConcurrentLinkedQueue<>();
    CountDownLatch inCall = new CountDownLatch(1);
    CountDownLatch closed = new CountDownLatch(1);
    Layout<Integer> slow =
        Layouts.of(
            "Slow",
            4,
            (value, at) -> {
              inCall.countDown();
              assertDoesNotThrow(() -> closed.await());
              memPutInt(at, value);
            },
            MemoryUtil::memGetInt);
    CompletableFuture<Void> worker =
        CompletableFuture.runAsync(
            () -> {
              try (Commands commands = closing.commands()) {
                DrawList<Integer, DrawCommand> list = DrawList.of(slow);
                list.clear(commands, 2);
                list.add(Draw.vertices(1), 1);
                refused("Gpu is closed", () -> list.add(Draw.vertices(1), 2));
              }
            });
    assertDoesNotThrow(() -> inCall.await());
    DriverCalls.watch(
        closing,
        "vkDestroyDevice",
        unused -> events.add("destroyed"),
        () -> {
          closing.close();
          events.add("closed");
          closed.countDown();
          worker.join();
        });
    assertThat(events).containsExactly("closed", "destroyed").inOrder();
  }

  private static void refusedOnce(Runnable use, Runnable call) {
    meddle = use;
    try {
      refused("in the middle of a draw or a dispatch", call);
    } finally {
      meddle = () -> {};
    }
    call.run();
  }

  private static List<Integer> lazy(Runnable use) {
    return Lists.transform(
        List.of(9),
        value -> {
          use.run();
          return value;
        });
  }
}
