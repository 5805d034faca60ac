package nqueens.list;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.math.BigInteger;
import java.util.SortedMap;
import java.util.TreeMap;
import nqueens.board.Symmetry;
import nqueens.dictionary.Partition;
import nqueens.parallel.Output;
import nqueens.parallel.Sums;

/** The sums of a {@link Listing}: the number of classes of each size. */
public enum ClassSums {
  QUEENS,
  AMAZONS;

  void add(LongArrayList entries, Output<?> output) {
    int[] bySize = countBySize(entries.elements(), entries.size());
    for (int size = 1; size < bySize.length; size++) {
      if (bySize[size] > 0) {
        output.add(name() + size, bySize[size]);
      }
    }
  }

  private static int[] countBySize(long[] entries, int count) {
    int[] bySize = new int[Symmetry.IMAGES + 1];
    bySize[Symmetry.IMAGES] = count;
    for (int i = 0; i < count; i++) {
      // Nearly every class is full, and one counter for them all would stall on itself.
      if (Partition.classSize(entries[i]) != Symmetry.IMAGES) {
        bySize[Partition.classSize(entries[i])]++;
        bySize[Symmetry.IMAGES]--;
      }
    }
    return bySize;
  }

  /** The number of classes of each size that has any. */
  public SortedMap<Integer, BigInteger> read(Sums sums) {
    SortedMap<Integer, BigInteger> bySize = new TreeMap<>();
    for (int size = 1; size <= Symmetry.IMAGES; size++) {
      BigInteger classes = sums.get(name() + size);
      if (classes.signum() > 0) {
        bySize.put(size, classes);
      }
    }
    return bySize;
  }
}
