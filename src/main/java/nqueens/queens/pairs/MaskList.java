package nqueens.queens.pairs;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;

/** Masks of up to 63 bits, each with a tag of the caller's. The arrays are open to inner loops. */
public final class MaskList {
  public long[] masks = LongArrays.EMPTY_ARRAY;
  public int[] tags = IntArrays.EMPTY_ARRAY;
  public int size;

  public void add(long mask, int tag) {
    reserve(size + 1);
    masks[size] = mask;
    tags[size++] = tag;
  }

  /** Makes room for this many in all. */
  public void reserve(int capacity) {
    if (capacity > masks.length) {
      masks = LongArrays.grow(masks, capacity);
      tags = IntArrays.ensureCapacity(tags, masks.length);
    }
  }

  /** Replaces the content by those of another list that meet neither a mask nor a tag. */
  public void selectDisjoint(MaskList source, long mask, int tag) {
    reserve(source.size);
    int count = 0;
    for (int i = 0; i < source.size; i++) {
      masks[count] = source.masks[i];
      tags[count] = source.tags[i];
      count += Slices.oneIfDisjoint((source.masks[i] & mask) | (source.tags[i] & tag), -1L);
    }
    size = count;
  }

  /** Replaces the content by those of another list that have, of some bits, exactly these. */
  void selectMatching(MaskList source, long bits, long wanted) {
    reserve(source.size);
    int count = 0;
    for (int i = 0; i < source.size; i++) {
      masks[count] = source.masks[i];
      tags[count] = source.tags[i];
      count += Slices.oneIfDisjoint(source.masks[i] ^ wanted, bits);
    }
    size = count;
  }

  /** The most neighbouring masks that have one tag. */
  public int longestRun() {
    int longest = 0;
    for (int from = 0, end; from < size; from = end) {
      end = endOfRun(from);
      longest = Math.max(longest, end - from);
    }
    return longest;
  }

  /** The first place after this one whose mask has another tag. */
  int endOfRun(int from) {
    int end = from + 1;
    while (end < size && tags[end] == tags[from]) {
      end++;
    }
    return end;
  }

  /** Moves the masks of a range that lack a bit to its front, and returns where the rest start. */
  int partition(long bit, int from, int to) {
    int middle = from;
    for (int i = from; i < to; i++) {
      long mask = masks[i];
      int tag = tags[i];
      masks[i] = masks[middle];
      tags[i] = tags[middle];
      masks[middle] = mask;
      tags[middle] = tag;
      middle += Slices.oneIfDisjoint(mask, bit);
    }
    return middle;
  }
}
