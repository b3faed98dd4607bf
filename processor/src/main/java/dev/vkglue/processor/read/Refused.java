package dev.vkglue.processor.read;

/**
 * Ends the reading of a declaration whose problems are already reported, so that nothing which
 * depends on it reports more.
 */
final class Refused extends RuntimeException {
  private static final long serialVersionUID = 1;

  Refused() {
    super(null, null, false, false);
  }
}
