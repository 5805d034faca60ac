package nqueens.queens.pipeline;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import nqueens.queens.board.Amazons;
import nqueens.queens.board.PackedPlacement;
import nqueens.queens.board.Prefix;
import nqueens.queens.board.Symmetry;
import nqueens.queens.board.Symmetry.CanonicalShortcut;
import nqueens.queens.pipeline.ClassSums.SquareSums;
import nqueens.queens.pipeline.Listing.OutputSpec;
import nqueens.queens.pipeline.dictionary.Dictionary;
import nqueens.queens.pipeline.dictionary.KeySorter;
import nqueens.queens.pipeline.dictionary.Partition;
import nqueens.queens.pipeline.filter.AmazonFilter;
import nqueens.queens.pipeline.search.PrefixTree;
import nqueens.queens.pipeline.search.SearchMethod.Completer;
import nqueens.tasks.TaskOutput;
import org.jspecify.annotations.Nullable;

/** The three stages for one prefix at a time, with one thread's memory for them. */
final class Stages<P> {
  static final String SEARCH = "search";
  static final String DICTIONARY = "dictionary";
  static final String FILTER = "filter";

  private final PrefixTree tree;
  private final Completer completer;
  private final OutputSpec<P> spec;

  private final @Nullable SquareSums squares;
  private final KeySorter sorter = new KeySorter();
  private final LongArrayList solutions = new LongArrayList();
  private final LongArrayList amazons = new LongArrayList();
  private final Partition ownPartition = new Partition();

  Stages(PrefixTree tree, Completer completer, Listing<P> listing) {
    this.tree = tree;
    this.completer = completer;
    spec = listing.spec();
    squares = listing.squares();
  }

  /**
   * Runs all three stages. A canonical form is found under its own prefix, and tells its class's
   * size, so the partition is complete at once and no other thread ever sees it. A constrained
   * board has no classes, and skips the dictionary.
   */
  void runAll(Prefix prefix, TaskOutput<P> output) {
    search(prefix, output);
    if (tree.openSquares() != null) {
      ClassSums.QUEENS.addSolutions(solutions.size(), output);
      ClassSums.AMAZONS.addSolutions(filterAmazons(prefix, solutions).size(), output);
      countSquares(prefix, solutions, output);
      return;
    }
    ownPartition.clear();
    keepCanonical(new PackedPlacement(prefix), new CanonicalShortcut(prefix));
    report(prefix, ownPartition, output);
  }

  /**
   * Runs the first two stages, without symmetry: each solution counts once under its canonical
   * form.
   */
  void collect(Prefix prefix, Dictionary.Collector collector, TaskOutput<P> output) {
    search(prefix, output);
    PackedPlacement placement = new PackedPlacement(prefix);
    for (int i = 0; i < solutions.size(); i++) {
      collector.add(placement.at(solutions.getLong(i)));
    }
    collector.flush();
    output.endStage(DICTIONARY);
  }

  /** Runs the third stage on a complete partition, and emits its counts and solutions. */
  void report(Prefix prefix, Partition partition, TaskOutput<P> output) {
    LongArrayList unique = partition.settle(sorter);
    output.endStage(DICTIONARY);
    filterAmazons(prefix, unique);
    ClassSums.QUEENS.add(unique, output);
    ClassSums.AMAZONS.add(amazons, output);
    countSquares(prefix, unique, output);
    output.endStage(FILTER);
    if (spec.saver() != null) {
      spec.saver().encode(prefix, unique, output::emit);
    }
    if (!spec.selection().wholeClasses()) {
      print(prefix, spec.selection().amazonsOnly() ? amazons : unique, output);
    }
  }

  /** The amazons must have been filtered out of these keys. */
  private void countSquares(Prefix prefix, LongArrayList keys, TaskOutput<P> output) {
    LongArrayList counted = squares != null && squares.kind() == ClassSums.AMAZONS ? amazons : keys;
    if (squares != null && !counted.isEmpty()) {
      squares.add(prefix, counted, output);
    }
  }

  private void search(Prefix prefix, TaskOutput<P> output) {
    solutions.clear();
    completer.complete(prefix, tree.allowed(prefix), solutions);
    output.endStage(SEARCH);
    if (spec.selection().wholeClasses()) {
      LongArrayList printed =
          spec.selection().amazonsOnly() ? filterAmazons(prefix, solutions) : solutions;
      sorter.sort(printed);
      print(prefix, printed, output);
    }
  }

  private void keepCanonical(PackedPlacement placement, CanonicalShortcut shortcut) {
    long[] keys = solutions.elements();
    for (int i = 0, count = solutions.size(); i < count; i++) {
      long key = keys[i];
      int classSize =
          tree.canonicalOnly() && !shortcut.mayTie(key)
              ? Symmetry.IMAGES
              : Symmetry.classSizeIfCanonical(placement.at(key));
      if (classSize > 0) {
        ownPartition.add(key, classSize);
      }
    }
  }

  private LongArrayList filterAmazons(Prefix prefix, LongArrayList keys) {
    amazons.clear();
    if (Amazons.allows(prefix)) {
      amazons.addElements(0, keys.elements(), 0, keys.size());
      amazons.size(AmazonFilter.apply(prefix, amazons.elements(), amazons.size()));
    }
    return amazons;
  }

  private void print(Prefix prefix, LongArrayList keys, TaskOutput<P> output) {
    if (!keys.isEmpty()) {
      spec.encoder().encode(prefix, keys, output::emit);
    }
  }
}
