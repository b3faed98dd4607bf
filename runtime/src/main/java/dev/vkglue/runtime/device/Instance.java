package dev.vkglue.runtime.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memPutAddress;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTDebugUtils.vkCreateDebugUtilsMessengerEXT;
import static org.lwjgl.vulkan.EXTDebugUtils.vkDestroyDebugUtilsMessengerEXT;
import static org.lwjgl.vulkan.EXTValidationFeatures.VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTValidationFeatures.VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRSurface.VK_KHR_SURFACE_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.VK_ERROR_INCOMPATIBLE_DRIVER;
import static org.lwjgl.vulkan.VK10.VK_ERROR_INITIALIZATION_FAILED;
import static org.lwjgl.vulkan.VK10.VK_ERROR_LAYER_NOT_PRESENT;
import static org.lwjgl.vulkan.VK10.VK_FALSE;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_TRUE;
import static org.lwjgl.vulkan.VK10.vkCreateInstance;
import static org.lwjgl.vulkan.VK10.vkDestroyInstance;
import static org.lwjgl.vulkan.VK10.vkEnumerateInstanceExtensionProperties;
import static org.lwjgl.vulkan.VK10.vkEnumeratePhysicalDevices;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.EXTLayerSettings;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkLayerSettingEXT;
import org.lwjgl.vulkan.VkLayerSettingsCreateInfoEXT;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;

/**
 * The Vulkan instance, with every surface extension that exists, and validation if it is asked for.
 */
final class Instance implements AutoCloseable {
  private static final String INSTALL_DRIVER =
      "Install your GPU's Vulkan driver, or a software one: on Debian and Ubuntu, the packages libvulkan1 and mesa-vulkan-drivers.";

  private static final String LAYER = "VK_LAYER_KHRONOS_validation";
  private static final String LAYER_SETTINGS = "VK_EXT_layer_settings";
  private static final List<String> OPTIONAL_EXTENSIONS =
      List.of(
          VK_KHR_SURFACE_EXTENSION_NAME,
          "VK_KHR_xcb_surface",
          "VK_KHR_xlib_surface",
          "VK_KHR_wayland_surface",
          "VK_KHR_win32_surface",
          "VK_EXT_metal_surface",
          VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME,
          VK_EXT_DEBUG_UTILS_EXTENSION_NAME);

  private final VkInstance handle;
  private final Set<String> extensions;
  private @Nullable VkDebugUtilsMessengerCallbackEXT callback;
  private long messenger;

  Instance(GpuOptions options) {
    extensions = available();
    for (String wanted : options.instanceExtensions) {
      if (!extensions.contains(wanted)) {
        throw new UnsupportedException(
            "No driver offers the instance extension "
                + wanted
                + ". Do without it, or update the driver.");
      }
    }
    extensions.removeIf(
        name -> !OPTIONAL_EXTENSIONS.contains(name) && !options.instanceExtensions.contains(name));
    handle = create(options.validation, extensions);
    if (options.validation) {
      try {
        listen(options.messages);
      } catch (RuntimeException e) {
        close();
        throw e;
      }
    }
  }

  /** Either of these variables hides every driver that it does not name. */
  static String driverAdvice() {
    return Stream.of("VK_DRIVER_FILES", "VK_ICD_FILENAMES")
        .filter(variable -> System.getenv(variable) != null)
        .findFirst()
        .map(
            variable ->
                "%s is set to \"%s\", so the loader looked nowhere else. Correct it, or unset it."
                    .formatted(variable, System.getenv(variable)))
        .orElse(INSTALL_DRIVER);
  }

  VkInstance handle() {
    return handle;
  }

  boolean has(String extension) {
    return extensions.contains(extension);
  }

  List<VkPhysicalDevice> physicalDevices() {
    IntBuffer count = BufferUtils.createIntBuffer(1);
    int result = vkEnumeratePhysicalDevices(handle, count, null);
    // A loader whose drivers all fail to start says so here.
    if (result == VK_ERROR_INITIALIZATION_FAILED) {
      return List.of();
    }
    VulkanException.check(result, "vkEnumeratePhysicalDevices");
    PointerBuffer devices = BufferUtils.createPointerBuffer(count.get(0));
    VulkanException.check(
        vkEnumeratePhysicalDevices(handle, count, devices), "vkEnumeratePhysicalDevices");
    return IntStream.range(0, count.get(0))
        .mapToObj(i -> new VkPhysicalDevice(devices.get(i), handle))
        .toList();
  }

