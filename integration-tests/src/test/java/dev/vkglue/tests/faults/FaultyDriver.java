package dev.vkglue.tests.faults;

import dev.vkglue.tests.Interposer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The real driver, but for one chosen call. It also counts what validation cannot report. */
final class FaultyDriver {
  private static final int FRAMES_OF_A_SITE = 3;
  private static final Map<String, Integer> COUNTED =
      Map.of(
          "vkCreateInstance",
          1,
          "vkDestroyInstance",
          -1,
          "vkCreateDevice",
          1,
          "vkDestroyDevice",
          -1,
          "vkAllocateMemory",
          1,
          "vkFreeMemory",
          -1);

  /** The nth call of a function from one place in the runtime. */
  record Point(String function, List<String> callers, int nth) {}

  private final List<Point> calls = new ArrayList<>();
  private Fault fault = Fault.OUT_OF_MEMORY;
  private Optional<Point> chosen = Optional.empty();
  private boolean struck;
  private boolean failing;
  private int live;

  FaultyDriver() {
    Interposer.install(
        function -> Fault.OUT_OF_MEMORY.canStrike(function) || COUNTED.containsKey(function),
        this::handle);
  }

  /** Starts a run, in which one call may fail. */
  synchronized void start(Fault kind, Optional<Point> at) {
    calls.clear();
    fault = kind;
    chosen = at;
    struck = false;
    failing = false;
    live = 0;
  }

  /** Makes all calls that a lasting fault can strike fail from now on. */
  synchronized void strike(Fault kind) {
    fault = kind;
    failing = true;
  }

  /** Ends a fault that lasts, as freeing memory or opening another window would. */
  synchronized void heal() {
    failing = false;
  }

  synchronized List<Point> calls() {
    return List.copyOf(calls);
  }

  synchronized boolean struck() {
    return struck;
  }

  /** The instances, devices and blocks of device memory that this run has left. */
  synchronized int live() {
    return live;
  }

  private synchronized long handle(Interposer.Call call) {
    String function = call.function;
    List<String> callers = callers();
    int nth =
        (int)
            calls.stream()
                .filter(each -> each.function().equals(function) && each.callers().equals(callers))
                .count();
    Point point = new Point(function, callers, nth);
    calls.add(point);
    if (chosen.equals(Optional.of(point)) || (failing && fault.canStrike(function))) {
      struck = true;
      failing = fault.lasts();
      if (fault.takesEffect(function)) {
        call.forward();
      }
      return fault.result;
    }
    long result = call.forward();
    int change = COUNTED.getOrDefault(function, 0);
    live += change < 0 || (int) result == 0 ? change : 0;
    return result;
  }

  private static List<String> callers() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .filter(
                        frame ->
                            frame.getClassName().startsWith("dev.vkglue.runtime.")
                                && !frame.getClassName().endsWith(".Handles")
                                && !frame.getMethodName().startsWith("lambda$"))
                    .limit(FRAMES_OF_A_SITE)
                    .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                    .toList());
  }
}
