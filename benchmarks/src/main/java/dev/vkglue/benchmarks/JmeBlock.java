package dev.vkglue.benchmarks;

import com.jme3.math.Matrix4f;
import com.jme3.util.struct.Struct;
import com.jme3.util.struct.StructStd140BufferObject;
import com.jme3.util.struct.fields.Matrix4fField;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * {@link UboVS} for jMonkeyEngine's std140 writer. That owns its buffer, so every record goes to
 * the same 192 bytes, which spares it the others' traffic to memory.
 */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class JmeBlock {
  /** A field that takes a matrix by reference, so that no copy counts against jMonkeyEngine. */
  public static final class Slot extends Matrix4fField {
    Slot(int position, String name) {
      super(position, name, new Matrix4f());
    }

    void setValue(Matrix4f matrix) {
      value = matrix;
      isUpdateNeeded = true;
    }
  }

  /** jMonkeyEngine finds these by reflection. */
  public static final class Fields implements Struct {
    public final Slot model = new Slot(0, "model");
    public final Slot view = new Slot(1, "view");
    public final Slot proj = new Slot(2, "proj");
  }

  private final Fields fields = new Fields();
  private final StructStd140BufferObject buffer = new StructStd140BufferObject(fields);
  private Matrix4f[] matrices;

  @Setup
  public void convert(UniformPacking packing) {
    matrices =
        packing.values.stream()
            .flatMap(ubo -> Stream.of(ubo.model(), ubo.view(), ubo.proj()))
            .map(matrix -> new Matrix4f(matrix.get(new float[16])))
            .toArray(Matrix4f[]::new);
    System.gc();
  }

  void write(int index) {
    fields.model.setValue(matrices[3 * index]);
    fields.view.setValue(matrices[3 * index + 1]);
    fields.proj.setValue(matrices[3 * index + 2]);
    buffer.update(fields);
  }

  @TearDown
  public void checkThatItGivesTheSameBytes(UniformPacking packing) {
    packing.joml();
    for (int i = 0; i < packing.items; i++) {
      write(i);
      RecordPacking.requireSame(
          packing.to.slice(i * 192, 192), buffer.getData().duplicate().clear());
    }
  }
}
