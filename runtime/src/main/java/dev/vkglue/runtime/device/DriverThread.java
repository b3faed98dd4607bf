package dev.vkglue.runtime.device;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/**
 * The one thread that creates and destroys instances and devices, and so loads and unloads drivers.
 * NVIDIA's crashes when one thread unloads it while the thread that loaded it lives, as at an exit.
 */
final class DriverThread {
  private static final Executor THREAD =
      Executors.newSingleThreadExecutor(
          work -> {
            Thread thread = new Thread(work, "vkglue driver");
            thread.setDaemon(true);
            return thread;
          });

  private DriverThread() {}

  /** Waits for a result, or throws what the work threw, with this thread's stack added. */
  static <T> T call(Supplier<T> work) {
    try {
      return CompletableFuture.supplyAsync(work, THREAD).join();
    } catch (CompletionException e) {
      Throwable thrown = e.getCause() == null ? e : e.getCause();
      thrown.addSuppressed(new Throwable("The caller"));
      if (thrown instanceof Error error) {
        throw error;
      }
      throw thrown instanceof RuntimeException failure ? failure : e;
    }
  }

  static void run(Runnable work) {
    call(
        () -> {
          work.run();
          return true;
        });
  }
}
