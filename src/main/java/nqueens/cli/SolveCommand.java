package nqueens.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import nqueens.Count;
import nqueens.Counts;
import nqueens.Engine;
import nqueens.NQueens;
import nqueens.NotEnoughMemoryException;
import nqueens.Selection;
import nqueens.cli.ProgressDisplay.Mode;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code nqueens -n N}: counts or lists the solutions of a board. */
@Command(
    name = "nqueens",
    header = "Count and list the solutions of the N-Queens and amazon problems.",
    description = {
      "Counts all solutions, the unique ones (up to rotation and reflection), and the unique ones"
          + " in which no two queens are a knight's move apart (amazons).",
      "",
      "A listed solution is the queen's column in each row from the top, counted from 1. Unique"
          + " solutions add a tab and the size of their class. Lines come in lexicographic order,"
          + " the same for any threads, depth or engine. When they go to stdout, the summary goes"
          + " to stderr."
    },
    descriptionHeading = "%n",
    optionListHeading = "%nOptions:%n",
    sortOptions = false,
    sortSynopsis = false,
    versionProvider = Version.class,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:Done, even with a count of zero",
      "2:Bad usage",
      "3:Failure: I/O or memory",
      "130, 143:Ended by SIGINT or SIGTERM"
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  nqueens -n 18 --json",
      "  nqueens -n 20 --only total",
      "  nqueens -n 16 -p 8 --print unique -o unique16.txt",
      "  nqueens -n 24 --print amazon --limit 10"
    })
final class SolveCommand {
  enum SymmetryMode {
    AUTO,
    NONE
  }

  @Option(
      names = "-n",
      required = true,
      paramLabel = "N",
      description = "The size of the board, from 1 to " + NQueens.MAX_SIZE + ".")
  private int size;

  @Option(
      names = {"-p", "--threads"},
      paramLabel = "THREADS",
      description = "The number of threads (default: one for each processor).")
  private @Nullable Integer threads;

  @Option(
      names = "--print",
      paramLabel = "WHAT",
      converter = Words.Selections.class,
      completionCandidates = Words.Selections.class,
      description = "List solutions: ${COMPLETION-CANDIDATES}.")
  private @Nullable Selection selection;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write the solutions to FILE, which is replaced only on success.")
  private @Nullable Path file;

  @Option(names = "--limit", paramLabel = "K", description = "Stop after the first K lines.")
  private @Nullable Long limit;

  @Option(
      names = "--only",
      split = ",",
      hideParamSyntax = true,
      paramLabel = "COUNTS",
      converter = Words.CountNames.class,
      completionCandidates = Words.CountNames.class,
      description = "Compute only these of total,unique,amazon (default: all three).")
  private @Nullable Set<Count> only;

  @Option(names = "--json", description = "Print the summary as one JSON object.")
  private boolean json;

  @Option(names = "--progress", description = "Show progress, even if stderr is not a terminal.")
  private boolean progress;

  @Option(names = "--no-progress", description = "Show no progress.")
  private boolean noProgress;

  @Option(
      names = "--engine",
      paramLabel = "NAME",
      converter = Words.Engines.class,
      completionCandidates = Words.Engines.class,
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
      converter = Words.SymmetryModes.class,
      completionCandidates = Words.SymmetryModes.class,
      description =
          "auto (the default) skips what symmetry implies; none finds every solution and holds all"
              + " the classes in memory, as an independent check.")
  private SymmetryMode symmetry = SymmetryMode.AUTO;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  void run() throws InterruptedException {
    checkCombination();
    NQueens solver = configureSolver();
    DataWriter lines = selection == null ? null : DataWriter.open(file);
    boolean linesOnStdout = lines != null && lines.isStandardOutput();
    long start = System.nanoTime();
    Optional<Counts> counts;
    try (ProgressDisplay display = new ProgressDisplay(progressMode(linesOnStdout))) {
      counts = solve(solver.onProgress(display), selection, lines);
    } catch (NotEnoughMemoryException e) {
      throw Failure.of(
          e.getMessage() + "; drop --symmetry none, or give it more with JAVA_OPTS=-Xmx...");
    }
    Duration time = Duration.ofNanos(System.nanoTime() - start);
    Engine used = selection == null ? solver.countingEngine() : solver.listingEngine();
    Summary summary = new Summary(size, counts, used, solver.threads(), time);
    String text = json ? summary.json() : summary.text();
    if (linesOnStdout) {
      System.err.print(text);
    } else {
      DataWriter.print(text);
    }
  }

  private Optional<Counts> solve(
      NQueens solver, @Nullable Selection selection, @Nullable DataWriter lines)
      throws InterruptedException {
    if (selection == null || lines == null) {
      return Optional.of(solver.count());
    }
    long maxLines = limit == null ? Long.MAX_VALUE : limit;
    return lines.write(channel -> solver.write(selection, channel, maxLines));
  }

  private void checkCombination() {
    refuseIf(file != null && selection == null, "-o has no effect without --print");
    refuseIf(limit != null && selection == null, "--limit has no effect without --print");
    refuseIf(limit != null && limit < 1, "--limit must be at least 1, not " + limit);
    refuseIf(progress && noProgress, "--progress and --no-progress conflict");
    refuseIf(only != null && only.isEmpty(), "--only needs one of total, unique, amazon");
    if (engine == Engine.TABLES) {
      String conflict = "--engine tables counts without visiting solutions, so it cannot take ";
      refuseIf(selection != null, conflict + "--print");
      refuseIf(depth != null, conflict + "--depth");
      refuseIf(symmetry == SymmetryMode.NONE, conflict + "--symmetry none");
    }
  }

  private static void refuseIf(boolean bad, String message) {
    if (bad) {
      throw Failure.usage(message);
    }
  }

  private NQueens configureSolver() {
    String option = "-n";
    try {
      NQueens solver = new NQueens(size).engine(engine).symmetry(symmetry == SymmetryMode.AUTO);
      if (only != null) {
        solver.only(only);
      }
      if (threads != null) {
        option = "-p";
        solver.threads(threads);
      }
      if (depth != null) {
        option = "--depth";
        solver.depth(depth);
      }
      return solver;
    } catch (IllegalArgumentException e) {
      throw Failure.usage(option + ": " + e.getMessage());
    }
  }

  private Mode progressMode(boolean linesOnStdout) {
    if (progress || noProgress) {
      return progress ? Mode.ALWAYS : Mode.NEVER;
    }
    return linesOnStdout ? Mode.ON_TERMINAL_APART_FROM_STDOUT : Mode.ON_TERMINAL;
  }
}
