package dev.vkglue.runtime.resource;

import dev.vkglue.annotations.ImageShape;
import dev.vkglue.runtime.device.Lifetime;

/**
 * What a descriptor needs of a texture, and what a call checks it by.
 *
 * @hidden
 */
public record TextureView(
    Lifetime life,
    long id,
    long handle,
    long sampler,
    int layout,
    ImageShape shape,
    Format format,
    boolean multisampled,
    boolean compares,
    int usage,
    int levels) {}
