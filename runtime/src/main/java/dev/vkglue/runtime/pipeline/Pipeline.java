package dev.vkglue.runtime.pipeline;

/**
 * What a pipeline's interface may extend, to be closed before its {@code Gpu} or to give its
 * handles.
 */
public interface Pipeline extends AutoCloseable {
  /** The {@code VkPipeline}. */
  long handle();

  /**
   * The {@code VkPipelineLayout}. Its push constants are one range from 0: for compute; or for the
   * vertex stage, where no other reads them; or else for all graphics stages.
   */
  long layoutHandle();

  /** Frees it, once the work that is already recorded is done. */
  @Override
  void close();
}
