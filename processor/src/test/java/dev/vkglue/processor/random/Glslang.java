package dev.vkglue.processor.random;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.vkglue.processor.Scratch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The offsets and strides that {@code glslangValidator} gives, read from {@code spirv-dis}. */
public final class Glslang {
  private final Map<String, String> ids = new HashMap<>();
  private final Map<String, List<String>> parts = new HashMap<>();
  private final Map<String, Integer> numbers = new HashMap<>();

  private Glslang(String assembly) {
    assembly
        .lines()
        .map(line -> List.of(line.replace("\"", "").strip().split(" +")))
        .filter(words -> words.size() > 2)
        .forEach(this::read);
  }

  /** Lays out the records from their own GLSL. */
  public static Glslang of(List<RandomRecord> records) {
    return of(records, RandomRecord::glslStructs, Map.of());
  }

  /** Lays out the records from other declarations of their structs, which may include files. */
  public static Glslang of(
      List<RandomRecord> records,
      Function<RandomRecord, String> structs,
      Map<String, byte[]> files) {
    StringBuilder source = new StringBuilder(RandomRecord.PREAMBLE);
    int binding = 0;
    for (RandomRecord record : records) {
      source.append(structs.apply(record));
      for (Type.Struct struct : record.root().withNested().toList()) {
        source.append(record.glslBlock(struct, binding++));
      }
    }
    return compile(source + "void main() {}\n", files);
  }

  /** Compiles a compute shader, which must be sound. */
  public static Glslang compile(String source, Map<String, byte[]> files) {
    try (Scratch folder = new Scratch()) {
      files.forEach(folder::write);
      folder.write("a.comp", source.getBytes(UTF_8));
      run(folder, "glslangValidator", "--target-env", "vulkan1.3", "a.comp", "-o", "a.spv");
      return new Glslang(run(folder, "spirv-dis", "--raw-id", "a.spv"));
    }
  }

  /** The stride of an array of a struct; of an open-ended one, the offset of its tail. */
  public int size(Type.Struct struct) {
    return struct.tail().isPresent()
        ? offset(struct, struct.members().get(struct.members().size() - 1))
        : number(arrayOf(struct) + " ArrayStride");
  }

  /** The bytes of one value, with its tail. */
  public int bytes(Type.Struct struct) {
    List<String> members = parts.get(id(struct));
    return size(struct)
        + struct
            .tail()
            .map(tail -> tail.length() * number(members.get(members.size() - 1) + " ArrayStride"))
            .orElse(0);
  }

  public int offset(Type.Struct struct, Type.Member member) {
    String id = id(struct);
    return number(id + " " + number(id + "." + member.name()) + " Offset");
  }

  /** Every number of a record, in the order of declaration, with matrices by columns. */
  public List<Cell> cells(RandomRecord record) {
    List<Cell> cells = new ArrayList<>();
    collect(record.root(), id(record.root()), "", "", 0, cells);
    return cells;
  }

  private void collect(
      Type type, String id, String member, String path, int offset, List<Cell> cells) {
    if (type instanceof Type.Struct struct) {
      for (Type.Member inner : struct.members()) {
        int index = number(id + "." + inner.name());
        String key = id + " " + index;
        String name = (path.isEmpty() ? "" : path + ".") + inner.name();
        collect(
            inner.type(),
            parts.get(id).get(index),
            key,
            name,
            offset + number(key + " Offset"),
            cells);
      }
    } else if (type instanceof Type.Array array) {
      for (int i = 0; i < array.length(); i++) {
        collect(
            array.element(),
            parts.get(id).get(0),
            member,
            path + "[" + i + "]",
            offset + i * number(id + " ArrayStride"),
            cells);
      }
    } else {
      Type.Leaf leaf = (Type.Leaf) type;
      int scalar = leaf.kind().isBitPacked() ? 0 : leaf.kind().bytes;
      int stride = leaf.columns() > 1 ? number(member + " MatrixStride") : 0;
      boolean byRows = leaf.columns() > 1 && numbers.containsKey(member + " RowMajor");
      for (int column = 0; column < leaf.columns(); column++) {
        for (int row = 0; row < leaf.rows(); row++) {
          String name =
              path
                  + (leaf.columns() > 1 ? "[" + column + "]" : "")
                  + (leaf.rows() > 1 && scalar > 0 ? "[" + row + "]" : "");
          cells.add(
              new Cell(
                  name,
                  leaf,
                  row,
                  offset
                      + (byRows
                          ? row * stride + column * scalar
                          : column * stride + row * scalar)));
        }
      }
    }
  }

  private String id(Type.Struct struct) {
    return struct.tail().isPresent()
        ? ids.get(struct.name() + "Block")
        : parts.get(arrayOf(struct)).get(0);
  }

  private String arrayOf(Type.Struct struct) {
    return parts.get(ids.get(struct.name() + "Block")).get(0);
  }

  private int number(String key) {
    return requireNonNull(numbers.get(key), key);
  }

  private void read(List<String> words) {
    String last = words.get(words.size() - 1);
    switch (words.get(0)) {
      case "OpName" -> ids.put(last, words.get(1));
      case "OpMemberName" -> numbers.put(words.get(1) + "." + last, Integer.valueOf(words.get(2)));
      case "OpDecorate", "OpMemberDecorate" -> {
        boolean hasNumber = Character.isDigit(last.charAt(0));
        numbers.put(
            String.join(" ", words.subList(1, words.size() - (hasNumber ? 1 : 0))),
            hasNumber ? Integer.parseInt(last) : 0);
      }
      default -> parts.put(words.get(0), words.subList(3, words.size()));
    }
  }

  /** Runs a program of glslang or SPIRV-Tools, which must succeed, and returns what it prints. */
  public static String run(Scratch folder, String... command) {
    try {
      Process process =
          new ProcessBuilder(command)
              .directory(folder.path().toFile())
              .redirectErrorStream(true)
              .start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      assertWithMessage("%s", output).that(process.waitFor()).isEqualTo(0);
      return output;
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(
          "These tests need Debian's glslang-tools and spirv-tools, or their like.", e);
    }
  }
}
