package dev.vkglue.tests;

import dev.vkglue.runtime.Gpu;
import java.lang.reflect.Field;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongConsumer;
import org.lwjgl.system.JNI;
import org.lwjgl.vulkan.VkReallocationFunction;

/** Watches a device's calls of one Vulkan function, by swapping its entry in LWJGL's table. */
public final class DriverCalls {
  private DriverCalls() {}

  /**
   * Runs work, and gives the second argument of each call, which has at most four, to a listener.
   */
  public static void watch(Gpu gpu, String function, LongConsumer listener, Runnable work) {
    swap(gpu, function, true, listener, work);
  }

  /** How often work calls a function of at most four arguments. */
  public static int count(Gpu gpu, String function, Runnable work) {
    AtomicInteger calls = new AtomicInteger();
    watch(gpu, function, argument -> calls.incrementAndGet(), work);
    return calls.get();
  }

  /** How often work calls a function, with none of the calls reaching the driver. */
  public static int countAndDrop(Gpu gpu, String function, Runnable work) {
    AtomicInteger calls = new AtomicInteger();
    swap(gpu, function, false, argument -> calls.incrementAndGet(), work);
    return calls.get();
  }

  private static void swap(
      Gpu gpu, String function, boolean forward, LongConsumer listener, Runnable work) {
    Object table =
        function.contains("DebugUtils")
            ? gpu.handle().getCapabilitiesInstance()
            : gpu.handle().getCapabilities();
    try {
      Field entry = table.getClass().getField(function);
      entry.setAccessible(true);
      long original = entry.getLong(table);
      // Any callback type will do whose first four arguments are whole words.
      try (VkReallocationFunction spy =
          VkReallocationFunction.create(
              (a, b, c, d, unused) -> {
                listener.accept(b);
                return forward ? JNI.callPPPPI(a, b, c, d, original) : 0;
              })) {
        entry.setLong(table, spy.address());
        work.run();
      } finally {
        entry.setLong(table, original);
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(function, e);
    }
  }
}
