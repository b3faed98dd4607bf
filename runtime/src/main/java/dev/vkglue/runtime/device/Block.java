package dev.vkglue.runtime.device;

/**
 * A {@code VkBuffer} with its memory.
 *
 * @param id unlike a handle, never given to another
 * @param mapped where the host sees its first byte; 0 where it does not
 * @param concurrent whether the transfer queue may use it too
 * @hidden
 */
public record Block(
    long id, long handle, long allocation, long size, long mapped, boolean concurrent) {}
