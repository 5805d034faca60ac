package nqueens.cli.sweep;

import static nqueens.cli.terminal.Failure.refuseIf;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nqueens.Counts;
import nqueens.Engine;
import nqueens.Selection;
import nqueens.cli.options.EnumConverter;
import nqueens.cli.options.NumberList;
import nqueens.cli.queens.QueryOptions;
import nqueens.cli.queens.QueryOptions.SymmetryMode;
import nqueens.cli.terminal.Failure;
import nqueens.io.BadInputException;
import nqueens.io.TextInput;
import nqueens.queens.Query;
import nqueens.queens.QueryPlan;
import nqueens.queens.pairs.opencl.DeviceChoice;
import nqueens.queens.pipeline.Listing.OutputSpec;
import nqueens.queens.print.SolutionFormat;
import nqueens.queens.print.TextEncoder;
import nqueens.sudoku.exact.SudokuCount;
import nqueens.sudoku.grid.SudokuGrid;
import nqueens.sudoku.text.PuzzleReader;
import nqueens.tasks.Plan;
import nqueens.tasks.speedup.Sweep.Workload;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a sweep times: every combination of these options that makes sense. */
final class WorkloadOptions {
  private static final Optional<DeviceChoice> PROCESSOR = Optional.empty();

  @Option(
      names = "-n",
      paramLabel = "LIST",
      converter = NumberList.Parser.class,
      description = "The sizes of the boards.")
  private @Nullable NumberList sizes;

  @Option(
      names = "--depth",
      paramLabel = "LIST",
      converter = NumberList.Parser.class,
      description = "The rows that each task fixes (default: as for a count).")
  private @Nullable NumberList depths;

  @Option(
      names = "--engine",
      split = ",",
      paramLabel = "ENGINE",
      converter = EnumConverter.Engines.class,
      completionCandidates = EnumConverter.Engines.class,
      description = "Any of ${COMPLETION-CANDIDATES} (default: join).")
  private @Nullable List<Engine> engines;

  @Option(
      names = "--symmetry",
      split = ",",
      paramLabel = "MODE",
      converter = QueryOptions.SymmetryModes.class,
      completionCandidates = QueryOptions.SymmetryModes.class,
      description = "Any of ${COMPLETION-CANDIDATES} (default: auto).")
  private @Nullable List<SymmetryMode> symmetries;

  @Option(
      names = "--print",
      paramLabel = "WHAT",
      converter = EnumConverter.Selections.class,
      completionCandidates = EnumConverter.Selections.class,
      description = "Time a listing, whose lines are dropped: ${COMPLETION-CANDIDATES}.")
  private @Nullable Selection selection;

  @Option(
      names = "--sudoku",
      paramLabel = "FILE",
      description = "Time the count of one Sudoku puzzle's solutions, in place of queens.")
  private @Nullable Path sudoku;

  @Option(
      names = "--device",
      paramLabel = "DEVICES",
      description =
          "Count on OpenCL devices together: gpu for the useful GPUs, or numbers from 'nqueens devices'."
              + " With cpu among them, as in cpu,0, time the processor too. Implies --engine tables.")
  private @Nullable String devices;

  List<Workload<?>> workloads() throws BadInputException {
    if (sudoku != null) {
      refuseIf(
          Stream.of(sizes, depths, engines, symmetries, selection, devices)
              .anyMatch(Objects::nonNull),
          "-n, --depth, --engine, --symmetry, --print and --device have no effect with --sudoku");
      return List.of(sudoku(sudoku));
    }
    if (sizes == null) {
      throw Failure.usage("sweep needs -n or --sudoku; see --help");
    }
    return queens(sizes);
  }

  /** Tells a reader of the report what was timed. */
  String subject() {
    if (sudoku != null) {
      return "Counting the solutions of one Sudoku puzzle of side N.\n";
    }
    String job =
        selection == null
            ? "Counting the solutions of the N-Queens problem."
            : "Listing the solutions of the N-Queens problem, as `--print "
                + EnumConverter.of(selection)
                + "` does. The lines are spelled\nand put in order, and then dropped.";
    return job + "\nA method is an engine, and a depth: the rows that each task fixes.\n";
  }

  private static Workload<?> sudoku(Path file) throws BadInputException {
    try (TextInput input = TextInput.open(file)) {
      SudokuGrid givens = PuzzleReader.only(input, "--sudoku").givens();
      SudokuCount plan = SudokuCount.forThreads(givens);
      return new Workload<>(
          givens.geometry().size,
          "sudoku",
          "",
          "",
          /* onDevice= */ false,
          plan,
          null,
          sums -> plan.read(sums) + " solutions");
    }
  }

