package dev.vkglue.processor.read;

import dev.vkglue.annotations.Binding;
import dev.vkglue.annotations.Writable;
import dev.vkglue.processor.model.Resource;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Gives resources their sets and bindings, and refuses two in one place. */
final class SetNumbers {
  private static final int MAX_SET = 31;
  private static final int MAX_BINDING = 65535;

  private final Faults faults;

  /** Who has each binding, and who was first in each set. */
  private final Map<String, String> taken = new HashMap<>();

  private int set;
  private int binding;

  SetNumbers(Faults faults) {
    this.faults = faults;
  }

  /** Places a resource as it states, or behind the one before it. */
  Resource next(Declaration declaration, ResourceReader.Found found, boolean mayChangeSet) {
    declaration
        .annotation(Binding.class)
        .ifPresent(
            stated -> {
              faults.onlyIf(
                  mayChangeSet || stated.set() == 0,
                  declaration,
                  Binding.class,
                  "bindings here; the set is stated on the parameter");
              set = mayChangeSet ? stated.set() : set;
              binding = stated.value();
            });
    return claim(
        new Resource(
            declaration.name(),
            declaration.site(),
            set,
            binding++,
            found.content(),
            found.length(),
            declaration.has(Writable.class)));
  }

  Resource claim(Resource resource) {
    faults.number(resource.set(), MAX_SET, "set", resource.name(), resource.site());
    faults.number(resource.binding(), MAX_BINDING, "binding", resource.name(), resource.site());
    faults.claim(taken, resource.place(), resource.name(), resource.site(), Binding.class);
    taken.putIfAbsent(wholeSet(resource.set()), resource.name());
    return resource;
  }

  /** Starts the set of a descriptor-set parameter: the one it states, or the lowest free. */
  void open(Declaration parameter) {
    Optional<Binding> stated = parameter.annotation(Binding.class);
    faults.onlyIf(
        stated.isEmpty() || stated.get().value() == 0,
        parameter,
        Binding.class,
        "the set here, as in @Binding(set = 1)");
    set =
        stated
            .map(Binding::set)
            .orElseGet(
                () ->
                    IntStream.iterate(0, i -> i + 1)
                        .filter(i -> !taken.containsKey(wholeSet(i)))
                        .findFirst()
                        .orElseThrow());
    binding = 0;
    faults.claim(taken, wholeSet(set), parameter.name(), parameter.site(), Binding.class);
  }

  private static String wholeSet(int number) {
    return "set " + number;
  }
}
