package nqueens.cli.sudoku;

import static nqueens.cli.terminal.Failure.refuseIf;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import nqueens.cli.options.EnumConverter;
import nqueens.cli.options.LongRunOptions;
import nqueens.cli.options.OverwriteGuard;
import nqueens.cli.options.PathConverter;
import nqueens.cli.options.RunnerOptions;
import nqueens.cli.options.Subcommand;
import nqueens.cli.terminal.DataWriter;
import nqueens.cli.terminal.ProgressDisplay;
import nqueens.cli.terminal.ProgressDisplay.ProgressOptions;
import nqueens.cli.terminal.SkippedText;
import nqueens.cli.terminal.Summary;
import nqueens.io.BadInputException;
import nqueens.io.TextInput;
import nqueens.sudoku.AnswerFormat;
import nqueens.sudoku.AnswerFormat.AnswerStyle;
import nqueens.sudoku.SudokuMethod;
import nqueens.sudoku.exact.Goal;
import nqueens.sudoku.exact.SudokuCount;
import nqueens.sudoku.text.PuzzleEntry;
import nqueens.sudoku.text.PuzzleReader;
import nqueens.tasks.Runner;
import nqueens.tasks.Sums;
import nqueens.tasks.checkpoint.Checkpoint;
import nqueens.tasks.checkpoint.ResumableRun;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code nqueens sudoku}: solves, lists or counts. */
@Command(
    name = "sudoku",
    header = "Solve Sudoku puzzles of 4x4, 9x9, 16x16 or 25x25 cells.",
    description = {
      "Reads one puzzle a line, or grids, with 0 . _ * - x ? or -1 for a blank, and prints one solution"
          + " of each in the same layout. The output is the same for any threads.",
      "",
      "In a batch, a bad or unsolvable puzzle gets a line of output and a message, the rest are"
          + " solved, and the worst status is the exit status."
    },
    exitCodeList = {
      "0:Done, even with a count of zero",
      "1:A puzzle has no solution",
      "2:Bad usage or input, such as givens that clash",
      "3:Failure: I/O, memory, or the genetic solver's time"
    },
    footer = {
      "  nqueens sudoku 1..4..1..1..4..1 --format grid",
      "  nqueens sudoku puzzles.txt -o solutions.txt",
      "  nqueens sudoku puzzles.txt --count --limit 2",
      "  nqueens sudoku sparse.txt --count --shard 3/8 --checkpoint part3.json",
      "  nqueens sudoku puzzle.txt --method genetic --render 10"
    })
public final class SudokuCommand extends Subcommand {
  /** Names a {@link SudokuCount} in checkpoints. */
  public static final String KIND = "sudoku";

  /** The values of {@code --format}. */
  enum LayoutName {
    SAME,
    GRID
  }

  static final class Layouts extends EnumConverter<LayoutName> {}

