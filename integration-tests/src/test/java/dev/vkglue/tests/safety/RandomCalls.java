package dev.vkglue.tests.safety;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Draw;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.device.Pending;
import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.tests.safety.Model.Built;
import dev.vkglue.tests.safety.Model.Canvas;
import dev.vkglue.tests.safety.Model.Rules;
import dev.vkglue.tests.safety.Model.Words;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Makes random calls, legal and not, and does to the model what each legal one should do. */
final class RandomCalls {
  private static final int MAX_BUFFERS = 10;
  private static final int MAX_CANVASES = 4;
  private static final int MAX_PENDING = 6;
  private static final int MAX_DEPTH = 3;
  private static final int LARGE = 300_000;

  /** For each kind of call, how often it was legal and how often refused. */
  final Map<String, int[]> counts = new TreeMap<>();

  private final Kit kit;
  private final Random random;
  private final long storageAlignment;
  private final List<Runnable> deck = new ArrayList<>();
  private final List<Words> buffers = new ArrayList<>();
  private final List<Words> frameData = new ArrayList<>();
  private final List<Canvas> canvases = new ArrayList<>();
  private final List<Runnable> pending = new ArrayList<>();
  private final List<Commands> open = new ArrayList<>();
  private Commands closedCommands;
  private RenderPass pass;
  private Canvas drawnTo;
  private boolean inPass;
  private Built<Mix> mix;
  private Built<Stamp> stamp;

  RandomCalls(Kit kit, long seed) {
    this.kit = kit;
    this.random = new Random(seed);
    this.storageAlignment = kit.gpu.limits().minStorageBufferOffsetAlignment();
    this.mix = new Built<>(kit.mix());
    this.stamp = new Built<>(kit.stamp());
    createBuffer();
    createCanvas();
    drawnTo = canvases.get(0);
    closedCommands = kit.gpu.commands();
    pass = closedCommands.render(drawnTo.target, Clear.NOTHING);
    closedCommands.close();

    add(6, "create buffer", this::createBuffer);
    add(2, "create frame data", this::createFrameData);
    add(2, "create texture", this::createCanvas);
    add(7, "update buffer", this::write);
    add(3, "update texture", this::writeTexels);
    add(4, "slice", this::slice);
    add(6, "copy", this::copy);
    add(1, "zero", this::zero);
    add(20, "draw", this::draw);
    add(16, "dispatch", this::dispatch);
    add(5, "read", () -> read(false));
    add(5, "read later", () -> read(true));
    add(4, "open commands", this::openCommands);
    add(3, "close commands", this::closeCommands);
    add(6, "begin pass", this::beginPass);
    add(5, "end pass", this::endPass);
    add(1, "close", this::close);
  }

  void next() {
    any(deck).run();
  }

  /** Closes what is open, and compares all that can still be read. */
  void finish() {
    while (!open.isEmpty()) {
      closeCommands();
    }
    pending.forEach(Runnable::run);
    buffers.stream()
        .filter(b -> !b.closed())
        .forEach(b -> expect(b.real().readBytesLater(), b.all()).run());
    canvases.stream()
        .filter(c -> !c.closed)
        .forEach(c -> expect(c.texture().readLater(), c.texels).run());
    buffers.forEach(Words::close);
    canvases.forEach(Canvas::close);
    mix.close();
    stamp.close();
  }

  private void add(int weight, String name, BooleanSupplier call) {
    int[] count = new int[2];
    counts.put(name, count);
    Runnable counted = () -> count[call.getAsBoolean() ? 0 : 1]++;
    deck.addAll(Collections.nCopies(weight, counted));
  }

  private boolean createBuffer() {
    // Some are too large for a shared block, and some end just where their neighbour starts.
    int length = oneIn(300) ? LARGE : oneIn(4) ? 64 * random.nextInt(3) : random.nextInt(100);
    boolean zeroed = length == LARGE || oneIn(4);
    int[] words = zeroed ? new int[length] : words(length);
    return keep(
        Words.of(zeroed ? kit.gpu.buffer(Layouts.INT, length) : kit.words(words), words, true));
  }

  private boolean createFrameData() {
    Commands commands = commands();
    int[] words = words(random.nextInt(70));
    return rules(commands)
        .allow(
            () -> {
              Words made = Words.of(commands.buffer(Layouts.INT, Kit.bytes(words)), words, false);
              frameData.add(made);
              keep(made);
            });
  }

