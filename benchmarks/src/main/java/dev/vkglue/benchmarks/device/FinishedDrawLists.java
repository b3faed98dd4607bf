package dev.vkglue.benchmarks.device;

import org.openjdk.jmh.annotations.Fork;

/** {@link DrawLists}, until the device has run them. */
@Fork(1)
public class FinishedDrawLists extends DrawLists {
  @Override
  void recorded() {
    submit();
  }
}
