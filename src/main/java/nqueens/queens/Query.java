package nqueens.queens;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import nqueens.Count;
import nqueens.Engine;
import nqueens.queens.QueryConflictException.Setting;
import nqueens.queens.board.Constraints;
import nqueens.queens.board.Prefix;
import nqueens.queens.pairs.opencl.DeviceChoice;
import nqueens.queens.pipeline.search.PrefixTree;

/**
 * What a user asks about a board, with the defaults still unresolved. Each value is checked here,
 * with an {@link IllegalArgumentException}. {@link QueryPlan} checks that they go together.
 *
 * @param depth the rows that each task fixes, if the user chose them
 * @param devices where to do the joins, if not on the processor
 * @param flags the settings that have no value. {@link Setting#SYMMETRIC} is one, and no {@link
 *     Count}, because the set of all of those must remain the default.
 */
public record Query(
    Constraints board,
    Engine engine,
    Set<Count> counts,
    OptionalInt depth,
    Optional<DeviceChoice> devices,
    Set<Setting> flags) {
  public Query {
    int size = board.size();
    Constraints.checkRange("N", size, Prefix.MAX_SIZE);
    Objects.requireNonNull(engine);
    if (counts.isEmpty() && !flags.contains(Setting.SYMMETRIC)) {
      throw new IllegalArgumentException("no count is asked for");
    }
    counts = counts.isEmpty() ? Set.of() : Collections.unmodifiableSet(EnumSet.copyOf(counts));
    if (depth.isPresent()) {
      Constraints.checkRange(
          "the depth for N = " + size, depth.getAsInt(), PrefixTree.maxDepth(size));
    }
  }

  /** Asks about the empty board, with every default. */
  public Query(int size) {
    this(new Constraints.Builder(Constraints.checkRange("N", size, Prefix.MAX_SIZE)).build());
  }

  /** Asks about a board, with every default. */
  public Query(Constraints board) {
    this(
        board,
        Engine.AUTO,
        EnumSet.allOf(Count.class),
        OptionalInt.empty(),
        Optional.empty(),
        Set.of());
  }

  public int size() {
    return board.size();
  }

  public boolean useSymmetry() {
    return !has(Setting.NO_SYMMETRY);
  }

  /** Whether just the default counts are wanted: every {@link Count} that the board has. */
  public boolean wantsDefaultCounts() {
    return counts.size() == Count.values().length && !has(Setting.SYMMETRIC);
  }

  public boolean has(Setting setting) {
    return switch (setting) {
      case UNIQUE -> counts.contains(Count.UNIQUE) && !wantsDefaultCounts();
      case SYMMETRIC_ALONE -> counts.isEmpty();
      case CONSTRAINED -> !board.isEmpty();
      case TABLES -> engine == Engine.TABLES;
      case OTHER_ENGINE -> engine != Engine.TABLES && engine != Engine.AUTO;
      case DEPTH -> depth.isPresent();
      case DEVICE -> devices.isPresent();
      default -> flags.contains(setting);
    };
  }

  public Query with(Setting flag, boolean on) {
    Set<Setting> changed = EnumSet.of(flag);
    changed.addAll(flags);
    if (!on) {
      changed.remove(flag);
    }
    return new Query(board, engine, counts, depth, devices, changed);
  }

  public Query withBoard(Constraints board) {
    return new Query(board, engine, counts, depth, devices, flags);
  }

  public Query withEngine(Engine engine) {
    return new Query(board, engine, counts, depth, devices, flags);
  }

  /** There may be no counts only if the symmetric ones are already asked for. */
  public Query withCounts(Set<Count> counts) {
    return new Query(board, engine, counts, depth, devices, flags);
  }

  public Query withDepth(int rows) {
    return new Query(board, engine, counts, OptionalInt.of(rows), devices, flags);
  }

  public Query withSymmetry(boolean use) {
    return with(Setting.NO_SYMMETRY, !use);
  }

  public Query withDevices(Optional<DeviceChoice> devices) {
    return new Query(board, engine, counts, depth, devices, flags);
  }
}
