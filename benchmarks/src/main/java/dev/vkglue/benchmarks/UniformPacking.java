package dev.vkglue.benchmarks;

import static org.lwjgl.system.MemoryUtil.memAddress;

import java.nio.ByteBuffer;
import java.util.List;
import org.joml.Matrix4f;
import org.openjdk.jmh.annotations.Benchmark;

/** A uniform block of three matrices, 192 bytes. */
public class UniformPacking extends RecordPacking<UboVS> {
  public UniformPacking() {
    super(UboVSGlue.LAYOUT);
  }

  @Override
  UboVS create() {
    return new UboVS(matrix(), matrix(), matrix());
  }

  @Benchmark
  @Override
  public void vkglueWrite() {
    List<UboVS> all = values;
    ByteBuffer bytes = to;
    for (int i = 0, count = items; i < count; i++) {
      UboVSGlue.write(all.get(i), bytes, i * UboVSGlue.SIZE);
    }
  }

  @Benchmark
  @Override
  public void vkgluePackAll() {
    UboVSGlue.LAYOUT.packAll(values, 0, items, memAddress(to));
  }

  @Benchmark
  @Override
  public void joml() {
    List<UboVS> all = values;
    ByteBuffer bytes = to;
    for (int i = 0, count = items; i < count; i++) {
      UboVS ubo = all.get(i);
      ubo.model().get(i * 192, bytes);
      ubo.view().get(i * 192 + 64, bytes);
      ubo.proj().get(i * 192 + 128, bytes);
    }
  }

  @Benchmark
  @Override
  public void addresses() {
    List<UboVS> all = values;
    long start = memAddress(to);
    for (int i = 0, count = items; i < count; i++) {
      UboVS ubo = all.get(i);
      ubo.model().getToAddress(start + i * 192L);
      ubo.view().getToAddress(start + i * 192L + 64);
      ubo.proj().getToAddress(start + i * 192L + 128);
    }
  }

  @Benchmark
  public void jMonkeyEngine(JmeBlock block) {
    for (int i = 0, count = items; i < count; i++) {
      block.write(i);
    }
  }

  private Matrix4f matrix() {
    Matrix4f matrix = new Matrix4f();
    for (int i = 0; i < 16; i++) {
      matrix.set(i / 4, i % 4, number());
    }
    return matrix;
  }
}
