package nqueens.queens.pipeline;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import nqueens.Selection;
import nqueens.queens.board.Amazons;
import nqueens.queens.board.Prefix;
import nqueens.queens.pairs.Subsets;
import nqueens.queens.pipeline.ClassSums.SquareSums;
import nqueens.queens.pipeline.dictionary.Dictionary;
import nqueens.queens.pipeline.search.PrefixTree;
import nqueens.queens.pipeline.search.SearchMethod;
import nqueens.tasks.Part;
import nqueens.tasks.Plan;
import nqueens.tasks.Stratum;
import nqueens.tasks.TaskOutput;
import nqueens.tasks.Worker;
import org.jspecify.annotations.Nullable;

/**
 * The three stages as a plan: search under each prefix, record the classes, filter the amazons. Its
 * pieces are solutions in lexicographic order, and its sums are {@link ClassSums}.
 *
 * @param openSquares as in {@link PrefixTree}
 * @param depth the rows that each task fixes
 * @param useSymmetry whether to work out class sizes, or count them in one whole dictionary
 * @param countsQueens whether {@link ClassSums#QUEENS} must be complete
 * @param squares counts the queens on each square, if that is wanted
 */
public record Listing<P>(
    int size,
    @Nullable List<Integer> openSquares,
    int depth,
    SearchMethod method,
    boolean useSymmetry,
    boolean countsQueens,
    @Nullable SquareSums squares,
    OutputSpec<P> spec)
    implements Plan<P> {
  /** The names under which tasks report their time. */
  public static final List<String> STAGES =
      List.of(Stages.SEARCH, Stages.DICTIONARY, Stages.FILTER);

  /**
   * This gives about a hundred tasks at N = 16. Each further row would slow the join by a third.
   */
  private static final int MIN_DEFAULT_DEPTH = 2;

  /** Fixing more rows does not slow backtracking, so it fixes enough to feed a thousand cores. */
  private static final int BACKTRACK_DEPTH = 4;

  /** A backtracking task with fewer open rows would be too short to be worth handing out. */
  private static final int BACKTRACK_OPEN_ROWS = 11;

  /** The cost of reading the whole dictionary back, as a share of the cost of filling it. */
  private static final double REPORT_WEIGHT = 0.03;

  /** The shortest prefixes that need no subdividing, where task numbers allow. */
  public static int defaultDepth(int size, SearchMethod method) {
    int depth = Math.max(MIN_DEFAULT_DEPTH, size - Prefix.MAX_OPEN_ROWS);
    if (method == SearchMethod.BACKTRACK) {
      depth = Math.max(depth, Math.min(BACKTRACK_DEPTH, size - BACKTRACK_OPEN_ROWS));
    }
    return Math.min(depth, PrefixTree.maxDepth(size));
  }

  @Override
  public List<Part<P>> parts() {
    if (!useSymmetry) {
      return throughWholeDictionary();
    }
    if (spec.selection().amazonsOnly() && spec.saver() == null) {
      return amazonPrefixesFirst();
    }
    PrefixTree tree = tree(!spec.selection().wholeClasses(), /* amazonsOnly= */ false);
    return List.of(new PrefixPart<>(tree, depth, 1, () -> stages(tree)::runAll));
  }

  /**
   * A prefix with a knight's move adds to the counts but prints nothing. On a large board, such
   * prefixes would take years before the first amazon solution, so they are a second part that runs
   * after all the printing.
   */
  private List<Part<P>> amazonPrefixesFirst() {
    PrefixTree printing = tree(!spec.selection().wholeClasses(), /* amazonsOnly= */ true);
    if (!countsQueens) {
      Supplier<Visitor<P>> direct =
          () -> new Stages<>(printing, method.newAmazonCompleter(), this)::runAll;
      return List.of(new PrefixPart<>(printing, depth, 1, direct));
    }
    PrefixTree counting = tree(/* canonicalOnly= */ true, /* amazonsOnly= */ false);
    int rowPairs = 2 * Math.max(depth, size - Prefix.MAX_OPEN_ROWS) - 2;
    double amazonShare = Math.pow(1 - 1.0 / size, 2 * rowPairs);
    return List.of(
        new PrefixPart<>(printing, depth, amazonShare, () -> stages(printing)::runAll),
        new PrefixPart<>(counting, depth, 1 - amazonShare, () -> skipAmazons(stages(counting))));
  }

  private static <P> Visitor<P> skipAmazons(Stages<P> stages) {
    return (prefix, output) -> {
      if (!Amazons.allows(prefix)) {
        stages.runAll(prefix, output);
      }
    };
  }

  private List<Part<P>> throughWholeDictionary() {
    PrefixTree tree = tree(/* canonicalOnly= */ false, /* amazonsOnly= */ false);
    Dictionary dictionary = new Dictionary(size);
    return List.of(
        new PrefixPart<>(tree, depth, 1, () -> fill(dictionary, stages(tree))),
        new PrefixPart<>(
            tree, dictionary.depth(), REPORT_WEIGHT, () -> drain(dictionary, stages(tree))));
  }

  private static <P> Visitor<P> fill(Dictionary dictionary, Stages<P> stages) {
    Dictionary.Collector collector = dictionary.new Collector();
    return (prefix, output) -> stages.collect(prefix, collector, output);
  }

  private static <P> Visitor<P> drain(Dictionary dictionary, Stages<P> stages) {
    return (prefix, output) -> stages.report(prefix, dictionary.remove(prefix), output);
  }

  private PrefixTree tree(boolean canonicalOnly, boolean amazonsOnly) {
    return new PrefixTree(size, canonicalOnly && openSquares == null, amazonsOnly, openSquares);
  }

  private Stages<P> stages(PrefixTree tree) {
    return new Stages<>(tree, method.newCompleter(), this);
  }

  /** Handles prefixes on one thread. */
  private interface Visitor<P> {
    void visit(Prefix prefix, TaskOutput<P> output);
  }

  /**
   * One task for each prefix of a given depth. A task with too many open rows goes through longer
   * prefixes one after another, so its memory is bounded whatever the depth.
   *
   * @param weight scales the part's work against the other parts'
   */
  private record PrefixPart<P>(
      PrefixTree tree, int depth, double weight, Supplier<Visitor<P>> visitors) implements Part<P> {
    @Override
    public long size() {
      return tree.numbers(depth);
    }

    @Override
    public long firstFrom(long number) {
      return tree.firstFrom(number, depth);
    }

    @Override
    public double work(long from, long to) {
      return weight * Math.max(0, tree.workBefore(to, depth) - tree.workBefore(from, depth));
    }

    /** The join's lists and a task's solutions stop growing once 15 rows are open. */
    @Override
    public long bytesPerThread() {
      return (tree.size() < Prefix.MAX_OPEN_ROWS ? 4L : 48L) << 20;
    }

    @Override
    public List<Stratum> strata() {
      return List.of(this::descend);
    }

    /**
     * Draws a task by the method of Knuth ("Estimating the efficiency of backtrack programs",
     * 1975): it follows one random path down, and weights it by the product of the numbers of
     * choices along it.
     */
    private Optional<Stratum.Draw> descend(long place) {
      Prefix prefix = Prefix.empty(tree.size());
      double paths = 1;
      for (long rest = place; prefix.depth() < depth; ) {
        int columns = tree.branches(prefix);
        int choices = Integer.bitCount(columns);
        if (choices == 0) {
          return Optional.empty();
        }
        int column = Subsets.nthBit(columns, (int) Stratum.pick(rest, choices));
        prefix = prefix.extend(Integer.numberOfTrailingZeros(column));
        rest = Stratum.within(rest, choices);
        paths *= choices;
      }
      return Optional.of(new Stratum.Draw(prefix.number(), paths));
    }

    @Override
    public Worker<P> newWorker() {
      Visitor<P> visitor = visitors.get();
      return (task, output) ->
          tree.subdivide(
              Prefix.numbered(tree.size(), depth, task),
              prefix -> {
                output.checkCancelled();
                visitor.visit(prefix, output);
              });
    }
  }

  /**
   * Which solutions a listing emits, and in what form.
   *
   * @param encoder takes the selected solutions
   * @param saver takes every dictionary entry, whatever the selection
   */
  public record OutputSpec<P>(
      Selection selection, SolutionEncoder<P> encoder, @Nullable SolutionEncoder<P> saver) {
    public OutputSpec {
      Objects.requireNonNull(selection);
    }

    /** Emits the selected solutions, and saves nothing. */
    public OutputSpec(Selection selection, SolutionEncoder<P> encoder) {
      this(selection, encoder, null);
    }

    /** Emits nothing. The selection still decides which prefixes are searched. */
    public static <P> OutputSpec<P> silent(Selection selection) {
      return new OutputSpec<>(selection, (prefix, keys, pieces) -> {});
    }
  }
}
