package dev.vkglue.runtime.resource;

/** What pipelines draw to. A pipeline depends on its formats, and not on its size. */
public interface Target {
  /** The formats of its images. */
  TargetFormat format();

  /** Pixels across. */
  int width();

  /** Pixels down. */
  int height();
}
