package dev.vkglue.tests.safety;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.runtime.resource.Texture;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** What buffers and images should hold, in plain arrays, each beside the real thing. */
final class Model {
  private Model() {}

  /** The words that a buffer and its slices share. */
  static final class Memory {
    final int[] words;
    boolean closed;

    Memory(int[] words) {
      this.words = words;
    }
  }

  /** A buffer, or a slice of one. Only an owner's closing does anything. */
  record Words(Buffer<Integer> real, Memory memory, int first, int count, boolean owner) {
    static Words of(Buffer<Integer> real, int[] words, boolean owner) {
      return new Words(real, new Memory(words), 0, words.length, owner);
    }

    boolean closed() {
      return memory.closed;
    }

    int get(int index) {
      return memory.words[first + index];
    }

    int[] all() {
      return Arrays.copyOfRange(memory.words, first, first + count);
    }

    void put(int index, int... words) {
      System.arraycopy(words, 0, memory.words, first + index, words.length);
    }

    /** Whether the first {@code length} words of both meet. */
    boolean overlaps(Words other, int length) {
      return memory.equals(other.memory) && Math.abs(first - other.first) < length;
    }

    void close() {
      real.close();
      memory.closed |= owner;
    }
  }

  /** A target, and the texture that it draws to. */
  static final class Canvas {
    final RenderTarget target;
    final int[] texels;
    boolean closed;
    private final Runnable close;

    Canvas(RenderTarget target, int[] texels, Runnable close) {
      this.target = target;
      this.texels = texels;
      this.close = close;
    }

    Texture texture() {
      return target.color(0);
    }

    void close() {
      close.run();
      closed = true;
    }
  }

  /** A pipeline, and whether it was closed. */
  static final class Built<P extends Pipeline> {
    final P real;
    boolean closed;

    Built(P real) {
      this.real = real;
    }

    void close() {
      real.close();
      closed = true;
    }
  }

  /**
   * The rules that one call breaks. It must be refused for one of them, or succeed if there are
   * none.
   */
  static final class Rules {
    private final Map<String, Class<? extends RuntimeException>> broken = new HashMap<>();

    Rules state(boolean breaks, String naming) {
      return add(breaks, naming, IllegalStateException.class);
    }

    Rules argument(boolean breaks, String naming) {
      return add(breaks, naming, IllegalArgumentException.class);
    }

    Rules range(boolean breaks, String naming) {
      return add(breaks, naming, IndexOutOfBoundsException.class);
    }

    /** Makes the call, and returns whether it was legal. */
    boolean allow(Runnable call) {
      if (broken.isEmpty()) {
        call.run();
        return true;
      }
      RuntimeException thrown = assertThrows(RuntimeException.class, call::run, broken::toString);
      if (broken.entrySet().stream()
          .noneMatch(
              rule ->
                  rule.getValue().isInstance(thrown)
                      && thrown.getMessage().contains(rule.getKey()))) {
        throw new AssertionError("Expected one of " + broken, thrown);
      }
      return false;
    }

    private Rules add(boolean breaks, String naming, Class<? extends RuntimeException> kind) {
      if (breaks) {
        broken.put(naming, kind);
      }
      return this;
    }
  }
}
