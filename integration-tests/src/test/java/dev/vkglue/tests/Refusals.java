package dev.vkglue.tests;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

/** Asserts that a call throws, with a message that names the cause. */
public final class Refusals {
  private Refusals() {}

  public static void refused(Class<? extends RuntimeException> kind, String naming, Runnable call) {
    assertThat(assertThrows(kind, call::run)).hasMessageThat().contains(naming);
  }

  public static void refused(String naming, Runnable call) {
    refused(RuntimeException.class, naming, call);
  }
}
