package dev.vkglue.runtime.pipeline;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.vulkan.EXTTransformFeedback.nvkCmdBeginTransformFeedbackEXT;
import static org.lwjgl.vulkan.EXTTransformFeedback.nvkCmdBindTransformFeedbackBuffersEXT;
import static org.lwjgl.vulkan.EXTTransformFeedback.nvkCmdEndTransformFeedbackEXT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexed;
import static org.lwjgl.vulkan.VK13.nvkCmdBindVertexBuffers2;

import dev.vkglue.runtime.command.Draw;
import dev.vkglue.runtime.command.DrawCount;
import dev.vkglue.runtime.command.PassState;
import dev.vkglue.runtime.command.Recording;
import dev.vkglue.runtime.layout.Components;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.resource.Span;
import dev.vkglue.runtime.resource.TargetFormat;
import dev.vkglue.runtime.resource.Texture;
import java.nio.LongBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;

/**
 * A draw. Its pass waits for all earlier work, so only a draw that writes a buffer or a storage
 * image needs ordering here: it gets a stretch of the pass to itself.
 *
 * @hidden
 */
public final class GraphicsCall extends Call {
  private static final int MAX_STREAMS = Long.SIZE;
  private static final int UNBOUNDED = Integer.MAX_VALUE;

  private final PassState pass;
  private final Thread thread = Thread.currentThread();
  private final BoundIndices boundIndices;
  private final IndirectDraws indirect;
  private final LongBuffer arguments = BufferUtils.createLongBuffer(3);
  private final long argumentsAddress = memAddress(arguments);

  /** What each vertex binding was given last. The command buffer has it, unless it is empty. */
  private final @Nullable Buffer<?>[] streams = new Buffer<?>[MAX_STREAMS];

  /** A bit for each of the streams that has passed its checks under the present stamp. */
  private long checkedStreams;

  /** How many vertices and instances the checked streams hold. */
  private int vertices;

  private int instances;

  @SuppressWarnings("NullAway.Init") // Read only by a call that has given it.
  private IndexBuffer indices;

  private boolean checkedIndices;
  private int indexCount;

  /** Where the indices start among those that are bound, or -1 if they have yet to be. */
  private int firstIndex;

  @SuppressWarnings("NullAway.Init")
  private Span count;

  private boolean indexed;
  private boolean counted;
  private boolean captures;

  GraphicsCall(Recording recording) {
    super(recording, VK_PIPELINE_BIND_POINT_GRAPHICS);
    this.pass = recording.pass();
    this.boundIndices = new BoundIndices(recording);
    this.indirect = new IndirectDraws(recording);
  }

  /** Whether all that the draw before has checked and bound still holds for one of a pipeline. */
  @SuppressWarnings("ReferenceEquality")
  boolean continuesWith(BuiltPipeline next) {
    return thread == Thread.currentThread() && pipeline == next && nothingHasClosed();
  }

  void enter(BuiltPipeline next) {
    if (next.writes) {
      pass.separate();
    }
    pass.resume();
    if (start(next)) {
      checkedStreams = 0;
      checkedIndices = false;
      vertices = UNBOUNDED;
      instances = UNBOUNDED;
    }
  }

  GraphicsCall begin() {
    indexed = false;
    counted = false;
    captures = false;
    return this;
  }

