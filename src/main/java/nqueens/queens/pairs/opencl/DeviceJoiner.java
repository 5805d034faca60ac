package nqueens.queens.pairs.opencl;

import static nqueens.queens.pairs.opencl.DeviceContext.TILE_WORDS;
import static nqueens.queens.pairs.opencl.DeviceContext.WORD;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.LongSupplier;
import nqueens.queens.pairs.Joiner;
import nqueens.queens.pairs.MaskList;
import nqueens.queens.pairs.PairTable;
import nqueens.queens.pairs.PairTable.Join;
import nqueens.queens.pairs.PairTable.Operand;
import nqueens.queens.pairs.opencl.CommandQueue.Buffer;
import nqueens.queens.pairs.opencl.CommandQueue.Upload;
import nqueens.queens.pairs.opencl.ListPool.Pair;
import nqueens.queens.pairs.opencl.ListPool.Stored;
import org.jocl.CLException;

/**
 * Joins on a device, with the kernels of {@code join.cl}. The tables stay there, and only sums come
 * back. The calling thread makes the next list while the device joins the last two, and other
 * threads' joiners fill the gaps.
 *
 * <p>A driver need not report a launch that a watchdog or a reset has cut short, and a recount
 * would seldom meet it. So the work-groups count themselves, and no result is used unless all have
 * ended.
 */
final class DeviceJoiner implements Joiner {
  /** A work-group with fewer words of queries would spend too much of its time slicing its tile. */
  private static final int MIN_SHARE_WORDS = 128;

  /** A work-group's sum of weights then stays within 32 bits. */
  private static final int MAX_SHARE_WORDS = 1 << 15;

  /** Work-groups differ in length, so a launch needs many more than a compute unit runs at once. */
  private static final int GROUPS_PER_UNIT = 48;

  /** The window starts this many bits below the last one that the sorting settles. */
  private static final int UNSETTLED_BITS = 4;

  /**
   * The pairs in a launch for each compute unit, which must take less time than a desktop's
   * watchdog allows. A unit of Intel's is only a small part of one of NVIDIA's or AMD's.
   */
  private static final long PAIRS_PER_UNIT = 1L << 32;

  /** The most rows of work-groups in a launch, which some drivers limit to 16 bits. */
  private static final int MAX_GRID_ROWS = 1 << 15;

  private static final int PRODUCT_GROUPS = 512;

  /** Each result has 128 bits. The first belongs to the joins, and the rest to the product. */
  private static final int RESULT_BYTES = 2 * Long.BYTES;

  /** The place of the number of work-groups that have ended, within the first result. */
  private static final int ENDED_GROUPS_BYTE = 2 * Integer.BYTES;

  private static final int[] NO_PLACES = new int[4];

  private final DeviceContext device;
  private final CommandQueue queue;
  private final ListPool lists;
  private final Buffer firstTable;
  private final Buffer secondTable;
  private final Buffer cells;
  private final Buffer results;

  /** The work-groups since the results were cleared. It wraps as the device's number does. */
  private int launchedGroups;

  /** Whether small lists get the launches that otherwise only those of a large board get. */
  private boolean asIfLarge;

  /** Takes no memory for its buffers yet, so that a failure leaves nothing to give back. */
  DeviceJoiner(DeviceContext device, LongSupplier listBytes) {
    this.device = device;
    queue = new CommandQueue(device);
    lists = new ListPool(queue.newBuffer(), listBytes);
    firstTable = queue.newBuffer();
    secondTable = queue.newBuffer();
    cells = queue.newBuffer();
    results = queue.newBuffer();
  }

  /**
   * Until the joiner is closed, each tile gets a launch of its own and two shares of the queries,
   * and tables get the guarded kernel.
   */
  void launchAsIfLarge() {
    asIfLarge = true;
  }

  @Override
  public BigInteger multiply(PairTable first, PairTable second, Runnable checkCancelled) {
    try {
      sendCells(first, second);
      clearResults();
      return fill(firstTable, first, checkCancelled) && fill(secondTable, second, checkCancelled)
          ? product(first.rowStarts().size(), first.columns().size())
          : BigInteger.ZERO;
    } catch (CLException e) {
      throw device.failure(e);
    }
  }

  private void clearResults() {
    results.reserve(RESULT_BYTES * (1L + PRODUCT_GROUPS));
    int[] zeros = new int[RESULT_BYTES / Integer.BYTES];
    results.upload(0).add(zeros, zeros.length).send();
    launchedGroups = 0;
  }

  private void launch(String kernel, int width, int firstRow, int rows, Object... arguments) {
    queue.launch(kernel, width, firstRow, rows, arguments);
    launchedGroups += width * rows;
  }

  /** Waits for the launches, and returns the first results. */
  private ByteBuffer readResults(int count) {
    ByteBuffer bytes = results.read(RESULT_BYTES * count);
    int ended = bytes.getInt(ENDED_GROUPS_BYTE);
    if (ended != launchedGroups) {
      throw device.failure(
          "left work undone, as when a watchdog stops it",
          new IllegalStateException(ended + " of " + launchedGroups + " work-groups ended"));
    }
    return bytes;
  }

