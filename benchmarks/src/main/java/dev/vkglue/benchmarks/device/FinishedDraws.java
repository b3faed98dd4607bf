package dev.vkglue.benchmarks.device;

import org.openjdk.jmh.annotations.Fork;

/** {@link Draws}, until the device has run them. */
@Fork(1)
public class FinishedDraws extends Draws {
  @Override
  void recorded() {
    submit();
  }
}