  private boolean createCanvas() {
    if (canvases.size() == MAX_CANVASES) {
      canvases.remove(0).close();
    }
    if (random.nextBoolean()) {
      RenderTarget target = kit.target();
      return canvases.add(new Canvas(target, new int[Kit.TEXELS], target::close));
    }
    int[] texels = words(Kit.TEXELS);
    Texture texture = kit.gpu.texture(Kit.spec().renderable(), Kit.bytes(texels));
    return canvases.add(new Canvas(kit.gpu.renderTarget(texture), texels, texture::close));
  }

  private boolean write() {
    Words to = any(buffers);
    int first = upTo(to.count());
    int[] words = words(Math.min(100, upTo(to.count() - first)));
    return rules(to)
        .range(first + words.length > to.count(), "do not lie within")
        .allow(
            () -> {
              to.real().write(first, Kit.bytes(words));
              to.put(first, words);
            });
  }

  private boolean writeTexels() {
    Canvas to = any(canvases);
    int x = upTo(Kit.SIDE);
    int y = upTo(Kit.SIDE);
    int width = upTo(Kit.SIDE - x);
    int height = upTo(Kit.SIDE - y);
    int[] texels = words(width * height);
    return new Rules()
        .state(to.closed, "closed texture")
        .range(Math.max(x + width, y + height) > Kit.SIDE, "do not lie within")
        .allow(
            () -> {
              to.texture().write(x, y, width, height, Kit.bytes(texels));
              for (int row = 0; row < height; row++) {
                System.arraycopy(texels, row * width, to.texels, (y + row) * Kit.SIDE + x, width);
              }
            });
  }

  private boolean slice() {
    Words of = any(buffers);
    int first = upTo(of.count()) & (oneIn(3) ? -1 : -16);
    int length = upTo(of.count() - first);
    return rules(of)
        .range(first + length > of.count(), "do not lie within")
        .allow(
            () ->
                keep(
                    new Words(
                        of.real().slice(first, length),
                        of.memory(),
                        of.first() + first,
                        length,
                        false)));
  }

  private boolean copy() {
    Words from = any(buffers);
    Words to = any(buffers);
    return rules(from)
        .state(to.closed(), "closed buffer")
        .argument(to.count() < from.count(), "too few")
        .argument(from.overlaps(to, from.count()), "overlap")
        .allow(
            () -> {
              from.real().copyTo(to.real());
              to.put(0, from.all());
            });
  }

  private boolean zero() {
    Words buffer = any(buffers);
    return rules(buffer)
        .allow(
            () -> {
              buffer.real().zero();
              buffer.put(0, new int[buffer.count()]);
            });
  }

  private boolean dispatch() {
    Words from = any(buffers);
    Words to = any(buffers);
    int groups = random.nextInt(14);
    int length = Math.min(groups * Mix.GROUP, Math.min(from.count(), to.count()));
    if (from.first() != to.first() && from.overlaps(to, length)) {
      // The shader's threads would race with each other.
      return dispatch();
    }
    if (mix.closed && oneIn(4)) {
      mix = new Built<>(kit.mix());
    }
    Commands commands = commands();
    int term = random.nextInt(3);
    return rules(commands)
        .state(inPass, "inside a pass")
        .state(mix.closed, "closed pipeline")
        .state(from.closed() || to.closed(), "closed buffer")
        .argument(isUnaligned(from) || isUnaligned(to), "multiple of")
        .allow(
            () -> {
              mix.real.run(
                  commands, Threads.groups(groups, 1, 1), from.real(), to.real(), new Term(term));
              for (int i = 0; i < length; i++) {
                to.put(i, 3 * to.get(i) + from.get(i) + term);
              }
            });
  }

