package dev.vkglue.processor.check;

/**
 * The first difference between a record and a block.
 *
 * @param path the record's component that it is about; empty where there is none
 * @param offset the byte to show both sides around
 */
record Mismatch(String path, long offset, String cause, String fix) {}
