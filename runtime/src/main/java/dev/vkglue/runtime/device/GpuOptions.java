package dev.vkglue.runtime.device;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDeviceCreateInfo;

/** How to create a {@code Gpu}. Each method changes these options and returns them. */
public final class GpuOptions {
  boolean validation = !Set.of("", "0", "false").contains(environment("VKGLUE_VALIDATION"));
  String device = environment("VKGLUE_DEVICE");
  Consumer<String> messages = System.err::println;
  final Set<String> without = new HashSet<>();
  final Set<String> instanceExtensions = new TreeSet<>();
  final Set<String> deviceExtensions = new TreeSet<>();
  BiConsumer<VkDeviceCreateInfo, MemoryStack> moreFeatures = (info, stack) -> {};
  boolean directWrites = true;
  @Nullable Path pipelineCache;

  /** The defaults, as {@code VKGLUE_VALIDATION} and {@code VKGLUE_DEVICE} change them. */
  public GpuOptions() {}

  /**
   * Turns on the Khronos validation layer, with its synchronization checks, and the leak report.
   */
  public GpuOptions validation(boolean on) {
    validation = on;
    return this;
  }

  /**
   * Takes validation's warnings and errors, which go to standard error otherwise. Any thread may
   * call it.
   */
  public GpuOptions messages(Consumer<String> consumer) {
    messages = requireNonNull(consumer, "consumer");
    return this;
  }

  /** Chooses among the devices whose names contain a text, in any letter case. */
  public GpuOptions device(String partOfName) {
    device = requireNonNull(partOfName);
    return this;
  }

  /** Leaves features off, by their Vulkan names, to see how a program fares on a weaker device. */
  public GpuOptions without(String... features) {
    for (String feature : features) {
      without.add(Features.known(feature));
    }
    return this;
  }

  /** Lets shaders reach past the end of a buffer unchecked, which some devices run faster. */
  public GpuOptions withoutRobustAccess() {
    return without("robustBufferAccess", "robustBufferAccess2", "robustImageAccess");
  }

  /** Stages every upload, even where the host could write device memory directly. */
  public GpuOptions withoutDirectWrites() {
    directWrites = false;
    return this;
  }

  /** Enables more instance extensions, for raw calls. */
  public GpuOptions instanceExtensions(String... names) {
    instanceExtensions.addAll(List.of(names));
    return this;
  }

  /** Enables more device extensions, for raw calls. A device that lacks one is not chosen. */
  public GpuOptions deviceExtensions(String... names) {
    deviceExtensions.addAll(List.of(names));
    return this;
  }

  /**
   * Enables more features, by adding to the create info's chain. That already has the structs of
   * Vulkan 1.0 to 1.3.
   */
  public GpuOptions features(BiConsumer<VkDeviceCreateInfo, MemoryStack> addToChain) {
    moreFeatures = requireNonNull(addToChain);
    return this;
  }

  /**
   * Keeps compiled pipelines in a file, which is read now and written when the {@code Gpu} closes.
   */
  public GpuOptions pipelineCache(Path file) {
    pipelineCache = file.toAbsolutePath();
    return this;
  }

  /**
   * @hidden
   */
  public static String knownFeature(String name) {
    return Features.known(name);
  }

  private static String environment(String name) {
    return Objects.requireNonNullElse(System.getenv(name), "");
  }
}
