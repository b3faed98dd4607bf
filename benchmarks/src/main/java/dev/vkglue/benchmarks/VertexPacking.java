package dev.vkglue.benchmarks;

import static org.lwjgl.system.MemoryUtil.memAddress;

import java.nio.ByteBuffer;
import java.util.List;
import org.joml.Vector3f;
import org.openjdk.jmh.annotations.Benchmark;

/** A vertex of 24 bytes. */
public class VertexPacking extends RecordPacking<Vertex> {
  public VertexPacking() {
    super(VertexGlue.LAYOUT);
  }

  @Override
  Vertex create() {
    return new Vertex(
        new Vector3f(number(), number(), number()), new Vector3f(number(), number(), number()));
  }

  @Benchmark
  @Override
  public void vkglueWrite() {
    List<Vertex> all = values;
    ByteBuffer bytes = to;
    for (int i = 0, count = items; i < count; i++) {
      VertexGlue.write(all.get(i), bytes, i * VertexGlue.SIZE);
    }
  }

  @Benchmark
  @Override
  public void vkgluePackAll() {
    VertexGlue.LAYOUT.packAll(values, 0, items, memAddress(to));
  }

  @Benchmark
  @Override
  public void joml() {
    List<Vertex> all = values;
    ByteBuffer bytes = to;
    for (int i = 0, count = items; i < count; i++) {
      Vertex vertex = all.get(i);
      vertex.position().get(i * 24, bytes);
      vertex.color().get(i * 24 + 12, bytes);
    }
  }

  @Benchmark
  @Override
  public void addresses() {
    List<Vertex> all = values;
    long start = memAddress(to);
    for (int i = 0, count = items; i < count; i++) {
      Vertex vertex = all.get(i);
      vertex.position().getToAddress(start + i * 24L);
      vertex.color().getToAddress(start + i * 24L + 12);
    }
  }
}