  private boolean draw() {
    if (inPass && drawnTo.closed) {
      // Whether such a draw is refused is left open, and nothing can read its result.
      return endPass();
    }
    if (stamp.closed && oneIn(4)) {
      stamp = new Built<>(kit.stamp());
    }
    Words dots = any(buffers);
    Canvas under = any(canvases);
    Term term = new Term(random.nextInt(3));
    boolean indexed = oneIn(3);
    int first = upTo(dots.count());
    int count = Math.min(12, upTo(dots.count() - first));
    int[] order =
        IntStream.range(0, count).map(i -> indexed ? upTo(dots.count() - first - 1) : i).toArray();
    boolean outside =
        indexed
            ? Arrays.stream(order).anyMatch(i -> first + i >= dots.count())
            : first + count > dots.count();
    return rules(dots)
        .state(!inPass, "pass has ended")
        .state(stamp.closed, "closed pipeline")
        .state(under.closed, "closed texture")
        .argument(under.equals(drawnTo), "this pass draws to")
        .range(outside, "buffer")
        .allow(
            () -> {
              Buffer<Dot> vertices = dots.real().as(DotGlue.LAYOUT);
              if (indexed) {
                try (IndexBuffer indices =
                    inPass && oneIn(2) ? open.get(0).indices(order) : kit.gpu.indices(order)) {
                  stamp.real.draw(
                      pass,
                      vertices,
                      under.texture(),
                      term,
                      indices,
                      Draw.indices(count).vertexOffset(first));
                }
              } else {
                stamp.real.draw(
                    pass, vertices, under.texture(), term, Draw.vertices(count).first(first));
              }
              for (int index : order) {
                int word = dots.get(first + index);
                drawnTo.texels[word & 15] = word + term.value() + under.texels[word & 15];
              }
            });
  }

  private boolean read(boolean later) {
    if (pending.size() == MAX_PENDING) {
      pending.remove(random.nextInt(MAX_PENDING)).run();
    }
    Consumer<Runnable> check = later ? pending::add : Runnable::run;
    if (oneIn(3)) {
      Canvas canvas = any(canvases);
      return new Rules()
          .state(canvas.closed, "closed texture")
          .allow(() -> check.accept(expect(canvas.texture().readLater(), canvas.texels.clone())));
    }
    Words buffer = any(buffers);
    return rules(buffer)
        .allow(() -> check.accept(expect(buffer.real().readBytesLater(), buffer.all())));
  }

  private boolean openCommands() {
    return open.size() == MAX_DEPTH ? closeCommands() : open.add(kit.gpu.commands());
  }

  /** Closes any, and not only the innermost; or closed ones again. */
  private boolean closeCommands() {
    closedCommands = commands();
    closedCommands.close();
    open.remove(closedCommands);
    if (open.isEmpty()) {
      inPass = false;
      frameData.forEach(data -> data.memory().closed = true);
      frameData.clear();
    }
    return true;
  }

  private boolean beginPass() {
    Commands commands = commands();
    Canvas canvas = any(canvases);
    boolean clears = oneIn(4);
    int value = random.nextInt(100);
    return rules(commands)
        .state(inPass, "inside a pass")
        .state(canvas.closed, "closed texture")
        .allow(
            () -> {
              pass =
                  commands.render(
                      canvas.target, clears ? Clear.color(value, 0, 0, 0) : Clear.NOTHING);
              drawnTo = canvas;
              inPass = true;
              if (clears) {
                Arrays.fill(canvas.texels, value);
              }
            });
  }

  private boolean endPass() {
    pass.close();
    inPass = false;
    return true;
  }

  private boolean close() {
    if (oneIn(100)) {
      // Seldom, since a software driver takes long to build one.
      (random.nextBoolean() ? mix : stamp).close();
    } else if (oneIn(4)) {
      any(canvases).close();
    } else {
      any(buffers).close();
    }
    return true;
  }

  private boolean keep(Words buffer) {
    if (buffers.size() == MAX_BUFFERS) {
      buffers.stream()
          .filter(Words::closed)
          .findFirst()
          .ifPresentOrElse(buffers::remove, () -> buffers.remove(0).close());
    }
    return buffers.add(buffer);
  }

  private static Runnable expect(Pending<ByteBuffer> read, int[] expected) {
    return () -> assertArrayEquals(expected, Kit.ints(read.get()));
  }

  private boolean isUnaligned(Words buffer) {
    return buffer.count() > 0 && (long) buffer.first() * Integer.BYTES % storageAlignment != 0;
  }

  private Rules rules(Commands commands) {
    return new Rules().state(!open.contains(commands), "commands are closed");
  }

  private static Rules rules(Words buffer) {
    return new Rules().state(buffer.closed(), "closed buffer");
  }

  private Commands commands() {
    return open.isEmpty() || oneIn(20) ? closedCommands : any(open);
  }

  /** From 0 to {@code most}, and now and then one more. */
  private int upTo(int most) {
    return Math.max(0, oneIn(30) ? most + 1 : random.nextInt(Math.max(0, most) + 1));
  }

  private int[] words(int length) {
    return random.ints(length).toArray();
  }

  private boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  private <T> T any(List<T> list) {
    return list.get(random.nextInt(list.size()));
  }
}