  @Mixin private PuzzleSource source = new PuzzleSource();
  @Mixin private SudokuOptions search = new SudokuOptions();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write to FILE, which is replaced only at the end.")
  private Path output = OverwriteGuard.STANDARD;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      converter = Layouts.class,
      completionCandidates = Layouts.class,
      description = "Print solutions in the same layout as the puzzle (the default), or as a grid.")
  private @Nullable LayoutName layout;

  @Option(
      names = "--json",
      description = "Print each answer as one JSON object on a line, as -o NAME.jsonl does.")
  private boolean json;

  @Mixin private ProgressOptions progress = new ProgressOptions();
  @Mixin private RunnerOptions runnerOptions = new RunnerOptions();
  @Mixin private LongRunOptions longRun = new LongRunOptions();
  private boolean typed;

  /** What {@code nqueens merge} prints for the sums of every shard. */
  public static Summary summarise(SudokuCount plan, Sums sums) {
    return new Summary().count("count", "Sudoku solutions", plan.read(sums));
  }

  @Override
  public void run() throws BadInputException, InterruptedException {
    search.check();
    refuseOverwriting();
    refuseIf(layout != null && json, "--format and --json conflict");
    refuseIf(layout != null && search.goal().counts(), "--format has no effect with --count");
    json |= layout == null && PathConverter.extension(output).equals("jsonl");
    if (layout == null) {
      // By default the answers have the layout of the input, which may be CSV or JSON.
      String written = json ? "json jsonl" : PathConverter.extension(source.file());
      PathConverter.refuseOtherFormat(
          output, "there are --format same, --format grid and --json", written);
    }
    try (Runner runner = runnerOptions.open()) {
      SudokuMethod method = search.method(runner);
      typed = source.isTyped();
      if (typed) {
        System.err.println(
            "Type a puzzle on one line or as a grid, with . for a blank. Ctrl-D ends.");
      }
      try (TextInput input = source.open();
          DataWriter data = DataWriter.open(output)) {
        String longRunOption = search.longRunOption();
        if (longRunOption == null) {
          answerAll(input, method, data);
        } else {
          PuzzleEntry.Puzzle puzzle = PuzzleReader.only(input, longRunOption);
          SkippedText.report(input);
          countOne(puzzle, runner, data);
        }
      }
    }
  }

  private void refuseOverwriting() {
    boolean toFile = !output.equals(OverwriteGuard.STANDARD);
    OverwriteGuard.protect(source.file(), output);
    longRun.protectFrom(toFile ? output : null);
    refuseIf(
        toFile && !longRun.shard().isWhole(),
        "-o has no effect with --shard, which gives no count");
  }

  private void answerAll(TextInput input, SudokuMethod method, DataWriter data)
      throws BadInputException, InterruptedException {
    PuzzleReader puzzles = new PuzzleReader(input, typed);
    List<PuzzleEntry> round = puzzles.nextRound();
    AnswerFormat format =
        new AnswerFormat(style(), puzzles.isBatch(), search.goal().kind() == Goal.Kind.ALL);
    AnswerWriter writer;
    try (ProgressDisplay display = display(puzzles.isBatch(), data)) {
      writer = new AnswerWriter(input, puzzles, data, display);
      for (double done = 0; !round.isEmpty(); round = puzzles.nextRound()) {
        double before = done;
        double after = shareRead(input, puzzles);
        try {
          method.answer(
              round, format, share -> display.accept(before + (share * (after - before))), writer);
        } catch (DataWriter.ClosedPipe closed) {
          writer.failIfAnyFault(round);
          puzzles.throwIfFailed();
          throw closed;
        }
        done = after;
      }
    }
    SkippedText.report(input);
    writer.finish();
  }

  private AnswerStyle style() {
    return json
        ? AnswerStyle.JSON
        : layout == LayoutName.GRID ? AnswerStyle.GRID : AnswerStyle.SAME;
  }

  private ProgressDisplay display(boolean batch, DataWriter data) {
    boolean manyLines = batch || search.goal().kind() == Goal.Kind.ALL;
    return search.renders() || typed
        ? new ProgressDisplay(ProgressDisplay.Mode.NEVER)
        : progress.display(manyLines && data.isStandardOutput());
  }

  /**
   * The share of the input that has been read. For a pipe it is 0 until the end, as the length is
   * unknown.
   */
  private double shareRead(TextInput input, PuzzleReader puzzles) {
    if (!puzzles.hasMore()) {
      return 1;
    }
    long length = OverwriteGuard.asInput(source.file()).toFile().length();
    return length == 0 ? 0 : Math.min(1, (double) input.position() / length);
  }

  private void countOne(PuzzleEntry.Puzzle puzzle, Runner runner, DataWriter data)
      throws BadInputException, InterruptedException {
    Summary summary = new Summary();
    SudokuCount plan = SudokuCount.forLongRun(puzzle.givens());
    ResumableRun<SudokuCount> run;
    try (ProgressDisplay display = progress.display(/* linesOnStdout= */ false)) {
      run =
          longRun.count(KIND, "sudoku --count " + plan.grid(), plan, same -> same, runner, display);
    }
    Checkpoint end = run.snapshot();
    if (!end.shard().isWhole()) {
      summary.shard(end).threads(run.threads()).seconds();
      runnerOptions.describe(summary).print(json, /* dataOnStdout= */ false);
      return;
    }
    BigInteger count = run.plan().read(end.subtotals());
    StringBuilder text = new StringBuilder();
    new AnswerFormat(style(), /* batch= */ false, /* lists= */ false)
        .count(puzzle, count, false, text);
    data.write(text.toString());
    data.commit();
  }
}
