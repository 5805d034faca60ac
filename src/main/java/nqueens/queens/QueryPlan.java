package nqueens.queens;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import nqueens.Count;
import nqueens.Counts;
import nqueens.Engine;
import nqueens.Selection;
import nqueens.queens.QueryConflictException.Setting;
import nqueens.queens.count.TaskSizes;
import nqueens.queens.pairs.opencl.DeviceChoice;
import nqueens.queens.pairs.opencl.DeviceJoiners;
import nqueens.queens.pipeline.Listing;
import nqueens.queens.pipeline.Listing.OutputSpec;
import nqueens.queens.pipeline.dictionary.Dictionary;
import nqueens.queens.pipeline.search.SearchMethod;
import nqueens.queens.store.DictionaryWriter;
import nqueens.tasks.Part;
import nqueens.tasks.Plan;
import nqueens.tasks.PortablePlan;
import nqueens.tasks.Shard;
import nqueens.tasks.Sums;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Query} that has been checked and has its defaults resolved. The library and the command
 * line both come through here, so they accept the same queries and run the same tasks. Settings
 * that do not go together get a {@link QueryConflictException}.
 *
 * @param largeTasks whether the tables are cut into the larger tasks that suit a device
 */
public record QueryPlan(Query query, SearchMethod method, boolean largeTasks) {
  /** Below this size, backtracking ends before the JIT has compiled the join. */
  private static final int JOIN_FROM_SIZE = 14;

  /** Below this size, visiting the solutions ends before the JIT has compiled the tables. */
  private static final int TABLES_FROM_SIZE = 16;

  /** From this size a count is more likely to be run on devices, so shards take their tasks. */
  private static final int DEVICE_SHARDS_FROM_SIZE = 25;

  /**
   * A count's tasks, with their joins on devices. Spark ships this, but checkpoints store only the
   * count, as its sums are the same wherever it runs.
   */
  private record DevicePlan(CountPlan count, DeviceChoice devices) implements PortablePlan<Void> {
    @Override
    public Part<Void> part() {
      return count.tables().part(new DeviceJoiners(devices));
    }
  }

  public QueryPlan {
    QueryConflictException.check(query::has);
  }

  /** Plans a whole run that only counts. */
  public static QueryPlan toCount(Query query) {
    return toCount(query, Shard.WHOLE);
  }

  /** The shards of one count must have one plan, so theirs never depends on the devices. */
  public static QueryPlan toCount(Query query, Shard shard) {
    if (shard.isWhole()) {
      return new QueryPlan(query, countingMethod(query), query.has(Setting.DEVICE));
    }
    return new QueryPlan(
        query,
        countingMethod(query.withDevices(Optional.empty())),
        query.size() >= DEVICE_SHARDS_FROM_SIZE && CountPlan.countsQueens(query.counts()));
  }

  /**
   * Plans a run of the three stages that lists solutions, saves the dictionary, or both.
   *
   * @param listed the solutions to list, or null for none
   * @throws IllegalArgumentException if the dictionary is too large to save
   */
  public static QueryPlan toList(Query query, @Nullable Selection listed, boolean saves) {
    Query asked =
        query
            .with(Setting.LISTING, listed != null)
            .with(Setting.UNIQUE_LISTING, listed != null && !listed.wholeClasses())
            .with(Setting.SAVE, saves);
    QueryConflictException.check(asked::has);
    if (saves && query.size() > DictionaryWriter.MAX_SIZE) {
      throw new IllegalArgumentException(
          "a saved dictionary takes N up to "
              + DictionaryWriter.MAX_SIZE
              + ", which is nearly two terabytes");
    }
    return new QueryPlan(query, listingMethod(query), /* largeTasks= */ false);
  }

  /** The method for a run that only counts. */
  public static SearchMethod countingMethod(Query query) {
    boolean tablesAllowed =
        !query.has(Setting.OTHER_ENGINE)
            && !query.has(Setting.DEPTH)
            && !query.has(Setting.PER_SQUARE)
            && query.useSymmetry();
    if (query.has(Setting.DEVICE)
        || query.has(Setting.DOUBLE_CHECK)
        || (tablesAllowed && (query.has(Setting.SYMMETRIC_ALONE) || tablesWin(query)))) {
      return SearchMethod.TABLES;
    }
    // Only a constrained board, or the search for amazons alone, gains from backtracking here.
    boolean adapts =
        query.has(Setting.CONSTRAINED)
            || !query.useSymmetry()
            || (query.has(Setting.PER_SQUARE) && !CountPlan.countsQueens(query.counts()));
    SearchMethod visiting = listingMethod(query);
    return visiting == SearchMethod.ADAPTIVE && !adapts ? SearchMethod.JOIN : visiting;
  }

