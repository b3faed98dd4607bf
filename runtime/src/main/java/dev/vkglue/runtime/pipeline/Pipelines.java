package dev.vkglue.runtime.pipeline;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_PIPELINE;
import static org.lwjgl.vulkan.VK10.vkCreateComputePipelines;
import static org.lwjgl.vulkan.VK10.vkCreateGraphicsPipelines;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineLayout;
import static org.lwjgl.vulkan.VK10.vkCreateShaderModule;
import static org.lwjgl.vulkan.VK10.vkDestroyPipeline;
import static org.lwjgl.vulkan.VK10.vkDestroyPipelineLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyShaderModule;

import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.Handles;
import dev.vkglue.runtime.device.Lifetime;
import dev.vkglue.runtime.resource.Resources;
import dev.vkglue.runtime.resource.Sampler;
import dev.vkglue.runtime.resource.TargetFormat;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;

/**
 * Creates one device's pipelines, and each distinct layout once.
 *
 * @hidden
 */
public final class Pipelines {
  private record LayoutKey(List<SetLayout> sets, int pushStages) {}

  final Resources resources;
  final Device device;

  private final Map<List<SetLayout.Entry>, SetLayout> setLayouts = new HashMap<>();
  private final Map<LayoutKey, Long> layouts = new HashMap<>();
  private volatile @Nullable Consumer<ReloadablePipeline> listener;

  public Pipelines(Resources resources) {
    this.resources = resources;
    this.device = resources.device();
  }

  /** Makes each pipeline that is built from now on reloadable, and hands it to a listener. */
  public synchronized void makeReloadable(Consumer<ReloadablePipeline> listener) {
    device.requireOpen();
    if (this.listener != null) {
      throw new IllegalStateException("Hot reload is already on for this Gpu. Turn it on once.");
    }
    this.listener = listener;
  }

  /** Builds a pipeline for the user. Several threads may, at once. */
  BuiltPipeline build(Variant variant, @Nullable TargetFormat target, @Nullable FixedState state) {
    BuiltPipeline built = create(variant, target, state);
    Consumer<ReloadablePipeline> reload = listener;
    return reload == null
        ? built
        : ReloadablePipeline.announce(this, variant, state, built, reload);
  }

  /** Creates a graphics pipeline or, without a target and settings, a compute pipeline. */
  BuiltPipeline create(Variant variant, @Nullable TargetFormat target, @Nullable FixedState state) {
    PipelineDescription description = variant.description();
    List<Long> modules = new ArrayList<>();
    device.enter();
    try (MemoryStack stack = stackPush()) {
      Requirements.check(device, variant);
      List<SetLayout> sets = setLayouts(variant);
      long layout = layout(new LayoutKey(sets, description.pushStages()));
      VkPipelineShaderStageCreateInfo.Buffer stages =
          VkPipelineShaderStageCreateInfo.calloc(description.shaders.size(), stack);
      for (PipelineDescription.Shader shader : description.shaders) {
        modules.add(module(description, shader));
        stages
            .get()
            .sType$Default()
            .stage(shader.stage())
            .module(modules.get(modules.size() - 1))
            .pName(stack.UTF8(shader.entryPoint()))
            .pSpecializationInfo(variant.specialization(stack));
      }
      long handle =
          target == null || state == null
              ? compute(stages.get(0), layout)
              : graphics(description, target, state, stages.flip(), layout);
      device.name(VK_OBJECT_TYPE_PIPELINE, handle, description.name);
      Lifetime life =
          device
              .lifetimes()
              .own("pipeline", () -> vkDestroyPipeline(device.handle(), handle, null));
      return new BuiltPipeline(resources, variant, life, handle, layout, sets, target, state);
    } finally {
      modules.forEach(module -> vkDestroyShaderModule(device.handle(), module, null));
      device.leave();
    }
  }

  private long compute(VkPipelineShaderStageCreateInfo stage, long layout) {
    return Handles.create(
        "vkCreateComputePipelines",
        (stack, out) ->
            vkCreateComputePipelines(
                device.handle(),
                device.pipelineCache(),
                VkComputePipelineCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .stage(stage)
                    .layout(layout),
                null,
                out));
  }

  private long graphics(
      PipelineDescription description,
      TargetFormat target,
      FixedState state,
      VkPipelineShaderStageCreateInfo.Buffer stages,
      long layout) {
    new GraphicsCheck(device, description, state, target).check();
    return Handles.create(
        "vkCreateGraphicsPipelines",
        (stack, out) ->
            vkCreateGraphicsPipelines(
                device.handle(),
                device.pipelineCache(),
                new GraphicsCreateInfo(description, state, target, stack).create(stages, layout),
                null,
                out));
  }

  private List<SetLayout> setLayouts(Variant variant) {
    List<List<SetLayout.Entry>> sets = new ArrayList<>();
    Iterator<Sampler> samplers = variant.samplers().iterator();
    for (Slot slot : variant.description().slots) {
      while (sets.size() <= slot.set()) {
        sets.add(new ArrayList<>());
      }
      sets.get(slot.set())
          .add(
              new SetLayout.Entry(
                  slot.binding(),
                  slot.type(),
                  slot.count(),
                  slot.stages(),
                  slot.fixed() ? resources.sampler(samplers.next(), false) : VK_NULL_HANDLE));
    }
    // Dynamic offsets go in the order of their bindings.
    sets.forEach(entries -> entries.sort(Comparator.comparingInt(SetLayout.Entry::binding)));
    synchronized (device) {
      return sets.stream()
          .map(entries -> setLayouts.computeIfAbsent(entries, key -> new SetLayout(device, key)))
          .toList();
    }
  }

  private long layout(LayoutKey key) {
    synchronized (device) {
      return layouts.computeIfAbsent(key, this::createLayout);
    }
  }

  /**
   * The range of push constants is always whole, or a pipeline with another would disturb every
   * set.
   */
  private long createLayout(LayoutKey key) {
    long handle =
        Handles.create(
            "vkCreatePipelineLayout",
            (stack, out) ->
                vkCreatePipelineLayout(
                    device.handle(),
                    VkPipelineLayoutCreateInfo.calloc(stack)
                        .sType$Default()
                        .pSetLayouts(
                            stack.longs(key.sets().stream().mapToLong(set -> set.handle).toArray()))
                        .pPushConstantRanges(
                            VkPushConstantRange.calloc(1, stack)
                                .stageFlags(key.pushStages())
                                .size(device.limits().maxPushConstantsSize())),
                    null,
                    out));
    device.lifetimes().keep(() -> vkDestroyPipelineLayout(device.handle(), handle, null));
    return handle;
  }

  private long module(PipelineDescription description, PipelineDescription.Shader shader) {
    IntBuffer stored =
        ByteBuffer.wrap(description.spirv(shader)).order(ByteOrder.nativeOrder()).asIntBuffer();
    int[] words = new int[stored.remaining()];
    stored.get(words);
    int[] run =
        device.has("robustBufferAccess") ? TableBounds.clamp(words, description.slots) : words;
    ByteBuffer code = memAlloc(run.length * Integer.BYTES);
    code.asIntBuffer().put(run);
    try {
      return Handles.create(
          "vkCreateShaderModule",
          (stack, out) ->
              vkCreateShaderModule(
                  device.handle(),
                  VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code),
                  null,
                  out));
    } finally {
      memFree(code);
    }
  }
}
