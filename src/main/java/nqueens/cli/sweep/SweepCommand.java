package nqueens.cli.sweep;

import static nqueens.cli.terminal.Failure.refuseIf;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nqueens.cli.options.EnumConverter;
import nqueens.cli.options.NumberList;
import nqueens.cli.options.Subcommand;
import nqueens.cli.options.Version;
import nqueens.cli.terminal.DataWriter;
import nqueens.cli.terminal.ExitHook;
import nqueens.cli.terminal.Failure;
import nqueens.cli.terminal.ProgressDisplay;
import nqueens.cli.terminal.ProgressDisplay.ProgressOptions;
import nqueens.io.BadInputException;
import nqueens.queens.pipeline.Listing;
import nqueens.tasks.Pool;
import nqueens.tasks.Schedule;
import nqueens.tasks.speedup.SpeedupCurve;
import nqueens.tasks.speedup.Sweep;
import nqueens.tasks.speedup.Sweep.Workload;
import nqueens.tasks.speedup.SweepReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code nqueens sweep}: measures and predicts speedup. */
@Command(
    name = "sweep",
    customSynopsis = "nqueens sweep [OPTIONS] (-n LIST | --sudoku FILE) -o DIR",
    header = "Measure speedup, and compare it with a model's prediction.",
    description = {
      "Times every combination of the lists, prints a table, and writes sweep.csv, SVG charts and"
          + " report.md. A list has commas between its items, and a list of numbers also takes"
          + " ranges such as 1..8. One thread is always measured, as the base. A warning comes"
          + " first if some runs look disturbed."
    },
    exitCodeList = {
      "0:Done",
      "2:Bad usage",
      "3:Failure: I/O, memory, or runs that disagree",
      "130, 143:Ended by a signal; the report has the complete rounds"
    },
    footer = {
      "  nqueens sweep -n 16,17 -p 1,2,4,8 -o results",
      "  nqueens sweep -n 16 --print unique -o results",
      "  nqueens sweep -n 16 --depth 1..4 --schedule dynamic,static -o results",
      "  nqueens sweep -n 16 --engine tables --device cpu,0 -o results"
    })
public final class SweepCommand extends Subcommand {
  private static final int MAX_RUNS = 1000;

  @Mixin private WorkloadOptions workloadOptions = new WorkloadOptions();

  @Option(
      names = {"-p", "--threads"},
      paramLabel = "LIST",
      converter = NumberList.Parser.class,
      description = "The numbers of threads (default: 1, 2, 4 and so on, up to the processors).")
  private @Nullable NumberList threads;

  @Option(
      names = "--schedule",
      split = ",",
      paramLabel = "SCHEDULE",
      converter = EnumConverter.Schedules.class,
      completionCandidates = EnumConverter.Schedules.class,
      description = "Any of ${COMPLETION-CANDIDATES} (default: dynamic).")
  private @Nullable List<Schedule> schedules;

  @Option(
      names = "--runs",
      paramLabel = "K",
      description = "Runs of each combination (default: 5).")
  private int runs = 5;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "The folder for the results, which replace those of an earlier sweep.")
  private Path folder = Path.of("");

  @Mixin private ProgressOptions progress = new ProgressOptions();
  private boolean hasEnded;

  @Override
  public void run() throws BadInputException, InterruptedException {
    Sweep sweep = plan(workloadOptions.workloads());
    ResultsFolder results = new ResultsFolder(folder);
    results.prepare();
    ProgressDisplay display = progress.display(/* linesOnStdout= */ false);
    display.sayOnSignal("");
    try (ExitHook end = new ExitHook(() -> end(sweep.completeRounds(), results, display))) {
      try (display) {
        sweep.run(display, curves -> keepRows(curves, results));
      }
      end.runOnce();
    } catch (Sweep.Disagreement e) {
      throw Failure.of("the counts disagree: " + e.getMessage());
    }
  }

  /** The sweep goes on while a signal is handled, but must then leave the files alone. */
  private synchronized void keepRows(List<SpeedupCurve> curves, ResultsFolder results) {
    if (!hasEnded) {
      results.keepRows(new SweepReport(curves, Listing.STAGES).csv());
    }
  }

  /** Reports the complete rounds, in which every combination has run equally often. */
  private synchronized void end(
      Sweep.Rounds rounds, ResultsFolder results, ProgressDisplay display) {
    hasEnded = true;
    display.endLine();
    if (rounds.count() == 0) {
      display.say("Stopped before the first round was complete, so no report was written.");
      return;
    }
    boolean stopped = rounds.count() < runs;
    String done = rounds.count() + " of " + runs + " rounds";
    String subject =
        workloadOptions.subject()
            + "Each round ran every combination once. "
            + (stopped ? "**The sweep was stopped after " + done + ".**" : "Rounds: " + runs + ".");
    SweepReport report = new SweepReport(rounds.curves(), Listing.STAGES);
    results.keepRows(report.csv());
    report.files("nqueens " + Version.number(), subject).forEach(results::write);
    if (stopped) {
      display.say("Stopped after " + done + ". Their report is in " + folder + ".");
    }
    DataWriter.print(report.summary());
  }

  private Sweep plan(List<Workload<?>> workloads) {
    refuseIf(runs < 1 || runs > MAX_RUNS, "--runs must be from 1 to " + MAX_RUNS + ", not " + runs);
    refuseIf(schedules != null && schedules.isEmpty(), "--schedule needs a value");
    List<Schedule> distinct =
        schedules == null ? List.of(Schedule.DEFAULT) : schedules.stream().distinct().toList();
    List<Integer> counts = threads == null ? upToTheProcessors() : threads.numbers();
    return Failure.checking("sweep", () -> new Sweep(workloads, distinct, counts, runs));
  }

  private static List<Integer> upToTheProcessors() {
    List<Integer> counts = new ArrayList<>(List.of(Pool.defaultThreads()));
    for (int count = 1; count < Pool.defaultThreads(); count *= 2) {
      counts.add(count);
    }
    return counts;
  }
}
