package dev.vkglue.tests;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.time.Duration;

/** Follows what a program prints. */
public final class Transcript {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  private final ChildProgram program;
  private int read;

  public Transcript(ChildProgram program) {
    this.program = program;
  }

  /** Waits for a text that comes after the one awaited before. */
  public void await(String text) throws IOException, InterruptedException {
    long end = System.nanoTime() + PATIENCE.toNanos();
    while (program.output().indexOf(text, read) < 0 && System.nanoTime() < end) {
      Thread.sleep(10);
    }
    assertThat(program.output().substring(read)).contains(text);
    read = program.output().indexOf(text, read) + text.length();
  }
}
