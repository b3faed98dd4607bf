package dev.vkglue.tests;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.device.GpuOptions;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;

/**
 * A test class with a device of its own, under validation with synchronization checks. Any message
 * fails the test, and so does a missing driver or layer.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class GpuTest {
  private final Queue<String> messages = new ConcurrentLinkedQueue<>();

  protected Gpu gpu;

  /** Options whose messages fail the test, also for a further device that a test creates. */
  protected GpuOptions options() {
    return new GpuOptions().validation(true).messages(messages::add);
  }

  @BeforeAll
  final void openDevice() {
    gpu = Gpu.create(options());
  }

  @AfterEach
  final void validationWasSilent() {
    gpu.awaitIdle();
    expectNoMessages();
  }

  @AfterAll
  final void closeDevice() {
    if (gpu != null) {
      gpu.close();
    }
    expectNoMessages();
  }

  /** Returns the messages so far, which then fail nothing. */
  protected final List<String> takeMessages() {
    List<String> taken = List.copyOf(messages);
    messages.clear();
    return taken;
  }

  private void expectNoMessages() {
    assertWithMessage("validation messages")
        .that(takeMessages().stream().limit(3).toList())
        .isEmpty();
  }
}
