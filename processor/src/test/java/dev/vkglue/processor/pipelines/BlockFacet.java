package dev.vkglue.processor.pipelines;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The contents of a block, laid out by the Vulkan specification's "Offset and Stride Assignment".
 */
enum BlockFacet implements Facet {
  UNIFORM("@Uniform", "R", "layout(binding = 0) uniform"),
  STORAGE("@Storage", "Buffer<R>", "layout(binding = 0) buffer"),
  PUSH_CONSTANTS("@PushConstants", "R", "layout(push_constant) uniform");

  /** What an item's size stands for: some vectors, which are a matrix if that has a type. */
  private record Form(int length, int count) {}

  private static final List<Form> FORMS =
      List.of(
          new Form(1, 1),
          new Form(2, 1),
          new Form(3, 1),
          new Form(4, 1),
          new Form(1, 2),
          new Form(1, 5),
          new Form(2, 3),
          new Form(4, 2),
          new Form(3, 3),
          new Form(4, 4));

  /** An item at its offset, with the offset of each of its scalars. */
  private record Laid(Item item, int stride, List<Integer> leaves) {}

  private final String role;
  private final String parameter;
  private final String keywords;

  BlockFacet(String role, String parameter, String keywords) {
    this.role = role;
    this.parameter = parameter;
    this.keywords = keywords;
  }

  @Override
  public List<String> bases() {
    return List.of("float", "int", "uint", "double");
  }

  @Override
  public int sizes() {
    return FORMS.size();
  }

  @Override
  public int freeNumber() {
    return 1024;
  }

  @Override
  public List<Item> reader(List<Item> items) {
    return items;
  }

  @Override
  public Case write(List<Item> given, List<Item> read) {
    return Case.compute(
        parameter + " data",
        role + " record R(" + Facet.each(given, ",\n", BlockFacet::component) + ") {}",
        keywords
            + " Block {\n"
            + Facet.each(read, "", BlockFacet::member)
            + "} data;\n"
            + NumberedFacet.summing(
                read, i -> "float(data." + i.name() + (form(i).count > 1 ? "[0])" : ")")));
  }

  /** One wrong member moves all behind it, so only the first is blamed; a moved name goes first. */
  @Override
  public Set<Integer> blamed(List<Item> given, List<Item> read) {
    List<Laid> ours = lay(given);
    List<Laid> theirs = lay(read);
    for (Laid wanted : theirs) {
      int named = Facet.find(given, item -> item.name().equals(wanted.item.name())).orElse(-1);
      if (named >= 0 && ours.get(named).item.number() != wanted.item.number()) {
        return Set.of(FIRST_COMPONENT + named);
      }
    }
    return theirs.stream()
        .map(wanted -> blamed(ours, wanted))
        .filter(lines -> !lines.isEmpty())
        .findFirst()
        .orElse(Set.of());
  }

  private static Set<Integer> blamed(List<Laid> ours, Laid wanted) {
    Optional<Laid> atStart = holder(ours, wanted.item.number());
    if (atStart.isPresent()
        && atStart.get().item.number() == wanted.item.number()
        && form(atStart.get().item).count > 1
        && form(wanted.item).count > 1
        && atStart.get().stride != wanted.stride) {
      return Set.of(FIRST_COMPONENT + ours.indexOf(atStart.get()));
    }
    for (int leaf : wanted.leaves) {
      Optional<Laid> there = holder(ours, leaf);
      if (there.filter(laid -> laid.item.storesLike(wanted.item)).isEmpty()) {
        return Set.of(
            there
                .or(() -> atStart)
                .map(laid -> FIRST_COMPONENT + ours.indexOf(laid))
                .orElse(PARAMETER));
      }
    }
    return Set.of();
  }

  private static Optional<Laid> holder(List<Laid> all, int offset) {
    return all.stream()
        .filter(
            laid ->
                laid.leaves.stream().anyMatch(at -> offset >= at && offset < at + width(laid.item)))
        .findFirst();
  }

  private List<Laid> lay(List<Item> items) {
    List<Laid> all = new ArrayList<>();
    int end = 0;
    for (Item item : items) {
      Form form = form(item);
      int vector = width(item) * (form.length == 3 ? 4 : form.length);
      int alignment = this == UNIFORM && form.count > 1 ? Math.max(16, vector) : vector;
      int start =
          item.number() == Item.FOLLOWS
              ? (end + alignment - 1) / alignment * alignment
              : item.number();
      all.add(
          new Laid(
              item.at(start),
              alignment,
              IntStream.range(0, form.count * form.length)
                  .mapToObj(
                      i -> start + i / form.length * alignment + i % form.length * width(item))
                  .toList()));
      end = start + (form.count > 1 ? form.count * alignment : form.length * width(item));
    }
    return all;
  }

  private static String component(Item item) {
    Form form = form(item);
    String type =
        isMatrix(item)
            ? "Matrix" + form.count + item.base().charAt(0)
            : form.count == 1
                ? item.javaVector(form.length)
                : "@Length(" + form.count + ") " + item.javaVector(form.length) + "[]";
    return item.stated("@Offset(%d) ") + type + " " + item.name();
  }

  private static String member(Item item) {
    Form form = form(item);
    String vector = item.glslVector(form.length);
    String type =
        isMatrix(item)
            ? vector.replace("vec", "mat")
            : form.count == 1 ? vector : vector + "[" + form.count + "]";
    return item.stated("layout(offset = %d) ") + type + " " + item.name() + ";\n";
  }

  private static boolean isMatrix(Item item) {
    return form(item).count > 1
        && form(item).count == form(item).length
        && !item.base().endsWith("int");
  }

  private static Form form(Item item) {
    return FORMS.get(item.size() - 1);
  }

  private static int width(Item item) {
    return item.base().equals("double") ? 8 : 4;
  }
}
