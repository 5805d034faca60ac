package nqueens.cli.squares;

import static nqueens.cli.terminal.Failure.refuseIf;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import nqueens.cli.options.EnumConverter;
import nqueens.cli.options.OverwriteGuard;
import nqueens.cli.options.PathConverter;
import nqueens.cli.options.RunnerOptions;
import nqueens.cli.options.Subcommand;
import nqueens.cli.terminal.DataWriter;
import nqueens.cli.terminal.ExitHook;
import nqueens.cli.terminal.SkippedText;
import nqueens.cli.terminal.StandardStreams;
import nqueens.io.BadInputException;
import nqueens.io.TextInput;
import nqueens.squares.Cover;
import nqueens.squares.CoverSearch;
import nqueens.squares.GridReader;
import nqueens.squares.SquaresPuzzle;
import nqueens.tasks.Deadline;
import nqueens.tasks.Runner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nqueens squares}: covers a grid with the fewest squares. */
@Command(
    name = "squares",
    header = "Cover the open cells of a grid with the fewest squares.",
    description =
        "Stops when the cover is proved optimal or the time is up. Ctrl-C writes the best cover so"
            + " far.",
    exitCodeList = {
      "0:Done, whether or not the cover is proved optimal",
      "2:Bad usage or input",
      "3:Failure: I/O or memory",
      "130:Interrupted"
    },
    footer = {
      "  nqueens squares puzzle.json --json",
      "  nqueens squares grid.txt --time 2 --format svg -o cover.svg"
    })
public final class SquaresCommand extends Subcommand {
  private static final int MAX_NEIGHBOURS = 100_000;

  /** How long the last round may take to report, after the time is up. */
  private static final long GRACE_MILLIS = 150;

  enum Format {
    TEXT,
    SVG
  }

  static final class Formats extends EnumConverter<Format> {}

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description =
          "The Cimpress contest's JSON, or rows of 1 (to cover) and 0 (a hole), with or without"
              + " the header 'width height' (default: standard input).")
  private Path file = OverwriteGuard.STANDARD;

  @Option(names = "--time", paramLabel = "SECONDS", description = "The time limit (default: 10).")
  private Duration time = Duration.ofSeconds(10);

  @Option(
      names = "--neighbours",
      paramLabel = "K",
      description = "The neighbours that a step of the tabu search compares (default: 200).")
  private int neighbours = 200;

  @Option(names = "--seed", paramLabel = "S", description = "The random seed (default: 0).")
  private long seed;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      converter = Formats.class,
      completionCandidates = Formats.class,
      description =
          "How to draw the cover: ${COMPLETION-CANDIDATES} (default: svg for -o NAME.svg,"
              + " or else text).")
  private @Nullable Format format;

  @Option(
      names = "--json",
      description = "Write the contest's answer, with count, lower_bound and optimal.")
  private boolean json;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write the cover to a file.")
  private @Nullable Path output;

  @Mixin private RunnerOptions runners = new RunnerOptions();

  @Override
  public void run() throws BadInputException, InterruptedException {
    refuseIf(
        neighbours < 1 || neighbours > MAX_NEIGHBOURS,
        "--neighbours must be from 1 to " + MAX_NEIGHBOURS + ", not " + neighbours);
    OverwriteGuard.protect(file, output);
    if (format == null && PathConverter.extension(output).equals("svg")) {
      format = Format.SVG;
    } else if (format == null) {
      PathConverter.refuseOtherFormat(
          output, "there are --format text, --format svg and --json", json ? "json jsonl" : "");
    }
    try (Runner runner = runners.open();
        DataWriter out = DataWriter.open(output)) {
      refuseIf(
          json && format != null && out.isStandardOutput(),
          "--json and --format both write to standard output; add -o FILE for the drawing");
      boolean typed = StandardStreams.isTyped(file);
      if (typed) {
        System.err.println("Type rows of 1 (to cover) and 0 (a hole), and then Ctrl-D.");
      }
      CoverSearch search = new CoverSearch(read(), neighbours, seed);
      try (ExitHook hook = new ExitHook(() -> write(search.answer(), out))) {
        runUntil(deadline(search, runner, typed), search, runner);
        hook.runOnce();
      }
    }
  }

  private SquaresPuzzle read() throws BadInputException {
    try (TextInput input = TextInput.open(file)) {
      SquaresPuzzle puzzle = GridReader.read(input);
      SkippedText.report(input);
      return puzzle;
    }
  }

  /**
   * The clock starts with the JVM; but typing or a cluster's start can outlast any sensible limit.
   */
  private Deadline deadline(CoverSearch search, Runner runner, boolean typed)
      throws InterruptedException {
    if (runners.onSpark()) {
      search.warmUp(runner);
    } else if (!typed) {
      return Deadline.after(time.minusMillis(ManagementFactory.getRuntimeMXBean().getUptime()));
    }
    return Deadline.after(time);
  }

  /**
   * The search checks the deadline itself. This also ends the wait if a busy machine or a stalled
   * cluster delays it.
   */
  private static void runUntil(Deadline deadline, CoverSearch search, Runner runner)
      throws InterruptedException {
    FutureTask<CoverSearch> task =
        new FutureTask<>(
            () -> {
              search.run(runner, deadline);
              return search;
            });
    new Thread(task, "squares").start();
    try {
      task.get(deadline.remaining().toMillis() + GRACE_MILLIS, TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      task.cancel(/* mayInterruptIfRunning= */ true);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }

  private void write(Cover answer, DataWriter out) {
    boolean drawn = format != null || !json;
    out.write(!drawn ? answer.json() : format == Format.SVG ? answer.svg() : answer.text());
    out.commit();
    if (!out.isStandardOutput()) {
      DataWriter.print(json && drawn ? answer.json() : answer.verdict() + "\n");
    } else if (format == Format.SVG) {
      System.err.println(answer.verdict());
    }
  }
}
