package dev.vkglue.benchmarks.device;

import dev.vkglue.runtime.device.GpuOptions;

/** {@link NewBuffers} as on a device whose memory the host cannot map. */
public class StagedUpload extends NewBuffers {
  @Override
  GpuOptions options() {
    return new GpuOptions().withoutDirectWrites();
  }
}
