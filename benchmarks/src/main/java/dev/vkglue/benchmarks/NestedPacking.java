package dev.vkglue.benchmarks;

import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memPutFloat;
import static org.lwjgl.system.MemoryUtil.memPutInt;

import dev.vkglue.annotations.Length;
import dev.vkglue.annotations.Uniform;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.openjdk.jmh.annotations.Benchmark;

/** A block of 608 bytes, with nested records and arrays. */
@SuppressWarnings("ArrayRecordComponent")
public class NestedPacking extends RecordPacking<NestedPacking.Lighting> {
  record Light(Vector3f position, float radius, Vector3f color) {}

  @Uniform
  record Lighting(
      Matrix4f view,
      @Length(8) Light[] lights,
      @Length(4) Matrix4f[] cascades,
      Vector2f jitter,
      float exposure,
      int count,
      Vector4f fog) {}

  public NestedPacking() {
    super(NestedPacking_LightingGlue.LAYOUT);
  }

  @Override
  Lighting create() {
    return new Lighting(
        matrix(),
        Stream.generate(() -> new Light(vector(), number(), vector()))
            .limit(8)
            .toArray(Light[]::new),
        Stream.generate(this::matrix).limit(4).toArray(Matrix4f[]::new),
        new Vector2f(number(), number()),
        number(),
        8,
        new Vector4f(vector(), number()));
  }

  @Benchmark
  @Override
  public void vkglueWrite() {
    List<Lighting> all = values;
    ByteBuffer bytes = to;
    for (int i = 0, count = items; i < count; i++) {
      NestedPacking_LightingGlue.write(all.get(i), bytes, i * NestedPacking_LightingGlue.SIZE);
    }
  }

  @Benchmark
  @Override
  public void vkgluePackAll() {
    NestedPacking_LightingGlue.LAYOUT.packAll(values, 0, items, memAddress(to));
  }

  @Benchmark
  @Override
  public void joml() {
    List<Lighting> all = values;
    ByteBuffer bytes = to;
    for (int i = 0, count = items; i < count; i++) {
      Lighting block = all.get(i);
      int at = i * 608;
      block.view().get(at, bytes);
      for (int j = 0; j < 8; j++) {
        Light light = block.lights()[j];
        light.position().get(at + 64 + 32 * j, bytes);
        bytes.putFloat(at + 76 + 32 * j, light.radius());
        light.color().get(at + 80 + 32 * j, bytes);
      }
      for (int j = 0; j < 4; j++) {
        block.cascades()[j].get(at + 320 + 64 * j, bytes);
      }
      block.jitter().get(at + 576, bytes);
      bytes.putFloat(at + 584, block.exposure()).putInt(at + 588, block.count());
      block.fog().get(at + 592, bytes);
    }
  }

  @Benchmark
  @Override
  public void addresses() {
    List<Lighting> all = values;
    long start = memAddress(to);
    for (int i = 0, count = items; i < count; i++) {
      Lighting block = all.get(i);
      long at = start + i * 608L;
      block.view().getToAddress(at);
      for (int j = 0; j < 8; j++) {
        Light light = block.lights()[j];
        light.position().getToAddress(at + 64 + 32L * j);
        memPutFloat(at + 76 + 32L * j, light.radius());
        light.color().getToAddress(at + 80 + 32L * j);
      }
      for (int j = 0; j < 4; j++) {
        block.cascades()[j].getToAddress(at + 320 + 64L * j);
      }
      block.jitter().getToAddress(at + 576);
      memPutFloat(at + 584, block.exposure());
      memPutInt(at + 588, block.count());
      block.fog().getToAddress(at + 592);
    }
  }

  private Vector3f vector() {
    return new Vector3f(number(), number(), number());
  }

  private Matrix4f matrix() {
    return new Matrix4f().rotationXYZ(number(), number(), number()).translate(vector());
  }
}
