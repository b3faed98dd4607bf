package dev.vkglue.processor.diag;

/** A message, filled in, on its element. */
public record Problem(Site site, Message message, String text) {
  public boolean isError() {
    return message.isError();
  }

  /** This problem, with lines that show more under its first. */
  public Problem showing(String detail) {
    int end = text.indexOf('\n');
    return new Problem(
        site,
        message,
        text.substring(0, end) + "\n" + detail.stripTrailing() + text.substring(end));
  }
}
