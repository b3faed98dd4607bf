package dev.vkglue.runtime.pipeline;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.vulkan.EXTTransformFeedback.nvkCmdBeginTransformFeedbackEXT;
import static org.lwjgl.vulkan.EXTTransformFeedback.nvkCmdBindTransformFeedbackBuffersEXT;
import static org.lwjgl.vulkan.EXTTransformFeedback.nvkCmdEndTransformFeedbackEXT;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT16;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT32;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexed;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexedIndirect;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndirect;
import static org.lwjgl.vulkan.VK12.vkCmdDrawIndexedIndirectCount;
import static org.lwjgl.vulkan.VK12.vkCmdDrawIndirectCount;
import static org.lwjgl.vulkan.VK13.nvkCmdBindVertexBuffers2;

import dev.vkglue.runtime.command.Draw;
import dev.vkglue.runtime.command.DrawCount;
import dev.vkglue.runtime.command.PassState;
import dev.vkglue.runtime.command.Recording;
import dev.vkglue.runtime.device.Lifetime;
import dev.vkglue.runtime.layout.Components;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.resource.OldLavapipe;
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
  private static final int MAX_STREAMS = 64;
  private static final int UNBOUNDED = Integer.MAX_VALUE;

  private final PassState pass;
  private final boolean copiesIndices;
  private final @Nullable Span[] streams = new Span[MAX_STREAMS];
  private final LongBuffer arguments = BufferUtils.createLongBuffer(3);
  private final long argumentsAddress = memAddress(arguments);
  private @Nullable IndexBuffer boundIndices;
  private @Nullable IndexBuffer indices;
  private @Nullable Span count;
  private boolean captures;
  private int vertices;
  private int instances;

  GraphicsCall(Recording recording) {
    super(recording, VK_PIPELINE_BIND_POINT_GRAPHICS);
    this.pass = recording.pass();
    this.copiesIndices = OldLavapipe.drives(device);
  }

  void begin(BuiltPipeline next) {
    if (next.writes) {
      pass.separate();
    }
    pass.resume();
    start(next);
    indices = null;
    count = null;
    captures = false;
    vertices = UNBOUNDED;
    instances = UNBOUNDED;
  }

  @SuppressWarnings("ReferenceEquality")
  public void vertices(int binding, Buffer<?> buffer) {
    Span span = span(buffer, pipeline.streams[binding].name());
    if (pipeline.streams[binding].perInstance()) {
      instances = Math.min(instances, buffer.count());
    } else {
      vertices = Math.min(vertices, buffer.count());
    }
    if (streams[binding] != span && span.size() > 0) {
      // With its size, so that robust access stops at this buffer's end and not its block's.
      nvkCmdBindVertexBuffers2(
          commands,
          binding,
          1,
          arguments(span),
          argumentsAddress + Long.BYTES,
          argumentsAddress + 2 * Long.BYTES,
          NULL);
      streams[binding] = span;
    }
  }

  @SuppressWarnings("ReferenceEquality")
  public void indices(IndexBuffer buffer) {
    Span span = Components.present(buffer, "The index buffer").span();
    span.require(device, "The index buffer");
    indices = buffer;
    if (boundIndices != buffer && span.size() > 0) {
      change(buffer);
    }
  }

  private void change(IndexBuffer buffer) {
    if (buffer.restarts() && !pipeline.restarts) {
      throw new IllegalArgumentException(
          "An index is -1, but "
              + pipeline.description.name
              + " does not restart strips. Build it with primitiveRestart().");
    }
    bindIndices(buffer, buffer.span().block().handle(), buffer.span().offset());
    boundIndices = buffer.restarts() ? null : buffer;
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
    if (buffer.count() == 0) {
      throw new IllegalArgumentException(
          "The buffer of the draw count is empty. Give it one element.");
    }
  }

  /** Draws all that the buffers hold. */
  public void drawAll() {
    IndexBuffer all = indices;
    draw(all != null, all != null ? all.count() : vertices, 0, -1, 0, 0);
  }

  public void draw(Draw draw) {
    draw(
        draw.indexed(),
        draw.count(),
        draw.first(),
        draw.instances(),
        draw.firstInstance(),
        draw.vertexOffset());
  }

  public void drawIndirect(Buffer<?> draws) {
    Span span = span(draws, "The buffer of draw commands");
    if (draws.count() > 1) {
      device.require("multiDrawIndirect", "a buffer of several draw commands");
      device.requireWithin(
          draws.count(),
          device.limits().maxDrawIndirectCount(),
          "maxDrawIndirectCount",
          "This draw",
          "Draw slices of the commands");
    }
    if (draws.count() == 0
        || vertices == 0
        || instances == 0
        || (indices != null && indices.count() == 0)) {
      return;
    }
    if (copiesIndices && indices != null && indices.span().offset() != 0) {
      bindIndices(indices, IndexCopy.of(indices.span(), recording), 0);
      boundIndices = null;
    }
    prepare();
    long buffer = span.block().handle();
    int stride = draws.layout().size();
    Span counted = count;
    if (counted == null && indices == null) {
      vkCmdDrawIndirect(commands, buffer, span.offset(), draws.count(), stride);
    } else if (counted == null) {
      vkCmdDrawIndexedIndirect(commands, buffer, span.offset(), draws.count(), stride);
    } else if (indices == null) {
      vkCmdDrawIndirectCount(
          commands,
          buffer,
          span.offset(),
          counted.block().handle(),
          counted.offset(),
          draws.count(),
          stride);
    } else {
      vkCmdDrawIndexedIndirectCount(
          commands,
          buffer,
          span.offset(),
          counted.block().handle(),
          counted.offset(),
          draws.count(),
          stride);
    }
    finish();
  }

  @Override
  void uses(Lifetime resource, boolean writes) {}

  @Override
  void usesEverything() {}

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
    boundIndices = null;
  }

  private void draw(
      boolean indexed, int number, int first, int stated, int firstInstance, int vertexOffset) {
    IndexBuffer from = indices;
    if (indexed != (from != null)) {
      throw new IllegalArgumentException(
          indexed
              ? "This method takes no IndexBuffer. Use Draw.vertices."
              : "This method takes an IndexBuffer. Use Draw.indices.");
    }
    int copies =
        stated >= 0 ? stated : instances == UNBOUNDED ? 1 : Math.max(0, instances - firstInstance);
    requireRange(
        first, number, from != null ? from.count() : vertices, indexed ? "indices" : "vertices");
    requireRange(firstInstance, copies, instances, "instances");
    if (number == 0 || copies == 0) {
      return;
    }
    if (from != null && vertices != UNBOUNDED) {
      from.requireWithin(first, number, vertexOffset, vertices);
      requireRange(0, 1, vertices, "vertices");
    }
    prepare();
    if (indexed) {
      vkCmdDrawIndexed(commands, number, copies, first, vertexOffset, firstInstance);
    } else {
      vkCmdDraw(commands, number, copies, first, firstInstance);
    }
    finish();
  }

  private static void requireRange(int first, int number, int available, String what) {
    if (first > available - number) {
      throw new IndexOutOfBoundsException(
          "The draw takes %d %s from %d on, but its buffer has %d."
              .formatted(number, what, first, available));
    }
  }

  private void bindIndices(IndexBuffer buffer, long handle, long offset) {
    vkCmdBindIndexBuffer(
        commands,
        handle,
        offset,
        buffer.bits() == Short.SIZE ? VK_INDEX_TYPE_UINT16 : VK_INDEX_TYPE_UINT32);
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
