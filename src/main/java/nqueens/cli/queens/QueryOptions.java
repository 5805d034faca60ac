package nqueens.cli.queens;

import static nqueens.cli.terminal.Failure.refuseIf;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import nqueens.Count;
import nqueens.Engine;
import nqueens.NQueens;
import nqueens.cli.options.EnumConverter;
import nqueens.cli.options.NumberList;
import nqueens.cli.terminal.Failure;
import nqueens.io.BadInputException;
import nqueens.queens.Query;
import nqueens.queens.QueryConflictException.Setting;
import nqueens.queens.pairs.opencl.DeviceChoice;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what to find out about a board, and by which tasks. */
public final class QueryOptions {
  public enum SymmetryMode {
    AUTO,
    NONE
  }

  public static final class SymmetryModes extends EnumConverter<SymmetryMode> {}

  /** The words of {@code --only}: each {@link Count}, and one more. */
  enum CountName {
    TOTAL,
    UNIQUE,
    AMAZON,
    SYMMETRIC
  }

  static final class CountNames extends EnumConverter<CountName> {}

  @Option(
      names = "-n",
      paramLabel = "N",
      description =
          "The size of the board; required unless --board gives it. A list such as 1..12,16 prints"
              + " a table of counts.")
  private @Nullable String sizes;

  @Mixin private BoardOptions boardOptions = new BoardOptions();

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "COUNT",
      converter = CountNames.class,
      completionCandidates = CountNames.class,
      description =
          "Compute only these of total,unique,amazon,symmetric (default: the first three). symmetric"
              + " counts the solutions that a half or a quarter turn leaves unchanged.")
  private @Nullable Set<CountName> only;

  @Option(
      names = "--per-square",
      description =
          "Count the solutions with a queen on each square, or with --only amazon the amazon ones."
              + " The matrix takes -o, and --format csv or svg.")
  private boolean perSquare;

  @Option(
      names = "--engine",
      paramLabel = "ENGINE",
      converter = EnumConverter.Engines.class,
      completionCandidates = EnumConverter.Engines.class,
      description =
          "One of ${COMPLETION-CANDIDATES} (default: auto, the fastest). tables only counts.")
  private Engine engine = Engine.AUTO;

  @Option(
      names = "--depth",
      paramLabel = "ROWS",
      description = "The rows that each task fixes: more rows make more and smaller tasks.")
  private @Nullable Integer depth;

  @Option(
      names = "--symmetry",
      paramLabel = "MODE",
      converter = SymmetryModes.class,
      completionCandidates = SymmetryModes.class,
      description =
          "auto (the default) skips what symmetry implies; none finds every solution and holds all"
              + " the classes in memory, as an independent check.")
  private SymmetryMode symmetry = SymmetryMode.AUTO;

  @Option(
      names = "--double-check",
      description =
          "Count by another cut into tasks, with other subtotals, to confirm a new count. Implies"
              + " --engine tables.")
  private boolean doubleCheck;

  @Option(
      names = "--device",
      paramLabel = "DEVICES",
      description =
          "Count on OpenCL devices: gpu for the useful GPUs, or numbers from 'nqueens devices', such as"
              + " 0,2. Implies --engine tables.")
  private @Nullable String devices;

  /** The file that the board is read from, if any. */
  @Nullable Path boardFile() {
    return boardOptions.file();
  }

  /** Whether {@code -n} is written as a list, which may still have one size. */
  boolean hasSizeList() {
    return sizes != null && !sizes.matches(" *[-+]?\\d{1,9} *");
  }

  /** A query for each size, in increasing order. It reads the board, so call it once. */
  List<Query> queries() throws BadInputException {
    refuseIf(
        only != null && only.isEmpty(),
        "--only needs one of " + String.join(", ", new CountNames()));
    refuseIf(hasSizeList() && boardFile() != null, "--board has one size, so -n cannot be a list");
    String list = sizes;
    if (list == null || !hasSizeList()) {
      return List.of(query(list == null ? null : Integer.valueOf(list.strip())));
    }
    List<Query> queries = new ArrayList<>();
    for (int size :
        Failure.checking("-n", () -> NumberList.parse(list, NQueens.MAX_SIZE)).numbers()) {
      queries.add(query(size));
    }
    return queries;
  }

  private Query query(@Nullable Integer size) throws BadInputException {
    refuseIf(
        size != null && size > NQueens.MAX_SIZE,
        "-n: N must be from 1 to "
            + NQueens.MAX_SIZE
            + ", not "
            + size
            + "; for a larger board, 'nqueens find' gives a solution, 'nqueens sample' random ones,"
            + " and 'nqueens approximate' an estimate of the count");
    Query plain = new Query(boardOptions.constraints(size, NQueens.MAX_SIZE));
    Query query =
        withWantedCounts(plain)
            .withEngine(engine)
            .withDevices(
                Failure.checking(
                    "--device", () -> Optional.ofNullable(devices).map(DeviceChoice::parse)))
            .with(Setting.DOUBLE_CHECK, doubleCheck)
            .with(Setting.PER_SQUARE, perSquare)
            .withSymmetry(symmetry == SymmetryMode.AUTO);
    Integer rows = depth;
    return rows == null ? query : Failure.checking("--depth", () -> query.withDepth(rows));
  }

  private Query withWantedCounts(Query query) {
    if (only == null) {
      return query;
    }
    Set<Count> counts = EnumSet.noneOf(Count.class);
    for (CountName name : only) {
      if (name != CountName.SYMMETRIC) {
        counts.add(Count.valueOf(name.name()));
      }
    }
    return query.with(Setting.SYMMETRIC, only.contains(CountName.SYMMETRIC)).withCounts(counts);
  }

  /** The shortest options that ask for a count. Checkpoints store and compare this text. */
  static String spell(Query query) {
    StringJoiner only = new StringJoiner(",", " --only ", "");
    query.counts().forEach(count -> only.add(EnumConverter.of(count)));
    if (query.has(Setting.SYMMETRIC)) {
      only.add(EnumConverter.of(CountName.SYMMETRIC));
    }
    StringBuilder board = new StringBuilder("-n " + query.size());
    query.board().queens().forEach(queen -> board.append(" --queen ").append(queen));
    query.board().blocked().forEach(square -> board.append(" --block ").append(square));
    return board.toString()
        + (query.wantsDefaultCounts() ? "" : only)
        + (query.engine() == Engine.AUTO ? "" : " --engine " + EnumConverter.of(query.engine()))
        + (query.depth().isPresent() ? " --depth " + query.depth().getAsInt() : "")
        + (query.has(Setting.DOUBLE_CHECK) ? " --double-check" : "")
        + (query.has(Setting.PER_SQUARE) ? " --per-square" : "");
  }
}
