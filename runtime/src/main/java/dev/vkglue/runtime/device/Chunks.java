package dev.vkglue.runtime.device;

/**
 * A device's pools of mapped memory. The device's monitor guards them.
 *
 * @param staging what uploads are copied from
 * @param streaming what shaders read a frame's data and uniform values from
 * @param readBack what results are copied to
 * @hidden
 */
public record Chunks(ChunkPool staging, ChunkPool streaming, ChunkPool readBack) {
  /** The most bytes to stage at a time. */
  public static final int STAGING_CHUNK = 4 << 20;

  private static final int STREAMING_CHUNK = 1 << 20;
  private static final int READ_BACK_CHUNK = 4 << 10;

  Chunks(Memory memory) {
    this(
        new ChunkPool(memory, Memory.Purpose.STAGING, STAGING_CHUNK),
        new ChunkPool(memory, Memory.Purpose.STREAMING, STREAMING_CHUNK),
        new ChunkPool(memory, Memory.Purpose.READ_BACK, READ_BACK_CHUNK));
  }

  /** Whether another chunk would take staging memory past its budget. */
  boolean stagingIsFull() {
    return staging.lent() + STAGING_CHUNK > ChunkPool.BUDGET;
  }

  void freeSpare() {
    staging.freeSpare();
    streaming.freeSpare();
    readBack.freeSpare();
  }
}