  @SuppressWarnings("ReferenceEquality")
  public void vertices(int binding, Buffer<?> buffer) {
    if (streams[binding] != buffer || (checkedStreams & (1L << binding)) == 0) {
      changeStream(binding, buffer);
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private void changeStream(int binding, Buffer<?> buffer) {
    Span span = span(buffer, pipeline.streams[binding].name());
    if (streams[binding] != buffer) {
      streams[binding] = buffer;
      if (span.size() > 0) {
        // With its size, so that robust access stops at this buffer's end and not its block's.
        nvkCmdBindVertexBuffers2(
            commands,
            binding,
            1,
            arguments(span),
            argumentsAddress + Long.BYTES,
            argumentsAddress + 2 * Long.BYTES,
            NULL);
      }
    }
    checkedStreams |= 1L << binding;
    vertices = UNBOUNDED;
    instances = UNBOUNDED;
    for (long left = checkedStreams; left != 0; left &= left - 1) {
      int each = Long.numberOfTrailingZeros(left);
      int held = requireNonNull(streams[each]).count();
      if (pipeline.streams[each].perInstance()) {
        instances = Math.min(instances, held);
      } else {
        vertices = Math.min(vertices, held);
      }
    }
  }

  @SuppressWarnings("ReferenceEquality")
  public void indices(IndexBuffer buffer) {
    indexed = true;
    if (indices != buffer || !checkedIndices) {
      changeIndices(buffer);
    }
  }

  private void changeIndices(IndexBuffer buffer) {
    Components.present(buffer, "The index buffer").span().require(device, "The index buffer");
    if (buffer.restarts() && !pipeline.restarts) {
      throw new IllegalArgumentException(
          "An index is -1, but "
              + pipeline.description.name
              + " does not restart strips. Build it with primitiveRestart().");
    }
    indices = buffer;
    checkedIndices = true;
    indexCount = buffer.count();
    firstIndex = -1;
  }

  public void output(int binding, Buffer<?> buffer) {
    Span span = span(buffer, "The buffer of stream output");
    if (span.size() == 0) {
      throw new IllegalArgumentException(
          "The buffer of stream output is empty. Give it an element for each vertex.");
    }
    nvkCmdBindTransformFeedbackBuffersEXT(
        commands,
        binding,
        1,
        arguments(span),
        argumentsAddress + Long.BYTES,
        argumentsAddress + 2 * Long.BYTES);
    captures = true;
  }

  public void count(Buffer<DrawCount> buffer) {
    device.require("drawIndirectCount", "a draw with a Buffer<DrawCount>");
    count = span(buffer, "The buffer of the draw count");
    counted = true;
    if (buffer.count() == 0) {
      throw new IllegalArgumentException(
          "The buffer of the draw count is empty. Give it one element.");
    }
  }

  /** Draws all that the buffers hold. */
  public void drawAll() {
    draw(elements(), 0, -1, 0, 0);
  }

  public void draw(Draw draw) {
    if (draw.indexed() != indexed) {
      throw new IllegalArgumentException(
          indexed
              ? "This method takes an IndexBuffer. Use Draw.indices."
              : "This method takes no IndexBuffer. Use Draw.vertices.");
    }
    draw(draw.count(), draw.first(), draw.instances(), draw.firstInstance(), draw.vertexOffset());
  }

  public void drawIndirect(Buffer<?> draws) {
    recording.requireUninterrupted();
    span(draws, "The buffer of draw commands");
    indirect.requireSupport(draws);
    if (draws.reach() > elements()) {
      throw new IndexOutOfBoundsException(
          "A draw of the list takes %s up to %d, but their buffer has %d."
              .formatted(indexed ? "indices" : "vertices", draws.reach(), elements()));
    }
    if (draws.count() == 0 || vertices == 0 || instances == 0 || (indexed && indexCount == 0)) {
      return;
    }
    if (indexed) {
      boundIndices.bindExactly(commands, indices);
      firstIndex = -1;
    }
    prepare();
    indirect.record(commands, indexed, draws, counted ? count : null);
    finish();
  }

  @Override
  void requireFit(BuiltPipeline next) {
    TargetFormat format = pass.format();
    if (!format.equals(next.target)) {
      throw new IllegalArgumentException(
          "%s was built for %s, but this pass has %s. Build it again, with this target."
              .formatted(next.description.name, next.target, format));
    }
  }

  @Override
  void requireReadable(Texture texture, String name) {
    if (pass.drawsTo(texture)) {
      throw new IllegalArgumentException(
          name
              + " holds a texture that this pass draws to. Read it in a later pass, to another target.");
    }
  }

  @Override
  void forget() {
    Arrays.fill(streams, null);
    boundIndices.forget();
  }

  private void draw(int number, int first, int stated, int firstInstance, int vertexOffset) {
    recording.requireUninterrupted();
    int copies =
        stated >= 0 ? stated : instances == UNBOUNDED ? 1 : Math.max(0, instances - firstInstance);
    requireRange(first, number, elements(), indexed ? "indices" : "vertices");
    requireRange(firstInstance, copies, instances, "instances");
    if (number == 0 || copies == 0) {
      return;
    }
    if (indexed) {
      drawIndexed(number, copies, first, vertexOffset, firstInstance);
    } else {
      prepare();
      vkCmdDraw(commands, number, copies, first, firstInstance);
    }
    finish();
  }

  private void drawIndexed(int number, int copies, int first, int vertexOffset, int firstInstance) {
    if (vertices != UNBOUNDED) {
      indices.requireWithin(first, number, vertexOffset, vertices);
      requireRange(0, 1, vertices, "vertices");
    }
    if (firstIndex < 0) {
      firstIndex = boundIndices.bindAround(commands, indices);
    }
    prepare();
    vkCmdDrawIndexed(commands, number, copies, firstIndex + first, vertexOffset, firstInstance);
  }

  /** How many indices the call has or, without any, how many vertices. */
  private int elements() {
    return indexed ? indexCount : vertices;
  }

  private static void requireRange(int first, int number, int available, String what) {
    if (first > available - number) {
      throw pastTheEnd(first, number, available, what);
    }
  }

  private static RuntimeException pastTheEnd(int first, int number, int available, String what) {
    return new IndexOutOfBoundsException(
        "The draw takes %d %s from %d on, but its buffer has %d."
            .formatted(number, what, first, available));
  }

  private void prepare() {
    bindSets();
    if (captures) {
      nvkCmdBeginTransformFeedbackEXT(commands, 0, 0, NULL, NULL);
    }
  }

  private void finish() {
    if (captures) {
      nvkCmdEndTransformFeedbackEXT(commands, 0, 0, NULL, NULL);
    }
    if (pipeline.writes) {
      pass.separate();
    }
  }

  /**
   * Puts a span's handle, offset and size one behind another, and returns the address of the first.
   */
  private long arguments(Span span) {
    arguments.put(0, span.block().handle()).put(1, span.offset()).put(2, span.size());
    return argumentsAddress;
  }
}
