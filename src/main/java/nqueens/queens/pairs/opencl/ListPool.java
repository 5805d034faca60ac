package nqueens.queens.pairs.opencl;

import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import nqueens.queens.pairs.MaskList;
import nqueens.queens.pairs.PairTable.Source;
import nqueens.queens.pairs.opencl.CommandQueue.Buffer;

/**
 * Keeps a task's lists on the device, one after another in one buffer, so that boxes which share a
 * list have it made and sent only once. When the buffer is full, all are forgotten.
 */
final class ListPool {
  /** Growing stalls the device, so it happens in few steps. */
  private static final int GROWTH = 8;

  private static final long FIRST_BYTES = 16 << 20;

  final Buffer buffer;

  private final LongSupplier maxBytes;
  private final MaskList unsorted = new MaskList();
  private final SortedMasks sorted = new SortedMasks();
  private final Map<Source, Stored> kept = new HashMap<>();
  private long usedBytes;
  private long largestBytes;
  private int timesFull;

  /**
   * A list on the device.
   *
   * @param start its place in the buffer, in longs
   * @param longestRun the most neighbouring masks that had one tag before it was sorted
   */
  record Stored(int start, int size, int longestRun) {
    static final Stored EMPTY = new Stored(0, 0, 0);
  }

  /** Two lists that are on the device together. */
  record Pair(Stored first, Stored second) {
    boolean isEmpty() {
      return first.size == 0 || second.size == 0;
    }
  }

  /** The limit is the task's share of the device, which changes as other tasks come and go. */
  ListPool(Buffer buffer, LongSupplier maxBytes) {
    this.buffer = buffer;
    this.maxBytes = maxBytes;
  }

  Pair get(Source first, Source second) {
    return together(() -> get(first), () -> get(second));
  }

  /** Sends two lists that will not be needed again. */
  Pair send(MaskList first, MaskList second) {
    clear();
    return together(() -> send(first, 0), () -> send(second, 0));
  }

  /** Forgets the lists, and gives back the buffer if it has come to be more than its share. */
  void close() {
    clear();
    if (buffer.capacity() > Math.max(maxBytes.getAsLong(), 2 * largestBytes)) {
      buffer.release();
    }
  }

  private void clear() {
    kept.clear();
    usedBytes = 0;
  }

  /** The second list may push out the first, but an empty buffer has room for any two. */
  private Pair together(Supplier<Stored> first, Supplier<Stored> second) {
    Stored a = first.get();
    int before = timesFull;
    Stored b = a.size == 0 ? Stored.EMPTY : second.get();
    return new Pair(timesFull == before ? a : first.get(), b);
  }

  private Stored get(Source source) {
    Stored stored = kept.get(source);
    if (stored == null) {
      source.list(unsorted);
      stored = send(unsorted, unsorted.longestRun());
      kept.put(source, stored);
    }
    return stored;
  }

  private Stored send(MaskList list, int longestRun) {
    if (list.size == 0) {
      return Stored.EMPTY;
    }
    sorted.sort(list);
    int words = SortedMasks.words(list.size);
    long bytes = Long.BYTES * (list.size + (list.size + words + 1L) / 2);
    largestBytes = Math.max(largestBytes, bytes);
    if (usedBytes + bytes > buffer.capacity()) {
      long grown =
          Math.min(maxBytes.getAsLong(), Math.max(FIRST_BYTES, GROWTH * buffer.capacity()));
      buffer.reserve(Math.max(grown, 2 * largestBytes));
      clear();
      timesFull++;
    }
    buffer
        .upload(usedBytes)
        .add(sorted.list.masks, list.size)
        .add(sorted.list.tags, list.size)
        .add(sorted.common, words)
        .send();
    Stored stored = new Stored(Math.toIntExact(usedBytes / Long.BYTES), list.size, longestRun);
    usedBytes += bytes;
    return stored;
  }
}