  private List<Workload<?>> queens(NumberList sizes) {
    List<Optional<DeviceChoice>> places = places();
    Engine byDefault = devices != null ? Engine.TABLES : Engine.JOIN;
    List<Engine> engineList = engines == null ? List.of(byDefault) : engines;
    List<SymmetryMode> modes = symmetries == null ? List.of(SymmetryMode.AUTO) : symmetries;
    refuseIf(engineList.isEmpty() || modes.isEmpty(), "--engine and --symmetry need a value");
    boolean onlyTables = engineList.stream().allMatch(Engine.TABLES::equals);
    Map<List<?>, Workload<?>> distinct = new LinkedHashMap<>();
    for (int size : sizes.numbers()) {
      for (Engine engine : engineList) {
        Query plain = Failure.checking("-n", () -> new Query(size)).withEngine(engine);
        // Beside other engines the tables appear once, as depth and symmetry are not theirs.
        boolean once = engine == Engine.TABLES && !onlyTables;
        // The other engines are timed on the processor, unless that leaves the devices nothing.
        boolean moves = engine == Engine.TABLES || !engineList.contains(Engine.TABLES);
        for (Query query : once ? List.of(plain) : variants(plain, modes)) {
          for (Optional<DeviceChoice> place : moves ? places : List.of(PROCESSOR)) {
            Workload<?> workload = workload(query.withDevices(place));
            distinct.putIfAbsent(
                List.of(size, workload.engine(), workload.depth(), workload.symmetry()), workload);
          }
        }
      }
    }
    return List.copyOf(distinct.values());
  }

  /** Where to count, in turn: on the processor, on all the chosen devices together, or both. */
  private List<Optional<DeviceChoice>> places() {
    List<String> items = List.of((devices == null ? "cpu" : devices).split(",", -1));
    List<String> others =
        items.stream().filter(item -> !item.strip().equalsIgnoreCase("cpu")).toList();
    if (others.isEmpty()) {
      return List.of(PROCESSOR);
    }
    Optional<DeviceChoice> chosen =
        Optional.of(
            Failure.checking("--device", () -> DeviceChoice.parse(String.join(",", others))));
    return others.size() < items.size() ? List.of(PROCESSOR, chosen) : List.of(chosen);
  }

  private List<Query> variants(Query plain, List<SymmetryMode> modes) {
    List<Query> variants = new ArrayList<>();
    for (SymmetryMode mode : modes) {
      Query query = plain.withSymmetry(mode == SymmetryMode.AUTO);
      if (depths == null) {
        variants.add(query);
      } else {
        for (int rows : depths.numbers()) {
          variants.add(Failure.checking("--depth", () -> query.withDepth(rows)));
        }
      }
    }
    return variants;
  }

  private Workload<?> workload(Query query) {
    if (selection == null) {
      QueryPlan plan = QueryPlan.toCount(query);
      return workload(plan, plan.counting(), null);
    }
    QueryPlan plan = QueryPlan.toList(query, selection, /* saves= */ false);
    TextEncoder encoder =
        new TextEncoder(query.size(), SolutionFormat.LINE, !selection.wholeClasses());
    return workload(
        plan,
        plan.listing(new OutputSpec<>(selection, encoder)),
        chunk -> {
          encoder.recycle(chunk);
          return true;
        });
  }

  private static <P> Workload<P> workload(
      QueryPlan plan, Plan<P> tasks, @Nullable Predicate<P> reader) {
    Query query = plan.query();
    Engine engine = plan.engine();
    List<String> devices = plan.localDevices();
    return new Workload<>(
        query.size(),
        EnumConverter.of(engine)
            + (devices.isEmpty() ? "" : " on " + String.join(" and ", devices)),
        engine == Engine.TABLES ? "" : Integer.toString(plan.depth()),
        EnumConverter.of(query.useSymmetry() ? SymmetryMode.AUTO : SymmetryMode.NONE),
        /* onDevice= */ !devices.isEmpty(),
        tasks,
        reader,
        sums -> spell(plan.read(sums)));
  }

  private static String spell(Counts counts) {
    return "%s solutions, %s unique, %s amazon"
        .formatted(counts.total(), counts.unique(), counts.amazon());
  }
}
