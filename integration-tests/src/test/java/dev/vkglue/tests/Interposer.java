package dev.vkglue.tests;

import static org.lwjgl.system.libffi.LibFFI.ffi_call;
import static org.lwjgl.system.libffi.LibFFI.ffi_type_pointer;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Callback;
import org.lwjgl.system.CallbackI;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.libffi.FFICIF;
import org.lwjgl.system.libffi.FFIType;
import org.lwjgl.vulkan.VK;

/**
 * Stands between the Vulkan loader and all that LWJGL, VMA and GLFW look up from now on. It cannot
 * be removed, so it belongs in a JVM of its own, with one new device at a time.
 */
public final class Interposer {
  private static final int WORDS = 8;
  private static final FFICIF SIGNATURE =
      APIUtil.apiCreateCIF(
          ffi_type_pointer, Collections.nCopies(WORDS, ffi_type_pointer).toArray(FFIType[]::new));

  /** One call of a function. Arguments past its own are garbage, as are the high bits of an int. */
  public static final class Call {
    public final String function;
    public final long[] arguments;
    private final long target;

    private Call(String function, long target, long... arguments) {
      this.function = function;
      this.target = target;
      this.arguments = arguments;
    }

    /** Passes it on, and returns the result. */
    public long forward() {
      try (MemoryStack stack = MemoryStack.stackPush()) {
        PointerBuffer pointers = stack.mallocPointer(WORDS);
        Arrays.stream(arguments).forEach(word -> pointers.put(stack.nlong(word)));
        ByteBuffer result = stack.malloc(Long.BYTES, Long.BYTES);
        ffi_call(SIGNATURE, target, result, pointers.flip());
        return result.getLong(0);
      }
    }
  }

  /** Any function of at most eight integers and pointers, on a 64-bit machine. */
  @FunctionalInterface
  interface Words extends CallbackI {
    Callback.Descriptor DESCRIPTOR =
        new Callback.Descriptor(Words.class, MethodHandles.lookup(), SIGNATURE);

    long invoke(long a, long b, long c, long d, long e, long f, long g, long h);

    @Override
    default Callback.Descriptor getDescriptor() {
      return DESCRIPTOR;
    }

    @Override
    default void callback(long result, long arguments) {
      long[] w = new long[WORDS];
      Arrays.setAll(
          w,
          i -> MemoryUtil.memGetLong(MemoryUtil.memGetAddress(arguments + (long) i * Long.BYTES)));
      APIUtil.apiClosureRetP(result, invoke(w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7]));
    }
  }

  private final Predicate<String> functions;
  private final ToLongFunction<Call> handler;
  private final Map<String, Long> targets = new ConcurrentHashMap<>();
  private final Map<String, Long> standIns = new ConcurrentHashMap<>();

  private Interposer(Predicate<String> functions, ToLongFunction<Call> handler) {
    this.functions = functions;
    this.handler = handler;
  }

  /** Gives each call of some functions to a handler. */
  public static void install(Predicate<String> functions, ToLongFunction<Call> handler) {
    Interposer interposer = new Interposer(functions, handler);
    FunctionProvider loader = VK.getFunctionProvider();
    try {
      // VK.destroy() would also unload the loader.
      Field provider = VK.class.getDeclaredField("functionProvider");
      provider.setAccessible(true);
      provider.set(null, null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("LWJGL keeps its loader elsewhere.", e);
    }
    VK.create(
        (FunctionProvider)
            name ->
                interposer.standIn(
                    MemoryUtil.memASCII(MemoryUtil.memAddress(name)),
                    loader.getFunctionAddress(name)));
  }

  private long standIn(String function, long target) {
    if (target == 0 || !(isLookUp(function) || functions.test(function))) {
      return target;
    }
    targets.put(function, target);
    return standIns.computeIfAbsent(
        function,
        name -> {
          Words words =
              (a, b, c, d, e, f, g, h) -> {
                Call call =
                    new Call(name, targets.getOrDefault(name, target), a, b, c, d, e, f, g, h);
                return isLookUp(name)
                    ? standIn(MemoryUtil.memASCII(b), call.forward())
                    : handler.applyAsLong(call);
              };
          return words.address();
        });
  }

  private static boolean isLookUp(String function) {
    return function.endsWith("ProcAddr");
  }
}
