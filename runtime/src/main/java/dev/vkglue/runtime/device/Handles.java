package dev.vkglue.runtime.device;

import static org.lwjgl.system.MemoryStack.stackPush;

import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Collection;
import java.util.Set;
import java.util.function.ToIntBiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkExtensionProperties;

/**
 * The pattern that each of Vulkan's create functions follows.
 *
 * @hidden
 */
public final class Handles {
  /** A create function, with a stack for its create info. */
  public interface Creation {
    int create(MemoryStack stack, LongBuffer handle);
  }

  private Handles() {}

  public static long create(String call, Creation creation) {
    try (MemoryStack stack = stackPush()) {
      LongBuffer handle = stack.callocLong(1);
      VulkanException.check(creation.create(stack, handle), call);
      return handle.get(0);
    }
  }

  static PointerBuffer strings(MemoryStack stack, Collection<String> strings) {
    PointerBuffer pointers = stack.mallocPointer(strings.size());
    strings.forEach(string -> pointers.put(stack.UTF8(string)));
    return pointers.flip();
  }

  /** The names that one of the functions which list extensions gives. */
  static Set<String> extensions(
      String call, ToIntBiFunction<IntBuffer, VkExtensionProperties.@Nullable Buffer> list) {
    IntBuffer count = BufferUtils.createIntBuffer(1);
    VulkanException.check(list.applyAsInt(count, null), call);
    // Hundreds of them would overflow the stack.
    VkExtensionProperties.Buffer all = VkExtensionProperties.create(count.get(0));
    VulkanException.check(list.applyAsInt(count, all), call);
    return all.stream().map(VkExtensionProperties::extensionNameString).collect(Collectors.toSet());
  }
}
