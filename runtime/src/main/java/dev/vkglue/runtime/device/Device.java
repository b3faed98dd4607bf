package dev.vkglue.runtime.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.EXTDebugUtils.vkSetDebugUtilsObjectNameEXT;
import static org.lwjgl.vulkan.KHRPortabilitySubset.VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.vkGetDeviceQueue;
import static org.lwjgl.vulkan.VK11.vkGetPhysicalDeviceProperties2;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDebugUtilsObjectNameInfoEXT;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties2;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan11Properties;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan13Properties;
import org.lwjgl.vulkan.VkQueue;

/**
 * A logical device, and all that lives as long as it does. Its monitor guards the queues and
 * whatever threads share.
 *
 * @hidden
 */
public final class Device implements AutoCloseable {
  private static final Duration EXIT_PATIENCE = Duration.ofSeconds(5);

  private final @Nullable VkQueue enginesQueue;
  private final Adapter adapter;
  private final Set<String> features;
  private final VkDevice handle;
  private final VkPhysicalDeviceVulkan11Properties properties11 =
      VkPhysicalDeviceVulkan11Properties.create().sType$Default();
  private final VkPhysicalDeviceVulkan13Properties properties13 =
      VkPhysicalDeviceVulkan13Properties.create().sType$Default();
  private final VkPhysicalDeviceProperties2 properties =
      VkPhysicalDeviceProperties2.create().sType$Default().pNext(properties11).pNext(properties13);
  private final VkPhysicalDeviceLimits limits = properties.properties().limits();
  private final Deque<Runnable> teardown = new ArrayDeque<>();
  private final ReentrantReadWriteLock closing = new ReentrantReadWriteLock();
  private final Thread exitHook = new Thread(this::closeAtExit, "vkglue exit");
  private final Memory memory;
  private final Chunks chunks;
  private final Lifetimes lifetimes;
  private final Scheduler scheduler;
  private final PipelineCache pipelineCache;
  private volatile boolean closed;

  /** Creates a device. */
  public Device(GpuOptions options) {
    this(Connection.create(options), options);
  }

  /** Works on an engine's device, with one of its queues. */
  public Device(VkQueue queue, int family, Set<String> enabledFeatures, GpuOptions options) {
    this(Connection.adopt(queue, family, enabledFeatures), options);
  }

  private Device(Connection connection, GpuOptions options) {
    teardown.push(connection.release());
    handle = connection.handle();
    adapter = connection.adapter();
    features = connection.features();
    enginesQueue = connection.queue();
    try {
      vkGetPhysicalDeviceProperties2(handle.getPhysicalDevice(), properties);
      memory = new Memory(handle, features, options.directWrites, adapter, largestBuffer());
      teardown.push(memory::close);
      chunks = new Chunks(memory);
      pipelineCache = new PipelineCache(handle, properties.properties(), options.pipelineCache);
      teardown.push(pipelineCache::close);
      lifetimes = new Lifetimes(this, options.validation);
      scheduler = new Scheduler(this, adapter);
      teardown.push(scheduler::close);
      // A JVM that exits with a live device crashes in NVIDIA's driver. An engine's may be gone by
      // then.
      if (enginesQueue == null) {
        Runtime.getRuntime().addShutdownHook(exitHook);
      }
    } catch (RuntimeException | Error e) {
      teardown.forEach(Runnable::run);
      throw e;
    }
  }

  public VkDevice handle() {
    return handle;
  }

  public String name() {
    return adapter.name();
  }

  public VkPhysicalDeviceProperties properties() {
    return properties.properties();
  }

  public VkPhysicalDeviceLimits limits() {
    return limits;
  }

  public VkPhysicalDeviceVulkan11Properties properties11() {
    return properties11;
  }

  public Memory memory() {
    return memory;
  }

  public Chunks chunks() {
    return chunks;
  }

  public Lifetimes lifetimes() {
    return lifetimes;
  }

  public Scheduler scheduler() {
    return scheduler;
  }

  public long pipelineCache() {
    return pipelineCache.handle();
  }

  public int mainFamily() {
    return adapter.mainFamily().orElseThrow();
  }

