package dev.vkglue.runtime.resource;

import static java.util.Objects.requireNonNull;

import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.Lifetime;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An array of textures that a shader indexes. An entry may change at any time: work that is already
 * recorded keeps the old one. An entry that is empty, or whose texture is closed, holds the
 * fallback.
 */
public final class TextureTable {
  private static final int MAX_LENGTH = 1 << 22;

  private final Device device;
  private final Texture fallback;
  private final Texture[] entries;
  private volatile @Nullable Snapshot snapshot;

  /** The count of closes at which the snapshot held, or -1 if an entry has changed. */
  private volatile long closesSeen = -1;

  /**
   * The entries at one time, which one descriptor set holds.
   *
   * @param life ends when an entry changes
   * @param distinct each texture once
   * @hidden
   */
  public record Snapshot(Lifetime life, List<TextureView> views, List<Texture> distinct) {}

  TextureTable(Device device, int length, Texture fallback) {
    if (length < 1 || length > MAX_LENGTH) {
      throw new IllegalArgumentException(
          "A table's length is from 1 to " + MAX_LENGTH + ", not " + length + ".");
    }
    fallback.image.life.require(device, "The fallback");
    this.device = device;
    this.fallback = fallback;
    this.entries = new Texture[length];
    Arrays.fill(entries, fallback);
  }

  /** How many entries it has. */
  public int length() {
    return entries.length;
  }

  /** Sets an entry. The table does not own the texture. */
  public synchronized TextureTable set(int index, Texture texture) {
    texture.image.life.require(device, "The entry");
    if (!texture.equals(entries[Objects.checkIndex(index, entries.length)])) {
      entries[index] = texture;
      closesSeen = -1;
    }
    return this;
  }

  /** Empties an entry. */
  public TextureTable clear(int index) {
    return set(index, fallback);
  }

  /**
   * @hidden
   */
  public Snapshot snapshot() {
    if (closesSeen != device.lifetimes().closes()) {
      refresh();
    }
    return requireNonNull(snapshot);
  }

  private synchronized void refresh() {
    long closes = device.lifetimes().closes();
    Snapshot old = snapshot;
    if (old == null || closesSeen < 0 || holdsClosed(old)) {
      if (old != null) {
        old.life().close();
      }
      // Under the monitor, no entry closes between the test and the making of its view.
      synchronized (device) {
        fallback.image.life.require(device, "The table's fallback");
        Arrays.setAll(entries, i -> entries[i].image.life.isClosed() ? fallback : entries[i]);
        snapshot =
            new Snapshot(
                device.lifetimes().borrowed("table"),
                Arrays.stream(entries).map(Texture::view).toList(),
                Arrays.stream(entries).distinct().toList());
      }
    }
    closesSeen = closes;
  }

  private static boolean holdsClosed(Snapshot snapshot) {
    for (int i = 0; i < snapshot.distinct().size(); i++) {
      if (snapshot.distinct().get(i).image.life.isClosed()) {
        return true;
      }
    }
    return false;
  }
}
