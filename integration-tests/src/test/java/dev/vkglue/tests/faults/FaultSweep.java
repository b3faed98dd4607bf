package dev.vkglue.tests.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vkglue.runtime.Gpu;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * Runs programs again and again, each time with another call failing. It prints a line for each run
 * that ends badly, and then the counts. The arguments are "every" or "sites", and the programs.
 */
final class FaultSweep {
  static final String BAD = "Ended badly: ";
  private static final Logger LEAK_REPORT = Logger.getLogger("dev.vkglue");
  private static final Path PICTURE = Path.of("picture.png");

  private final FaultyDriver driver = new FaultyDriver();
  private final ByteArrayOutputStream messages = new ByteArrayOutputStream();
  private final PrintStream report = System.out;
  private final Map<String, Integer> counts = new TreeMap<>();

  private final boolean every;

  private FaultSweep(boolean every) {
    this.every = every;
  }

  @SuppressWarnings("try")
  public static void main(String[] args) throws Exception {
    NativeMemory.track();
    LEAK_REPORT.setLevel(Level.OFF);
    // This one keeps the driver and the layer loaded, which makes each run far quicker.
    try (Gpu resident = Gpu.create()) {
      FaultSweep sweep = new FaultSweep(args[0].equals("every"));
      System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
      PrintStream errors = System.err;
      System.setErr(new PrintStream(sweep.messages, true, UTF_8));
      try {
        for (String program : List.of(args).subList(1, args.length)) {
          sweep.sweep(program);
        }
      } finally {
        System.setErr(errors);
      }
      sweep.report.println("Runs: " + sweep.counts);
    }
  }

  private void sweep(String program) throws Exception {
    driver.start(Fault.OUT_OF_MEMORY, Optional.empty());
    byte[] picture = run(program);
    boolean persists = program.startsWith("persistent");
    for (FaultyDriver.Point point : driver.calls()) {
      for (Fault fault : Fault.values()) {
        // A program that goes on has nothing to add on a lost device, or on opening one.
        boolean applies =
            fault.canStrike(point.function())
                && !(persists && (fault == Fault.DEVICE_LOST || opensTheDevice(point)));
        if (applies && (every || point.nth() == 0)) {
          String outcome = outcome(program, fault, point, picture, persists);
          if (outcome.startsWith(BAD)) {
            report.printf("%s [%s, %s at %s]%n", outcome.replace('\n', ' '), program, fault, point);
          }
          counts.merge(outcome.startsWith(BAD) ? "bad" : outcome, 1, Integer::sum);
        }
      }
    }
  }

  private static boolean opensTheDevice(FaultyDriver.Point point) {
    return point.callers().stream()
            .anyMatch(caller -> caller.matches("(Instance|Adapter|PipelineCache).java.*"))
        || point.function().equals("vkCreateDevice");
  }

  private String outcome(
      String program, Fault fault, FaultyDriver.Point point, byte[] picture, boolean persists) {
    long before = NativeMemory.bytes();
    driver.start(fault, Optional.of(point));
    String outcome;
    try {
      outcome =
          !Arrays.equals(run(program), picture)
              ? BAD + "another picture"
              // How often the runtime polls depends on how quick the device is.
              : driver.struck() ? "recovered" : "not reached";
    } catch (Exception | AssertionError e) {
      Throwable thrown = e instanceof ReflectiveOperationException ? e.getCause() : e;
      outcome =
          fault.exception.isInstance(thrown) && !persists
              ? fault.exception.getSimpleName()
              : BAD + thrown;
    }
    String printed = messages.toString(UTF_8);
    messages.reset();
    long left = NativeMemory.bytes() - before;
    return printed.isEmpty() && driver.live() == 0 && left == 0
        ? outcome
        : BAD
            + "%s; %d objects and %d bytes left; %s"
                .formatted(outcome, driver.live(), left, printed);
  }

  /** Returns the picture that it saved, if any. The others check their own results. */
  private byte[] run(String program) throws Exception {
    Files.write(PICTURE, new byte[0]);
    switch (program) {
      case "persistent-transfers" -> new Persistent(driver).transfers();
      case "persistent-window" -> new Persistent(driver).window();
      case "window" -> example("triangle", "--frames", "3");
      default -> example(program, "--frames", every ? "3" : "1", "--output", PICTURE.toString());
    }
    return Files.readAllBytes(PICTURE);
  }

  private static void example(String name, String... args) throws ReflectiveOperationException {
    Class.forName("dev.vkglue.example." + name + ".Main")
        .getMethod("main", String[].class)
        .invoke(null, (Object) args);
  }
}