  public OptionalInt presentFamily(IntPredicate presents) {
    return handle.getCapabilities().VK_KHR_swapchain
        ? adapter.presentFamily(presents)
        : OptionalInt.empty();
  }

  public VkQueue queue(int family) {
    if (enginesQueue != null) {
      return enginesQueue;
    }
    PointerBuffer queue = BufferUtils.createPointerBuffer(1);
    synchronized (this) {
      requireOpen();
      vkGetDeviceQueue(handle, family, 0, queue);
    }
    return new VkQueue(queue.get(0), handle);
  }

  /** Whether it is layered on another API, as MoltenVK is, and so lacks some of Vulkan. */
  public boolean isPortabilitySubset() {
    return adapter.extensions().contains(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME);
  }

  public boolean has(String feature) {
    return features.contains(feature);
  }

  public void require(String feature, String neededBy) {
    if (!has(feature)) {
      throw new UnsupportedException(
          "%s lacks the feature %s, which %s needs. Do without it, or use another device."
              .formatted(name(), feature, neededBy));
    }
  }

  /** Refuses a need past one of the device's limits, which are unsigned. */
  public void requireWithin(long needed, int limit, String limitName, String what, String fix) {
    if (needed > Integer.toUnsignedLong(limit)) {
      throw new UnsupportedException(
          "%s needs %d, but the %s of %s is %d. %s."
              .formatted(what, needed, limitName, name(), Integer.toUnsignedLong(limit), fix));
    }
  }

  /** Gives an object the name that debuggers and validation show. */
  public void name(int objectType, long object, String name) {
    if (handle.getCapabilitiesInstance().VK_EXT_debug_utils) {
      try (MemoryStack stack = stackPush()) {
        vkSetDebugUtilsObjectNameEXT(
            handle,
            VkDebugUtilsObjectNameInfoEXT.calloc(stack)
                .sType$Default()
                .objectType(objectType)
                .objectHandle(object)
                .pObjectName(stack.UTF8(name.substring(0, Math.min(name.length(), 1024)))));
      }
    }
  }

  public boolean isClosed() {
    return closed;
  }

  public void requireOpen() {
    if (closed) {
      throw new IllegalStateException(
          "The Gpu is closed. Use it only before its close(), and before the JVM starts to exit.");
    }
  }

  /** Starts a long call without the monitor. The device does not close before {@link #leave}. */
  public void enter() {
    closing.readLock().lock();
    if (closed) {
      leave();
      requireOpen();
    }
  }

  public void leave() {
    closing.readLock().unlock();
  }

  /** The limits are unsigned. */
  private long largestBuffer() {
    return LongStream.of(properties11.maxMemoryAllocationSize(), properties13.maxBufferSize())
        .filter(limit -> limit > 0)
        .min()
        .orElse(Long.MAX_VALUE);
  }

  /** The thread that called {@code System.exit} may hold a lock, and never lets go of it. */
  private void closeAtExit() {
    Thread closer = new Thread(() -> close(true), "vkglue close");
    closer.start();
    try {
      closer.join(EXIT_PATIENCE.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /**
   * While another thread has commands open, it may be writing to their memory. The device is then
   * destroyed when the last of those close. An engine destroys its own, which cannot wait.
   */
  @Override
  public void close() {
    if (Thread.holdsLock(this) || closing.getReadHoldCount() > 0) {
      throw new IllegalStateException(
          "The Gpu cannot close in code that it called, such as a list or an accessor. Close it afterwards.");
    }
    close(enginesQueue != null);
  }

  private void close(boolean atOnce) {
    closed = true;
    lifetimes.countClose();
    scheduler.recorders.awaitOthers();
    closing.writeLock().lock();
    try {
      synchronized (this) {
        if (teardown.isEmpty() || (!atOnce && scheduler.recorders.anotherIsOpen())) {
          return;
        }
        while (!teardown.isEmpty()) {
          teardown.pop().run();
        }
      }
      Runtime.getRuntime().removeShutdownHook(exitHook);
    } catch (IllegalStateException exiting) {
      // A hook cannot be removed once the JVM exits, and has nothing left to do.
    } finally {
      closing.writeLock().unlock();
    }
  }
}
