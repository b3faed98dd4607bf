package dev.vkglue.runtime.device;

/** This machine lacks something: a loader, a driver, a display, or a feature, format or limit. */
public class UnsupportedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /**
   * @hidden
   */
  public UnsupportedException(String message) {
    super(message);
  }
}
