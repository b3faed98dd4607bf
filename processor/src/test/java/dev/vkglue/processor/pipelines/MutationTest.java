package dev.vkglue.processor.pipelines;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.vkglue.processor.Compiled;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Makes one change to one side of a right pair, and holds the check to the facet's own verdict. */
class MutationTest {
  private static final int MUTANTS_OF_A_FACET = 150;
  private static final int RIGHT_PAIRS_OF_A_FACET = 10;
  private static final List<String> NAMES = List.of("alpha", "beta", "gamma", "delta", "omega");

  private enum Change {
    SWAP,
    RETYPE,
    RESIZE,
    DROP,
    RENUMBER,
    RENAME,
    APPEND
  }

  private record Trial(String change, Case pair, Set<Integer> blamed) {}

  private final Random random = new Random(Long.getLong("seed", 4));

  @Test
  void everyChangeThatMattersIsAnErrorOnItsElementAndNoOtherIs() {
    List<Trial> trials =
        Stream.<Facet>concat(Stream.of(BlockFacet.values()), Stream.of(NumberedFacet.values()))
            .flatMap(facet -> trials(facet).stream())
            .toList();
    List<List<Compiled.Report>> reports = Case.reports(trials.stream().map(Trial::pair).toList());

    List<String> wrong = new ArrayList<>();
    for (int i = 0; i < trials.size(); i++) {
      Trial trial = trials.get(i);
      List<Compiled.Report> errors =
          reports.get(i).stream().filter(Compiled.Report::isError).toList();
      Set<Integer> lines =
          errors.stream().map(error -> (int) error.line()).collect(Collectors.toSet());
      if (!lines.equals(trial.blamed)
          || errors.stream()
              .anyMatch(error -> !error.tag().matches("\\w+Mismatch|MisplacedName|MissingInput"))) {
        wrong.add(trial + "\ngave " + errors + "\n");
      }
    }
    assertWithMessage("%s of %s are wrong", wrong.size(), trials.size())
        .that(wrong.stream().limit(8).toList())
        .isEmpty();
  }

  private List<Trial> trials(Facet facet) {
    Map<String, Trial> trials = new LinkedHashMap<>();
    List<List<Item>> pairs =
        Stream.generate(() -> rightItems(facet)).limit(RIGHT_PAIRS_OF_A_FACET).toList();
    for (List<Item> items : pairs) {
      Case right = facet.write(facet.giver(items), facet.reader(items));
      trials.put(right.toString(), new Trial("none", right, Set.of()));
    }
    // The map drops a change that leaves the text as it was, or that has been made before.
    while (trials.size() < RIGHT_PAIRS_OF_A_FACET + MUTANTS_OF_A_FACET) {
      List<Item> items = pick(pairs);
      List<Item> given = new ArrayList<>(facet.giver(items));
      List<Item> read = new ArrayList<>(facet.reader(items));
      Change change = pick(List.of(Change.values()));
      apply(change, random.nextBoolean() ? given : read, facet);
      Case pair = facet.write(given, read);
      trials.putIfAbsent(
          pair.toString(), new Trial(facet + " " + change, pair, facet.blamed(given, read)));
    }
    assertWithMessage("harmful changes of %s", facet)
        .that(trials.values().stream().filter(trial -> !trial.blamed.isEmpty()).count())
        .isIn(com.google.common.collect.Range.closed(40L, MUTANTS_OF_A_FACET - 15L));
    return List.copyOf(trials.values());
  }

  private List<Item> rightItems(Facet facet) {
    return NAMES.stream()
        .limit(random.nextInt(2, NAMES.size() + 1))
        .map(name -> item(name, facet))
        .toList();
  }

  private Item item(String name, Facet facet) {
    return new Item(name, pick(facet.bases()), 1 + random.nextInt(facet.sizes()), Item.FOLLOWS);
  }

  private void apply(Change change, List<Item> side, Facet facet) {
    int at = random.nextInt(side.size());
    Item old = side.get(at);
    Item fresh = item("other", facet);
    switch (change) {
      case SWAP -> {
        int to = random.nextInt(side.size());
        Item other = side.get(to);
        side.set(at, other.at(old.number()));
        side.set(to, old.at(other.number()));
      }
      case RETYPE -> side.set(at, new Item(old.name(), fresh.base(), old.size(), old.number()));
      case RESIZE -> side.set(at, new Item(old.name(), old.base(), fresh.size(), old.number()));
      case DROP -> side.remove(at);
      case RENUMBER -> side.set(at, old.at(facet.freeNumber()));
      case RENAME -> side.set(at, new Item(fresh.name(), old.base(), old.size(), old.number()));
      case APPEND -> side.add(old.number() == Item.FOLLOWS ? fresh : fresh.at(side.size()));
    }
  }

  private <T> T pick(List<T> from) {
    return from.get(random.nextInt(from.size()));
  }
}
