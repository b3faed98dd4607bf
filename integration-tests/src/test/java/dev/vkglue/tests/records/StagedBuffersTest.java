package dev.vkglue.tests.records;

import dev.vkglue.runtime.device.GpuOptions;

/** The same, as on a device whose memory the host cannot write. */
class StagedBuffersTest extends BuffersTest {
  @Override
  protected GpuOptions options() {
    return super.options().withoutDirectWrites();
  }
}
