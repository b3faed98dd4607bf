package dev.vkglue.benchmarks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * Runs JMH, and then prints each way's time as a multiple of the first way whose name starts with
 * {@code vkglue}. Where a benchmark has a parameter {@code items}, the figures are for one item.
 */
public final class Ratios {
  private Ratios() {}

  /** Takes JMH's own command line. */
  public static void main(String[] args)
      throws CommandLineOptionException, IOException, RunnerException {
    CommandLineOptions options = new CommandLineOptions(args);
    if (options.shouldList() || options.shouldHelp()) {
      org.openjdk.jmh.Main.main(args);
      return;
    }
    Collection<RunResult> results;
    try {
      results =
          new Runner(
                  new OptionsBuilder()
                      .parent(options)
                      .addProfiler(GCProfiler.class)
                      .shouldFailOnError(true)
                      .build())
              .run();
    } catch (NoBenchmarksException e) {
      System.err.println("No benchmark's name matches. ./benchmark -l lists them.");
      System.exit(2);
      return;
    }
    results.stream()
        .collect(
            Collectors.groupingBy(
                result -> job(result.getParams()), TreeMap::new, Collectors.toList()))
        .forEach(Ratios::print);
  }

  private static void print(String job, List<RunResult> ways) {
    double reference =
        median(
            ways.stream()
                .filter(way -> way(way).startsWith("vkglue"))
                .findFirst()
                .orElse(ways.get(0)));
    System.out.printf(
        "%n%-40s %10s %8s %8s%n",
        job,
        "median " + ways.get(0).getPrimaryResult().getScoreUnit().replace("/op", ""),
        "bytes",
        "ratio");
    for (RunResult way : ways) {
      double items =
          Double.parseDouble(Objects.requireNonNullElse(way.getParams().getParam("items"), "1"));
      System.out.printf(
          Locale.ROOT,
          "  %-38s %10.2f %8.2f %8.2f%n",
          way(way),
          median(way) / items,
          requireNonNull(way.getSecondaryResults().get("gc.alloc.rate.norm")).getScore() / items,
          median(way) / reference);
    }
  }

  /** Unlike the mean, it shrugs off an iteration that another process slowed. */
  private static double median(RunResult result) {
    return result.getPrimaryResult().getStatistics().getPercentile(50);
  }

  private static String job(BenchmarkParams params) {
    return params.getBenchmark().replaceAll(".*\\.(\\w+)\\.\\w+", "$1")
        + params.getParamsKeys().stream()
            .map(key -> " " + key + "=" + params.getParam(key))
            .collect(joining());
  }

  private static String way(RunResult result) {
    return result.getParams().getBenchmark().replaceAll(".*\\.", "");
  }
}
