package dev.vkglue.processor.diag;

/** The place in the user's source that a message is about. Only the reporter looks inside. */
public interface Site {}
