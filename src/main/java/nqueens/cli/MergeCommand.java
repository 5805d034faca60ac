package nqueens.cli;

import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import nqueens.cli.options.OverwriteGuard;
import nqueens.cli.options.Subcommand;
import nqueens.cli.queens.OutputOptions;
import nqueens.cli.queens.SquareReport;
import nqueens.cli.sudoku.SudokuCommand;
import nqueens.cli.terminal.DataWriter;
import nqueens.cli.terminal.Failure;
import nqueens.cli.terminal.Summary;
import nqueens.io.BadInputException;
import nqueens.queens.CountPlan;
import nqueens.sudoku.exact.SudokuCount;
import nqueens.tasks.checkpoint.Checkpoint;
import nqueens.tasks.checkpoint.ShardFiles;
import nqueens.tasks.checkpoint.ShardFiles.Member;
import nqueens.tasks.checkpoint.WorkHistory;
import nqueens.tasks.checkpoint.WorkHistory.Overview;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nqueens merge}: adds up shards. */
@Command(
    name = "merge",
    header = "Add up the checkpoints of all the shards of a count.",
    description =
        "Gives no count if a shard is missing, repeated, unfinished, distrusted or of another run, and names"
            + " each. With the count come the versions, hosts, JVMs, devices and dates that worked"
            + " on it. Given the files of its --double-check too, it compares the two. -o and --format are for the matrix of --per-square.",
    exitCodeList = {
      "0:Done",
      "2:Bad usage, or the files are not one whole count",
      "3:The count and its double check differ"
    },
    footer = {"  nqueens merge part*.json --json", "  nqueens merge part*.json --subtotals"})
final class MergeCommand extends Subcommand {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = "One checkpoint for each shard.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--subtotals",
      description = "Also show each shard's sums, hosts, devices and processor time.")
  private boolean subtotals;

  @Option(names = "--json", description = "Print the summary as one JSON object.")
  private boolean json;

  @Mixin private OutputOptions output = new OutputOptions();

  // The components of these records are keys of the JSON.
  private record Confirmation(List<String> counts, int shards, BigDecimal cpuSeconds) {}

  private record ShardSums(
      String shard,
      String file,
      BigDecimal cpuSeconds,
      Map<String, BigInteger> subtotals,
      List<String> hosts,
      List<String> devices,
      boolean doubleCheck) {}

  @Override
  public void run() throws BadInputException {
    for (Path file : files) {
      OverwriteGuard.protect(file.toAbsolutePath(), output.file());
    }
    List<ShardFiles> runs = ShardFiles.read(files);
    ShardFiles.checkFinished(runs);
    ShardFiles count = runs.get(0);
    Summary summary = summarise(count);
    Failure.refuseIf(
        (output.givenFormat() != null || output.file() != null) && summary.squares().isEmpty(),
        "-o and --format have no effect without a count by --per-square");
    if (runs.size() > 1) {
      compare(count, runs.get(1), summary);
    }
    List<Member> members = runs.stream().flatMap(run -> run.members().stream()).toList();
    addHistory(WorkHistory.of(members.stream().map(Member::checkpoint).toList()), summary);
    if (subtotals) {
      addSubtotals(members, summary);
    }
    int shards = count.shardCount();
    summary
        .about("shards", shards, shards + (shards == 1 ? " shard" : " shards"))
        .about("cpu_seconds", count.cpuSeconds(), count.cpuSeconds() + " CPU s");
    try (DataWriter matrix = output.open()) {
      summary.print(json, SquareReport.write(summary, json, output, matrix));
    }
  }

  private static Summary summarise(ShardFiles run) throws BadInputException {
    if (StatusCommand.plan(run) instanceof SudokuCount sudoku) {
      return SudokuCommand.summarise(sudoku, run.sums());
    }
    CountPlan plan = run.plan(CountPlan.class);
    return counts(run).engine(plan.method().engine()).doubleCheck(plan.isDoubleCheck());
  }

  private static Summary counts(ShardFiles run) throws BadInputException {
    CountPlan plan = run.plan(CountPlan.class);
    try {
      return new Summary().board(plan.n()).counts(plan, run.sums());
    } catch (IllegalStateException e) {
      throw Failure.of(
          "the sums of " + run.first().describe() + " are wrong: " + e.getMessage(), e);
    }
  }

  /** Compares every count that both runs have. A difference leaves neither to be printed. */
  private static void compare(ShardFiles count, ShardFiles check, Summary summary)
      throws BadInputException {
    JsonObject first = summary.toJson();
    JsonObject second = counts(check).toJson();
    List<String> shared = new ArrayList<>(first.keySet());
    shared.retainAll(second.keySet());
    shared.removeAll(List.of("n", "constrained"));
    JsonObject plan = count.first().checkpoint().plan();
    JsonObject otherPlan = check.first().checkpoint().plan();
    Failure.refuseIf(
        shared.isEmpty()
            || Stream.of("n", "open_squares")
                .anyMatch(key -> !Objects.equals(plan.get(key), otherPlan.get(key))),
        "cannot merge: "
            + check.first().describe()
            + " is no double check of "
            + count.first().describe());
    List<String> differences =
        shared.stream()
            .filter(key -> !first.get(key).toString().equals(second.get(key).toString()))
            .map(key -> key + " is " + first.get(key) + " against " + second.get(key))
            .toList();
    if (!differences.isEmpty()) {
      throw Failure.of("the count and its double check differ: " + String.join(", ", differences));
    }
    summary.result(
        "confirmed",
        new Confirmation(shared, check.shardCount(), check.cpuSeconds()),
        Summary.line("Double check", "agrees on " + String.join(", ", shared)));
  }

  private static void addHistory(Overview work, Summary summary) {
    String hosts = ShardFiles.abridge(work.hosts());
    if (!work.complete()) {
      hosts = hosts.isEmpty() ? "not recorded" : hosts + ", and others not recorded";
    }
    String lines =
        Summary.line("Versions of nqueens", ShardFiles.abridge(work.versions()))
            + Summary.line("Hosts", hosts)
            + Summary.line("JVMs", ShardFiles.abridge(work.jvms()))
            + Summary.line("Devices", ShardFiles.abridge(work.devices()))
            + Summary.line(
                "Dates", work.first() == null ? "" : work.first() + " to " + work.last());
    summary.result("history", work, lines);
  }

  private static void addSubtotals(List<Member> members, Summary summary) {
    List<ShardSums> parts = new ArrayList<>();
    StringBuilder lines = new StringBuilder();
    for (Member member : members) {
      Checkpoint checkpoint = member.checkpoint();
      ShardSums part =
          new ShardSums(
              checkpoint.shard().toString(),
              member.file().toString(),
              checkpoint.cpuSeconds(),
              checkpoint.sums(),
              checkpoint.work().hosts(),
              checkpoint.work().devices(),
              member.isDoubleCheck());
      parts.add(part);
      String text =
          part.cpuSeconds
              + " CPU s"
              + (part.hosts.isEmpty() ? "" : " on " + ShardFiles.abridge(part.hosts))
              + (part.devices.isEmpty() ? "" : " with device " + String.join(" and ", part.devices))
              + ", "
              + Summary.subtotals(checkpoint);
      lines.append(
          Summary.line((part.doubleCheck ? "Double check " : "Shard ") + part.shard, text));
    }
    summary.result("parts", parts, lines.toString());
  }
}
