package nqueens.cli.queens;

import static nqueens.cli.terminal.Failure.refuseIf;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import nqueens.cli.options.LongRunOptions;
import nqueens.cli.options.OverwriteGuard;
import nqueens.cli.options.RunnerOptions;
import nqueens.cli.options.Subcommand;
import nqueens.cli.options.Version;
import nqueens.cli.terminal.CountRows;
import nqueens.cli.terminal.DataWriter;
import nqueens.cli.terminal.Failure;
import nqueens.cli.terminal.ProgressDisplay;
import nqueens.cli.terminal.ProgressDisplay.ProgressOptions;
import nqueens.cli.terminal.Summary;
import nqueens.queens.ChannelListing;
import nqueens.queens.CountPlan;
import nqueens.queens.Query;
import nqueens.queens.QueryConflictException;
import nqueens.queens.QueryConflictException.Setting;
import nqueens.queens.QueryPlan;
import nqueens.queens.print.SolutionFormat;
import nqueens.queens.print.SolutionPrinter;
import nqueens.tasks.Runner;
import nqueens.tasks.Runner.RunReport;
import nqueens.tasks.Runner.RunningTotals;
import nqueens.tasks.Shard;
import nqueens.tasks.checkpoint.Checkpoint;
import nqueens.tasks.checkpoint.ResumableRun;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code nqueens -n N}: counts, lists or saves the solutions of a board. */
@Command(
    name = "nqueens",
    abbreviateSynopsis = true,
    header = "Count and list the solutions of the N-Queens and amazon problems.",
    description = {
      "Counts all solutions, the unique ones (up to rotation and reflection), and the unique ones"
          + " in which no two queens are a knight's move apart (amazons). N is from 1 to 30. A board with"
          + " given queens or blocked squares has no symmetry, so only its totals are counted.",
      "",
      "A listed solution is the queen's column in each row from the top, counted from 1. Unique"
          + " solutions add a tab and the size of their class. Lines come in lexicographic order,"
          + " the same for any threads, depth or engine. When they go to stdout, the summary goes"
          + " to stderr."
    },
    versionProvider = Version.class,
    exitCodeList = {
      "0:Done, even with a count of zero",
      "2:Bad usage or input, or no such device",
      "3:Failure: I/O, memory or a device",
      "130, 143:Ended by SIGINT or SIGTERM"
    },
    footer = {
      "  nqueens -n 18 --json",
      "  nqueens -n 20 --only total",
      "  nqueens -n 1..16 --format csv",
      "  nqueens -n 24 --only symmetric",
      "  nqueens -n 14 --per-square -o squares.svg",
      "  nqueens -n 16 -p 8 --print unique -o unique16.txt",
      "  nqueens -n 24 --print amazon --limit 10",
      "  nqueens -n 8 --queen 1,1 --print all --format board",
      "  nqueens -n 24 --estimate",
      "  nqueens -n 24 --only total --device gpu",
      "  nqueens -n 20 --shard 3/8 --checkpoint part3.json"
    })
public class SolveCommand extends Subcommand {
  /** Names a {@link CountPlan} in checkpoints. */
  public static final String KIND = "queens";

  @Spec private CommandSpec spec = CommandSpec.create();
  @Mixin private QueryOptions queryOptions = new QueryOptions();
  @Mixin private PrintOptions print = new PrintOptions();

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Store the unique solutions in FILE, for 'nqueens show'.")
  private @Nullable Path saveFile;

  @Option(
      names = "--estimate",
      description = "Do not run, but estimate the time and memory from a sample of the tasks.")
  private boolean estimate;

  @Option(
      names = "--time",
      paramLabel = "SECONDS",
      description = "How long --estimate samples for (default: 10).")
  private @Nullable Duration samplingTime;

  @Option(
      names = "--json",
      description = "Print the summary as one JSON object, on a line for each N.")
  private boolean json;

  @Mixin private ProgressOptions progress = new ProgressOptions();
  @Mixin private RunnerOptions runnerOptions = new RunnerOptions();
  @Mixin private LongRunOptions longRun = new LongRunOptions();

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  @Override
  public void run() throws IOException, InterruptedException {
    // Every size is checked before the first is counted.
    List<QueryPlan> plans = new ArrayList<>();
    for (Query query : queryOptions.queries()) {
      plans.add(plan(query));
    }
    Query largest = plans.get(plans.size() - 1).query();
    boolean csv = has(largest, Setting.CSV_TABLE);
    CountRows table =
        (csv || queryOptions.hasSizeList()) && !json ? new CountRows(csv, largest.size()) : null;
    try (Runner runner = runnerOptions.open()) {
      if (largest.has(Setting.SYMMETRIC_ALONE) && largest.has(Setting.DOUBLE_CHECK) && !estimate) {
        System.err.println(
            "This double check visits every symmetric solution. That takes about 40 times as long"
                + " as the default at N = 26, and more beyond; --estimate gives the time.");
      }
      for (QueryPlan plan : plans) {
        Summary summary = new Summary().board(plan.query().size());
        boolean dataOnStdout = solve(plan, runner, summary);
        if (table == null) {
          summary.print(json, dataOnStdout);
        } else {
          table.print(summary);
        }
      }
    }
  }

