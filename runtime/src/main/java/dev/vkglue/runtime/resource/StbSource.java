package dev.vkglue.runtime.resource;

import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memCopy;

import java.nio.ByteBuffer;
import org.lwjgl.stb.STBIEOFCallback;
import org.lwjgl.stb.STBIIOCallbacks;
import org.lwjgl.stb.STBIReadCallback;
import org.lwjgl.stb.STBISkipCallback;

/**
 * Feeds a file to stb, and notes whether stb needed bytes past its end. stb itself makes those up,
 * and decodes half a JPEG or HDR file without complaint.
 */
final class StbSource implements AutoCloseable {

  final STBIIOCallbacks callbacks = STBIIOCallbacks.create();
  private final ByteBuffer file;
  private final STBIReadCallback read = STBIReadCallback.create((user, to, n) -> read(to, n));
  private final STBISkipCallback skip = STBISkipCallback.create((user, n) -> advance(n));
  private final STBIEOFCallback atEnd;
  private boolean cutOff;

  /** A source of a direct buffer's bytes. */
  StbSource(ByteBuffer bytes) {
    ByteBuffer left = bytes.slice();
    this.file = left;
    this.atEnd = STBIEOFCallback.create(user -> left.hasRemaining() ? 0 : 1);
    callbacks.set(read, skip, atEnd);
  }

  boolean isCutOff() {
    return cutOff;
  }

  @Override
  public void close() {
    read.free();
    skip.free();
    atEnd.free();
  }

  private int read(long to, int wanted) {
    int given = Math.min(wanted, file.remaining());
    // stb reads ahead, but only once it needs another byte.
    cutOff |= given == 0 && wanted > 0;
    memCopy(memAddress(file), to, given);
    advance(given);
    return given;
  }

  private void advance(int bytes) {
    file.position(file.position() + Math.max(0, Math.min(bytes, file.remaining())));
  }
}
