package dev.vkglue.processor.pipelines;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** The parts of an interface that are matched by location, binding or id. */
enum NumberedFacet implements Facet {
  VERTEX_INPUTS(4, "float", "int", "uint") {
    @Override
    public Case write(List<Item> given, List<Item> read) {
      String components =
          Facet.each(
              given,
              ",\n",
              i -> i.stated("@Location(%d) ") + i.javaVector(i.size()) + " " + i.name());
      return Case.graphics(
              "a.vert", "Buffer<R> vertices", "@VertexLayout record R(" + components + ") {}")
          .glsl("a.vert", varyings(read, "in", "in_") + "void main() {}");
    }

    @Override
    boolean feeds(Item given, Item read) {
      return given.base().equals(read.base());
    }
  },

  STAGE_INTERFACE(4, "float", "int", "uint") {
    @Override
    public List<Item> giver(List<Item> items) {
      return Item.numbered(items);
    }

    @Override
    public Case write(List<Item> given, List<Item> read) {
      return Case.graphics("a.vert a.frag", "", "")
          .glsl("a.vert", varyings(given, "flat out", "out_") + "void main() {}")
          .glsl("a.frag", varyings(read, "flat in", "in_") + "void main() {}");
    }

    @Override
    boolean feeds(Item given, Item read) {
      return given.base().equals(read.base()) && given.size() >= read.size();
    }

    @Override
    public Set<Integer> blamed(List<Item> given, List<Item> read) {
      return super.blamed(given, read).isEmpty() ? Set.of() : Set.of(PIPELINE);
    }
  },

  CONSTANTS(1, "float", "int", "uint", "bool", "double") {
    @Override
    public Case write(List<Item> given, List<Item> read) {
      String components =
          Facet.each(
              given, ",\n", i -> i.stated("@ConstantId(%d) ") + i.javaVector(1) + " " + i.name());
      Case pair =
          Case.compute(
              "",
              "@Specialization record R(" + components + ") {}",
              Facet.each(
                      read,
                      "",
                      i ->
                          "layout(constant_id = %1$d) const %2$s %3$s = %2$s(1);\n"
                              .formatted(i.number(), i.base(), i.name()))
                  + summing(read, i -> "float(" + i.name() + ")"));
      return pair.withJava(pair.java().replace("shader =", "constants = R.class, shader ="));
    }

    @Override
    boolean feeds(Item given, Item read) {
      return given.storesLike(read);
    }

    @Override
    public Set<Integer> blamed(List<Item> given, List<Item> read) {
      Set<Integer> lines = super.blamed(given, read);
      // A constant that nothing gives keeps its default.
      lines.remove(METHOD);
      return lines;
    }
  },

  /** A size above 1 makes a table of a texture. */
  RESOURCES(
      3,
      "sampler2D",
      "samplerCube",
      "sampler2DArray",
      "usampler2D",
      "image2D",
      "uniform",
      "buffer") {
    @Override
    public Case write(List<Item> given, List<Item> read) {
      return Case.compute(
          "\n"
              + Facet.each(
                  given, ",\n", i -> i.stated("@Binding(%d) ") + parameter(i) + " " + i.name()),
          given.stream().anyMatch(i -> i.base().equals("uniform"))
              ? "@Uniform record U(float x) {}"
              : "",
          Facet.each(read, "", this::declaration) + summing(read, this::use));
    }

    @Override
    boolean feeds(Item given, Item read) {
      return given.base().equals(read.base())
          && (isBlock(given)
              || ((given.size() == 1) == (read.size() == 1) && given.size() >= read.size()));
    }

    private String parameter(Item item) {
      String texture = item.size() == 1 ? "Texture" : "@Length(" + item.size() + ") TextureTable";
      return switch (item.base()) {
        case "uniform" -> "U";
        case "buffer" -> "Buffer<Float>";
        case "samplerCube" -> "@Image(ImageShape.CUBE) " + texture;
        case "sampler2DArray" -> "@Image(ImageShape.ARRAY) " + texture;
        case "usampler2D" -> "@Image(texel = Texel.UINT) " + texture;
        case "image2D" -> "@Image(use = ImageUse.STORAGE) " + texture;
        default -> texture;
      };
    }

    private String declaration(Item item) {
      String format =
          isBlock(item)
              ? "layout(binding = %1$d) %2$s B%1$d { float x; } %3$s;\n"
              : "layout(binding = %d"
                  + (item.base().equals("image2D") ? ", rgba8" : "")
                  + ") uniform %s %s"
                  + (item.size() == 1 ? ";\n" : "[%d];\n");
      return format.formatted(item.number(), item.base(), item.name(), item.size());
    }

    private String use(Item item) {
      String one = item.name() + (item.size() == 1 ? "" : "[0]");
      return isBlock(item)
          ? item.name() + ".x"
          : item.base().equals("image2D")
              ? "imageSize(" + one + ").x"
              : "textureSize(" + one + ", 0).x";
    }

    private boolean isBlock(Item item) {
      return item.base().equals("uniform") || item.base().equals("buffer");
    }
  };

  private final int sizes;
  private final String bases;

  NumberedFacet(int sizes, String... bases) {
    this.sizes = sizes;
    this.bases = String.join(" ", bases);
  }

  abstract boolean feeds(Item given, Item read);

  @Override
  public List<String> bases() {
    return List.of(bases.split(" "));
  }

  @Override
  public int sizes() {
    return sizes;
  }

  @Override
  public Set<Integer> blamed(List<Item> declared, List<Item> read) {
    List<Item> given = Item.numbered(declared);
    Set<Integer> lines = new TreeSet<>();
    for (Item wanted : read) {
      OptionalInt named = Facet.find(given, item -> item.name().equals(wanted.name()));
      OptionalInt there = Facet.find(given, item -> item.number() == wanted.number());
      if (named.isPresent() && !named.equals(there)) {
        lines.add(FIRST_COMPONENT + named.getAsInt());
      } else if (there.isEmpty()) {
        lines.add(METHOD);
      } else if (!feeds(given.get(there.getAsInt()), wanted)) {
        lines.add(FIRST_COMPONENT + there.getAsInt());
      }
    }
    return lines;
  }

  static String summing(List<Item> items, Function<Item, String> use) {
    return "shared float sum;\nvoid main() { sum = " + Facet.each(items, " + ", use) + "; }";
  }

  private static String varyings(List<Item> items, String keywords, String prefix) {
    return Facet.each(
        items,
        "",
        i ->
            "layout(location = %d) %s %s %s;\n"
                .formatted(i.number(), keywords, i.glslVector(i.size()), prefix + i.name()));
  }
}
