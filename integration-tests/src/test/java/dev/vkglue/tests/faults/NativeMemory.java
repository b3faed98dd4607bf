package dev.vkglue.tests.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.concurrent.atomic.AtomicLong;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryUtil;

/** What LWJGL's debug allocator knows of: the runtime's allocations and callbacks, and VMA's. */
final class NativeMemory {
  private NativeMemory() {}

  /** Must come before any other use of LWJGL. */
  static void track() {
    Configuration.DEBUG_MEMORY_ALLOCATOR.set(true);
    Configuration.DEBUG_MEMORY_ALLOCATOR_FAST.set(true);
    // At the exit it would list the interposer's callbacks.
    Configuration.DEBUG_STREAM.set(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
  }

  static long bytes() {
    AtomicLong total = new AtomicLong();
    MemoryUtil.memReport((address, size, thread, name, trace) -> total.addAndGet(size));
    return total.get();
  }
}