  private static Set<String> available() {
    try {
      VK.getFunctionProvider();
    } catch (LinkageError e) {
      UnsupportedException none =
          new UnsupportedException("The Vulkan loader was not found. " + INSTALL_DRIVER);
      none.initCause(e);
      throw none;
    }
    return new TreeSet<>(
        Handles.extensions(
            "vkEnumerateInstanceExtensionProperties",
            (count, all) -> vkEnumerateInstanceExtensionProperties((ByteBuffer) null, count, all)));
  }

  private static VkInstance create(boolean validation, Set<String> extensions) {
    try (MemoryStack stack = stackPush()) {
      List<String> enabled = new ArrayList<>(extensions);
      VkInstanceCreateInfo info =
          VkInstanceCreateInfo.calloc(stack)
              .sType$Default()
              .flags(
                  extensions.contains(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME)
                      ? VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR
                      : 0)
              .pApplicationInfo(
                  VkApplicationInfo.calloc(stack)
                      .sType$Default()
                      .pEngineName(stack.UTF8("vkglue"))
                      .apiVersion(VK_API_VERSION_1_3));
      if (validation) {
        enabled.add(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);
        info.ppEnabledLayerNames(stack.pointers(stack.UTF8(LAYER)))
            .pNext(
                VkValidationFeaturesEXT.calloc(stack)
                    .sType$Default()
                    .pEnabledValidationFeatures(
                        stack.ints(VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)));
        if (layerExtensions().contains(LAYER_SETTINGS)) {
          enabled.add(LAYER_SETTINGS);
          info.pNext(checksOfShaderAccesses(stack));
        }
      }
      PointerBuffer created = stack.mallocPointer(1);
      int result =
          vkCreateInstance(
              info.ppEnabledExtensionNames(Handles.strings(stack, enabled)), null, created);
      if (result == VK_ERROR_INCOMPATIBLE_DRIVER) {
        throw new UnsupportedException("No Vulkan driver was found. " + driverAdvice());
      }
      if (result == VK_ERROR_LAYER_NOT_PRESENT) {
        throw new UnsupportedException(
            "Validation is on, but "
                + LAYER
                + " was not found. Install the Vulkan SDK or, on Debian and Ubuntu, vulkan-validationlayers.");
      }
      VulkanException.check(result, "vkCreateInstance");
      return new VkInstance(created.get(0), info);
    }
  }

  private static Set<String> layerExtensions() {
    return vkEnumerateInstanceExtensionProperties(LAYER, new int[1], null)
            == VK_ERROR_LAYER_NOT_PRESENT
        ? Set.of()
        : Handles.extensions(
            "vkEnumerateInstanceExtensionProperties",
            (count, all) -> vkEnumerateInstanceExtensionProperties(LAYER, count, all));
  }

  /**
   * Newer layers leave what shaders read and write out of the synchronization checks, unless asked.
   */
  private static VkLayerSettingsCreateInfoEXT checksOfShaderAccesses(MemoryStack stack) {
    VkLayerSettingEXT.Buffer setting =
        VkLayerSettingEXT.calloc(1, stack)
            .pLayerName(stack.UTF8(LAYER))
            .pSettingName(stack.UTF8("syncval_shader_accesses_heuristic"))
            .type(EXTLayerSettings.VK_LAYER_SETTING_TYPE_BOOL32_EXT);
    VkLayerSettingEXT.nvalueCount(setting.address(), 1);
    memPutAddress(setting.address() + VkLayerSettingEXT.PVALUES, stack.nint(VK_TRUE));
    return VkLayerSettingsCreateInfoEXT.calloc(stack).sType$Default().pSettings(setting);
  }

  private void listen(Consumer<String> messages) {
    VkDebugUtilsMessengerCallbackEXT listener =
        VkDebugUtilsMessengerCallbackEXT.create(
            (severity, types, data, user) -> {
              messages.accept(
                  Objects.requireNonNullElse(
                      VkDebugUtilsMessengerCallbackDataEXT.create(data).pMessageString(), ""));
              return VK_FALSE;
            });
    callback = listener;
    messenger =
        Handles.create(
            "vkCreateDebugUtilsMessengerEXT",
            (stack, out) ->
                vkCreateDebugUtilsMessengerEXT(
                    handle,
                    VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                        .sType$Default()
                        .messageSeverity(
                            VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT
                                | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
                        .messageType(
                            VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT
                                | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT)
                        .pfnUserCallback(listener),
                    null,
                    out));
  }

  @Override
  public void close() {
    if (messenger != VK_NULL_HANDLE) {
      vkDestroyDebugUtilsMessengerEXT(handle, messenger, null);
    }
    vkDestroyInstance(handle, null);
    if (callback != null) {
      callback.free();
    }
  }
}
