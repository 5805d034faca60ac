package nqueens.queens.pipeline.dictionary;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.concurrent.atomic.AtomicReferenceArray;
import nqueens.NotEnoughMemoryException;
import nqueens.queens.board.Placement;
import nqueens.queens.board.Prefix;
import nqueens.queens.board.Symmetry;

/**
 * Every class of a board, keyed by canonical form, with the number of its solutions seen so far.
 * Each {@link Partition} has its own lock, which a thread takes once for a whole batch.
 */
public final class Dictionary {
  /**
   * This gives a small board about a thousand partitions, so that threads rarely wait for a lock.
   */
  private static final int MIN_DEPTH = 3;

  /**
   * A partition has up to two 8-byte slots for a class, and the garbage collector needs half as
   * much again.
   */
  private static final int BYTES_PER_CLASS = 24;

  private final int size;
  private final int depth;
  private final AtomicReferenceArray<Partition> partitions;

  public Dictionary(int size) {
    this.size = size;
    depth = Math.max(Math.min(MIN_DEPTH, size), size - Prefix.MAX_OPEN_ROWS);
    partitions = new AtomicReferenceArray<>((int) Math.pow(size, depth));
  }

  /** Refuses a full dictionary that cannot fit. A board has about 2 N! / 2.54^N solutions. */
  public static void checkFits(int size) {
    double solutions = 2;
    for (int factor = 1; factor <= size; factor++) {
      solutions *= factor / 2.54;
    }
    double bytes = solutions / Symmetry.IMAGES * BYTES_PER_CLASS;
    double heap = (double) Runtime.getRuntime().maxMemory();
    if (bytes > heap) {
      throw new NotEnoughMemoryException(
          "the whole dictionary for N = %s needs about %s, and the heap has %s"
              .formatted(size, spell(bytes), spell(heap)));
    }
  }

  private static String spell(double bytes) {
    long mebibytes = (long) Math.ceil(bytes / (1 << 20));
    return mebibytes < 10 * 1024 ? mebibytes + " MiB" : (mebibytes / 1024) + " GiB";
  }

  /** The length of the prefixes that name the partitions. */
  public int depth() {
    return depth;
  }

  /** Takes out a prefix's partition, after every collector has flushed. */
  public Partition remove(Prefix prefix) {
    Partition partition = partitions.getAndSet((int) prefix.number(), null);
    return partition == null ? new Partition() : partition;
  }

  /** Gathers one thread's solutions, and adds them to the dictionary in batches. */
  public final class Collector {
    private final Partition[] batches = new Partition[partitions.length()];
    private final IntArrayList unflushed = new IntArrayList();
    private final KeySorter sorter = new KeySorter();

    /** Counts one solution under its canonical form. */
    public void add(Placement solution) {
      int image = Symmetry.leastImage(solution);
      int prefixNumber = 0;
      int freeColumns = (1 << size) - 1;
      for (int row = 0; row < depth; row++) {
        int column = Symmetry.column(solution, image, row);
        prefixNumber = prefixNumber * size + column;
        freeColumns ^= 1 << column;
      }
      long key = 0;
      for (int row = depth; row < size; row++) {
        key |= Prefix.keyPart(freeColumns, row - depth, Symmetry.column(solution, image, row));
      }
      batch(prefixNumber).add(key, 1);
    }

    private Partition batch(int prefixNumber) {
      if (batches[prefixNumber] == null) {
        batches[prefixNumber] = new Partition();
        partitions.compareAndSet(prefixNumber, null, new Partition());
        unflushed.add(prefixNumber);
      }
      return batches[prefixNumber];
    }

    public void flush() {
      while (!unflushed.isEmpty()) {
        int prefixNumber = unflushed.popInt();
        partitions.get(prefixNumber).absorb(batches[prefixNumber], sorter);
        batches[prefixNumber] = null;
      }
    }
  }
}