  /**
   * Visiting solutions gets quicker with every square that is closed, while the tables keep all
   * their cells. So the tables win until the constraints pass a tightness that grows with N. Its
   * two lines are fitted to timings of N = 14 to 20: one for the JIT's start, and one for the
   * cells.
   */
  private static boolean tablesWin(Query query) {
    int size = query.size();
    if (!query.has(Setting.CONSTRAINED)) {
      return size >= TABLES_FROM_SIZE;
    }
    double tightness = 0;
    for (int open : query.board().openSquares()) {
      // Every shard must choose alike, so this must not depend on the machine.
      tightness += StrictMath.log((double) size / Integer.bitCount(open));
    }
    return CountPlan.countsQueens(query.counts())
        ? tightness < Math.min(3.0 * (size - 16), 10 + 1.2 * (size - 20))
        : tightness < Math.min(2.7 * (size - 14), 15 + 1.5 * (size - 20));
  }

  /** The method for a run that gives solutions. */
  public static SearchMethod listingMethod(Query query) {
    return switch (query.engine()) {
      case AUTO -> query.size() < JOIN_FROM_SIZE ? SearchMethod.BACKTRACK : SearchMethod.ADAPTIVE;
      case BACKTRACK -> SearchMethod.BACKTRACK;
      case JOIN -> SearchMethod.JOIN;
      case TABLES -> SearchMethod.TABLES;
    };
  }

  /** The engine that will run, which is never {@link Engine#AUTO}. */
  public Engine engine() {
    return method.engine();
  }

  /** The rows that each task fixes. The tables have no depth. */
  public int depth() {
    return query.depth().orElse(Listing.defaultDepth(query.size(), method));
  }

  /** The same work, with no task larger than by default. */
  public QueryPlan finelyCut() {
    int rows = Math.max(depth(), Listing.defaultDepth(query.size(), method));
    return query.depth().isEmpty()
        ? this
        : new QueryPlan(query.withDepth(rows), method, largeTasks);
  }

  /**
   * The same listing, for a run whose counts nobody will read. A listing of amazons can then skip
   * the prefixes that only add to the other counts.
   */
  public QueryPlan withoutCounts() {
    return new QueryPlan(query.withCounts(Set.of(Count.AMAZON)), method, largeTasks);
  }

  /** The tasks that only count. With symmetry, they are those of the {@link #portable} plan. */
  public Plan<Void> counting() {
    return query.useSymmetry() ? placed(portable()) : listing(OutputSpec.silent(Selection.UNIQUE));
  }

  /** The count, as checkpoints store it. The query must use symmetry. */
  public CountPlan portable() {
    boolean tables = method == SearchMethod.TABLES;
    boolean asInFirstRelease =
        !query.has(Setting.SYMMETRIC)
            && !query.has(Setting.DOUBLE_CHECK)
            && (!tables
                || !(largeTasks
                    || query.has(Setting.CONSTRAINED)
                    || query.counts().contains(Count.AMAZON)));
    return new CountPlan(
        asInFirstRelease ? CountPlan.FIRST_NUMBERING : CountPlan.NUMBERING,
        query.size(),
        query.has(Setting.CONSTRAINED) ? query.board().openSquares() : null,
        List.copyOf(query.counts()),
        query.has(Setting.SYMMETRIC) ? true : null,
        method,
        tables ? null : depth(),
        tables ? (largeTasks ? TaskSizes.forDevices(query.size()) : TaskSizes.DEFAULT) : null,
        query.has(Setting.DOUBLE_CHECK) ? true : null,
        query.has(Setting.PER_SQUARE) ? true : null);
  }

  /** Puts the tasks of a count, which may be a stored one, where the query wants them to run. */
  public PortablePlan<Void> placed(CountPlan count) {
    if (query.devices().isEmpty()) {
      return count;
    }
    QueryConflictException.check(
        query.with(Setting.OTHER_PLAN, count.method() != SearchMethod.TABLES)::has);
    return new DevicePlan(count, query.devices().get());
  }

  /**
   * The labels of the devices that the query chooses on this machine, if it chooses any.
   *
   * @throws nqueens.NoDeviceException if they are not there
   */
  public List<String> localDevices() {
    return query.devices().isEmpty() ? List.of() : query.devices().get().labels();
  }

  /** The tasks of the three stages. */
  public <P> Plan<P> listing(OutputSpec<P> output) {
    if (!query.useSymmetry()) {
      Dictionary.checkFits(query.size());
    }
    boolean countsQueens = CountPlan.countsQueens(query.counts()) || query.has(Setting.SYMMETRIC);
    return portable().listing(query.useSymmetry(), countsQueens, output);
  }

  /** The counts, from the sums of all the tasks. Listing and counting give the same sums. */
  public Counts read(Sums sums) {
    return portable().read(sums);
  }
}
