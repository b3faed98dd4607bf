package dev.vkglue.tests.safety;

import dev.vkglue.annotations.ComputePipeline;
import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.Image;
import dev.vkglue.annotations.Texel;
import dev.vkglue.annotations.Uniform;
import dev.vkglue.annotations.VertexLayout;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Draw;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.pipeline.Topology;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.resource.TextureSpec;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Consumer;

@Uniform
record Term(int value) {}

@VertexLayout
record Dot(int word) {}

/** Sets {@code to[i]} to {@code 3 * to[i] + from[i] + term}, where both have an element. */
@ComputePipeline(shader = "mix.comp")
interface Mix extends Pipeline {
  int GROUP = 8;

  void run(Commands commands, Threads threads, Buffer<Integer> from, Buffer<Integer> to, Term term);
}

/** Sets texel {@code word & 15} to {@code word + term + under[word & 15]}, for each dot in turn. */
@GraphicsPipeline(shaders = {"stamp.vert", "stamp.frag"})
interface Stamp extends Pipeline {
  void draw(
      RenderPass pass,
      Buffer<Dot> dots,
      @Image(texel = Texel.UINT) Texture under,
      Term term,
      Draw draw);

  void draw(
      RenderPass pass,
      Buffer<Dot> dots,
      @Image(texel = Texel.UINT) Texture under,
      Term term,
      IndexBuffer indices);

  void draw(
      RenderPass pass,
      Buffer<Dot> dots,
      @Image(texel = Texel.UINT) Texture under,
      Term term,
      IndexBuffer indices,
      Draw draw);
}

/**
 * Two pipelines of integer arithmetic, whose results are exact on every device, and their inputs.
 */
final class Kit {
  static final int SIDE = 4;
  static final int TEXELS = SIDE * SIDE;
  static final Term ZERO = new Term(0);

  final Gpu gpu;
  final RenderTarget target;
  final Texture blank;
  final Mix mix;
  final Stamp stamp;

  Kit(Gpu gpu) {
    this.gpu = gpu;
    this.target = target();
    this.blank = gpu.texture(spec());
    this.mix = mix();
    this.stamp = stamp();
  }

  static TextureSpec spec() {
    return TextureSpec.of(SIDE, SIDE, Format.R32_UINT);
  }

  RenderTarget target() {
    return gpu.renderTarget(SIDE, SIDE, Format.R32_UINT);
  }

  Mix mix() {
    return MixGlue.builder(gpu).build();
  }

  Stamp stamp() {
    return StampGlue.builder(gpu).target(target).topology(Topology.POINTS).build();
  }

  Buffer<Integer> words(int... words) {
    return gpu.buffer(Layouts.INT, words);
  }

  Buffer<Dot> dots(int... words) {
    return gpu.buffer(DotGlue.LAYOUT, words);
  }

  void commands(Consumer<Commands> record) {
    try (Commands commands = gpu.commands()) {
      record.accept(commands);
    }
  }

  void pass(RenderTarget to, Consumer<RenderPass> draws) {
    try (Commands commands = gpu.commands();
        RenderPass pass = commands.render(to)) {
      draws.accept(pass);
    }
  }

  static ByteBuffer bytes(int... words) {
    ByteBuffer bytes =
        ByteBuffer.allocate(Integer.BYTES * words.length).order(ByteOrder.nativeOrder());
    bytes.asIntBuffer().put(words);
    return bytes;
  }

  static int[] ints(ByteBuffer bytes) {
    int[] words = new int[bytes.remaining() / Integer.BYTES];
    bytes.order(ByteOrder.nativeOrder()).asIntBuffer().get(words);
    return words;
  }

  static int[] texels(RenderTarget target) {
    return ints(target.color(0).read());
  }
}
