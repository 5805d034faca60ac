package nqueens.queens.store;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.SortedMap;
import java.util.zip.CRC32C;
import nqueens.Counts;
import nqueens.Selection;
import nqueens.queens.board.ClassSizes;
import nqueens.queens.pipeline.dictionary.Partition;

/**
 * The fixed parts of a saved dictionary, which docs/formats.md specifies: a header, blocks of
 * {@link PackedEntries}, and an index with a {@link Mark} for each block and one for the end.
 */
public final class DictionaryFormat {
  /** The bytes 0x89, "NQD", CR, LF, 0x1a and LF, which no transfer as text leaves unchanged. */
  static final long MAGIC = 0x0a1a_0a0d_4451_4e89L;

  static final int VERSION = 1;
  static final int HEADER_BYTES = 16;
  static final int MAX_BLOCK_BYTES = 1 << 20;

  /**
   * An entry of the index.
   *
   * @param offset where the block starts; in the last mark, where the index starts
   * @param before the classes in all earlier blocks
   */
  record Mark(long offset, ClassCounts before, int blockChecksum) {
    static final int BYTES = Long.BYTES + ClassCounts.BYTES + 2 * Integer.BYTES;

    static Mark read(ByteBuffer bytes) {
      return new Mark(bytes.getLong(), ClassCounts.read(bytes), bytes.getInt());
    }

    /** The checksum covers the mark's number, so that it is valid in one place only. */
    ByteBuffer toBytes(long number) {
      ByteBuffer bytes = allocate(Long.BYTES + BYTES).putLong(number).putLong(offset);
      before.write(bytes);
      return seal(bytes.putInt(blockChecksum)).position(Long.BYTES);
    }
  }

  private DictionaryFormat() {}

  static ByteBuffer header(int version, int size) {
    return seal(
        allocate(HEADER_BYTES).putLong(MAGIC).putShort((short) version).putShort((short) size));
  }

  static ByteBuffer allocate(int bytes) {
    return ByteBuffer.allocate(bytes).order(LITTLE_ENDIAN);
  }

  /** The CRC-32C of a buffer's first bytes. */
  static int checksum(ByteBuffer bytes, int count) {
    CRC32C crc = new CRC32C();
    crc.update(bytes.slice(0, count));
    return (int) crc.getValue();
  }

  private static ByteBuffer seal(ByteBuffer bytes) {
    return bytes.putInt(checksum(bytes, bytes.position())).flip();
  }

  /** The number of classes of each size in a stretch of a dictionary, and of its amazon classes. */
  public static final class ClassCounts {
    /** Classes have 1, 2, 4 or 8 members. */
    private static final int SIZES = 4;

    static final int BYTES = 2 * SIZES * Long.BYTES;

    private final long[] classes = new long[2 * SIZES];

    static ClassCounts read(ByteBuffer bytes) {
      ClassCounts counts = new ClassCounts();
      for (int i = 0; i < counts.classes.length; i++) {
        counts.classes[i] = bytes.getLong();
      }
      return counts;
    }

    void write(ByteBuffer bytes) {
      for (long number : classes) {
        bytes.putLong(number);
      }
    }

    void add(long[] entries, int count, boolean amazons) {
      int[] bySize = Partition.countBySize(entries, count);
      for (int power = 0; power < SIZES; power++) {
        classes[place(power, amazons)] += bySize[1 << power];
      }
    }

    void add(ClassCounts other) {
      for (int i = 0; i < classes.length; i++) {
        classes[i] += other.classes[i];
      }
    }

    /** The number of solutions that a listing of this stretch has. */
    long lines(Selection selection) {
      long lines = 0;
      for (int power = 0; power < SIZES; power++) {
        lines +=
            classes[place(power, selection.amazonsOnly())]
                << (selection.wholeClasses() ? power : 0);
      }
      return lines;
    }

    /** All the counts of this stretch. */
    public Counts counts() {
      SortedMap<Integer, BigInteger> queens = bySize(/* amazons= */ false);
      return Counts.of(ClassSizes.solutions(queens), queens, bySize(/* amazons= */ true));
    }

    private SortedMap<Integer, BigInteger> bySize(boolean amazons) {
      return ClassSizes.tabulate(
          size ->
              Integer.bitCount(size) == 1
                  ? BigInteger.valueOf(classes[place(Integer.numberOfTrailingZeros(size), amazons)])
                  : BigInteger.ZERO);
    }

    private static int place(int power, boolean amazons) {
      return amazons ? SIZES + power : power;
    }
  }
}