  /** Whether the command has a setting, of its own or in its query. */
  private boolean has(Query query, Setting setting) {
    return switch (setting) {
      case SIZE_LIST -> queryOptions.hasSizeList();
      case CSV_TABLE -> print.asksForCsvCounts() && !query.has(Setting.PER_SQUARE);
      case SQUARE_SHARD -> query.has(Setting.PER_SQUARE) && !longRun.shard().isWhole();
      case SVG -> print.output.givenFormat() == SolutionFormat.SVG;
      default ->
          query.has(setting)
              || spec.commandLine().getParseResult().hasMatchedOption(setting.option());
    };
  }

  private QueryPlan plan(Query query) {
    QueryConflictException.check(setting -> has(query, setting));
    print.check(/* printsMatrix= */ query.has(Setting.PER_SQUARE) && !estimate);
    refuseIf(samplingTime != null && !estimate, "--time has no effect without --estimate");
    OverwriteGuard.protect(queryOptions.boardFile(), print.target(), saveFile);
    OverwriteGuard.refuseSame("--print", print.target(), "--save", saveFile);
    longRun.protectFrom(print.output.file());
    return onlyCounts()
        ? QueryPlan.toCount(query, longRun.shard())
        : Failure.checking(
            "--save", () -> QueryPlan.toList(query, print.selection(), saveFile != null));
  }

  private boolean onlyCounts() {
    return print.selection() == null && saveFile == null;
  }

  /** Returns whether data went to stdout. */
  private boolean solve(QueryPlan plan, Runner runner, Summary summary)
      throws IOException, InterruptedException {
    // On Spark the devices are the executors', and only the run can tell which they are.
    Collection<String> devices = runnerOptions.onSpark() ? List.of() : plan.localDevices();
    boolean dataOnStdout = false;
    if (estimate) {
      try (ProgressDisplay display = progress.display(/* linesOnStdout= */ false)) {
        Duration time = Objects.requireNonNullElse(samplingTime, Duration.ofSeconds(10));
        new EstimateRun(runnerOptions.pool(), longRun.shard(), time, summary, display)
            .of(plan, print.selection(), print.output.format());
      }
    } else if (onlyCounts()) {
      try (DataWriter matrix = print.output.open()) {
        Collection<String> used = count(plan, runner, summary);
        devices = runnerOptions.onSpark() ? used : devices;
        dataOnStdout = SquareReport.write(summary, json, print.output, matrix);
      }
    } else {
      dataOnStdout = list(plan, runner, summary);
    }
    runnerOptions.describe(summary).doubleCheck(plan.query().has(Setting.DOUBLE_CHECK));
    summary.devices(devices).seconds();
    if (!runnerOptions.onSpark()) {
      summary.cpuSeconds();
    }
    return dataOnStdout;
  }

  /** Returns the devices that worked on the count. */
  private Collection<String> count(QueryPlan plan, Runner runner, Summary summary)
      throws IOException, InterruptedException {
    try (ProgressDisplay display = progress.display(/* linesOnStdout= */ false)) {
      if (!longRun.isGiven()) {
        RunningTotals totals = new RunningTotals(display);
        RunReport report = runner.run(plan.counting(), totals, null);
        summary.outcome(plan.portable(), Shard.WHOLE, report, totals.sums());
        return totals.devices();
      }
      String request = QueryOptions.spell(plan.query());
      ResumableRun<CountPlan> run =
          longRun.count(KIND, request, plan.portable(), plan::placed, runner, display);
      Checkpoint end = run.snapshot();
      if (end.shard().isWhole()) {
        summary.counts(run.plan(), end.subtotals());
      } else {
        summary.shard(end);
      }
      summary.engine(run.plan().method().engine()).threads(run.threads());
      return end.work().devices();
    }
  }

  /** Prints the solutions, saves them, or both. Returns whether data went to stdout. */
  private boolean list(QueryPlan plan, Runner runner, Summary summary)
      throws IOException, InterruptedException {
    try (DataWriter lines = print.selection() == null ? null : print.output.open();
        DataWriter saved = saveFile == null ? null : DataWriter.open(saveFile)) {
      List<DataWriter> writers = Stream.of(lines, saved).filter(Objects::nonNull).toList();
      boolean onStdout = writers.stream().anyMatch(DataWriter::isStandardOutput);
      SolutionPrinter printer = lines == null ? null : print.printer(lines);
      try (ProgressDisplay display = progress.display(onStdout)) {
        RunningTotals totals = new RunningTotals(display);
        RunReport report =
            new ChannelListing(plan, printer, saved).run(runner, longRun.shard(), totals);
        summary.outcome(plan.portable(), longRun.shard(), report, totals.sums());
      }
      writers.forEach(DataWriter::commit);
      return onStdout;
    } catch (DataWriter.ClosedPipe e) {
      boolean lostSave = saveFile != null && print.selection() != null;
      throw lostSave ? Failure.of("a pipe was closed, so " + saveFile + " is not saved") : e;
    }
  }
}