  private void erase(Buffer table, int entries) {
    long bytes = (long) Integer.BYTES * entries;
    if (bytes > table.capacity()) {
      // Growing stalls the device, so it leaves room to spare.
      table.reserve(bytes + bytes / 2);
    }
    int groups = 1 + entries / (device.items * DeviceContext.ERASED);
    launch("erase", groups, 0, 1, table, entries, results);
  }

  private void sendCells(PairTable first, PairTable second) {
    long bytes = 2L * Integer.BYTES * (first.rowStarts().size() + first.columns().size());
    cells.reserve(2 * Long.highestOneBit(bytes));
    Upload upload = cells.upload(0);
    for (PairTable table : List.of(first, second)) {
      upload.add(table.rowStarts().toIntArray(), table.rowStarts().size());
      upload.add(table.columns().toIntArray(), table.columns().size());
    }
    upload.send();
  }

  /** Returns false, with the buffer left as it was, if every join has an empty list. */
  private boolean fill(Buffer entries, PairTable table, Runnable checkCancelled) {
    boolean started = false;
    for (Join join : table.joins()) {
      checkCancelled.run();
      Pair pair = lists.get(join.queries().source(), join.targets().source());
      if (!pair.isEmpty()) {
        if (!started) {
          erase(entries, table.entries());
          started = true;
        }
        // An entry counts pairs from one run of each list, so it seldom needs the slower guard.
        long bound = (long) pair.first().longestRun() * pair.second().longestRun();
        String kernel = bound <= device.maxEntry && !asIfLarge ? "tabulate" : "guardedTabulate";
        join(
            kernel,
            pair.first(),
            places(join.queries()),
            pair.second(),
            places(join.targets()),
            entries);
      }
    }
    return started;
  }

  private static int[] places(Operand operand) {
    return new int[] {operand.offset(), operand.rowStride(), operand.columnStride(), 0};
  }

  private BigInteger product(int rows, int columns) {
    int groups = Math.min(rows, PRODUCT_GROUPS);
    launch("multiply", groups, 0, 1, firstTable, secondTable, cells, rows, columns, results);
    ByteBuffer sums = readResults(1 + groups);
    if (sums.getInt(0) != 0) {
      throw device.failure(
          "cannot hold an entry of this table; count on the processor",
          new ArithmeticException("an entry passed " + device.maxEntry));
    }
    BigInteger sum = BigInteger.ZERO;
    for (int group = 1; group <= groups; group++) {
      long low = sums.getLong(RESULT_BYTES * group);
      // BigInteger takes the low half as signed, so a set top bit is one more for the high half.
      long high = sums.getLong(RESULT_BYTES * group + Long.BYTES) + (low >>> 63);
      sum = sum.add(BigInteger.valueOf(high).shiftLeft(Long.SIZE)).add(BigInteger.valueOf(low));
    }
    return sum;
  }

  @Override
  public long countPairs(MaskList first, MaskList second) {
    try {
      Pair pair = lists.send(first, second);
      if (pair.isEmpty()) {
        return 0;
      }
      clearResults();
      join("weigh", pair.first(), NO_PLACES, pair.second(), NO_PLACES, results);
      ByteBuffer halves = readResults(1);
      return Integer.toUnsignedLong(halves.getInt()) + ((long) halves.getInt() << Integer.SIZE);
    } catch (CLException e) {
      throw device.failure(e);
    }
  }

  private void join(
      String kernel,
      Stored queries,
      int[] queryPlaces,
      Stored targets,
      int[] targetPlaces,
      Buffer table) {
    if (queries.size() < targets.size()) {
      // Slicing a mask costs more than looking it up, so the shorter list is the one sliced.
      join(kernel, targets, targetPlaces, queries, queryPlaces, table);
      return;
    }
    int settledBits =
        Integer.SIZE
            - Integer.numberOfLeadingZeros(Math.min(queries.size(), targets.size()) / WORD);
    int shift = Math.max(0, settledBits - 1 - UNSETTLED_BITS);
    int tiles = (SortedMasks.words(targets.size()) + TILE_WORDS - 1) / TILE_WORDS;
    long pairsPerTile = (long) queries.size() * TILE_WORDS * WORD;
    long fitting = 1 + PAIRS_PER_UNIT * device.computeUnits / pairsPerTile;
    int step = asIfLarge ? 1 : (int) Math.min(MAX_GRID_ROWS, fitting);
    int shares = asIfLarge ? 2 : shares(SortedMasks.words(queries.size()), Math.min(step, tiles));
    for (int tile = 0; tile < tiles; tile += step) {
      launch(
          kernel,
          shares,
          tile,
          Math.min(step, tiles - tile),
          lists.buffer,
          queries.start(),
          queries.size(),
          queryPlaces,
          targets.start(),
          targets.size(),
          targetPlaces,
          shift,
          table,
          (int) device.maxEntry,
          results);
    }
  }

  /** The number of work-groups that share the queries for one tile. */
  private int shares(int queryWords, int tiles) {
    int wanted =
        Math.min(GROUPS_PER_UNIT * device.computeUnits / tiles, queryWords / MIN_SHARE_WORDS);
    return Math.max(wanted, 1 + queryWords / MAX_SHARE_WORDS);
  }

  /** Forgets the lists of the task that has ended. */
  @Override
  public void close() {
    asIfLarge = false;
    lists.close();
  }

  /** Gives back the device's memory. */
  void release() {
    queue.release();
  }
}
