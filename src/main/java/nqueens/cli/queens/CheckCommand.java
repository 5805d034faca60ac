package nqueens.cli.queens;

import static nqueens.cli.terminal.Failure.refuseIf;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nqueens.cli.options.EnumConverter;
import nqueens.cli.options.OverwriteGuard;
import nqueens.cli.options.RunnerOptions.ThreadsOption;
import nqueens.cli.options.Subcommand;
import nqueens.cli.terminal.DataWriter;
import nqueens.cli.terminal.Failure;
import nqueens.cli.terminal.SkippedText;
import nqueens.io.BadInputException;
import nqueens.io.TextInput;
import nqueens.queens.board.Constraints;
import nqueens.queens.check.Checker;
import nqueens.queens.check.Checker.CheckResult;
import nqueens.queens.check.Checker.Detail;
import nqueens.queens.check.Question;
import nqueens.queens.check.Question.CompleteList;
import nqueens.queens.print.ColumnWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nqueens check}: verifies anyone's solutions. */
@Command(
    name = "check",
    abbreviateSynopsis = true,
    header = "Verify solutions, from this program or any other.",
    description =
        "Reads one solution a line, as the queen's column in each row, counted from 0 or 1, with"
            + " any of the usual separators and brackets; or as pairs, grids, FEN, CSV or JSON. A"
            + " stated size, class size or amazon flag, and givens, are checked too. Other text is skipped, and"
            + " counted on stderr.",
    exitCodeList = {
      "0:Every solution is right",
      "1:A solution is wrong, the input is empty, or the list is not complete",
      "2:Bad usage, or data in no known form",
      "3:Failure: I/O or memory"
    },
    footer = {
      "  echo '[1, 3, 0, 2]' | nqueens check --explain",
      "  nqueens check my-solutions.txt --complete all",
      "  nqueens check answers.jsonl -n 8 --queen 1,1 --json"
    })
public final class CheckCommand extends Subcommand {
  @Parameters(arity = "0..1", paramLabel = "FILE", description = "The solutions (default: stdin).")
  private @Nullable Path file;

  @Option(names = "-n", paramLabel = "N", description = "Accept only solutions of this size.")
  private @Nullable Integer size;

  @Mixin private BoardOptions boardOptions = new BoardOptions();

  @Option(names = "--amazon", description = "Accept only amazon solutions.")
  private boolean amazon;

  @Option(
      names = "--complete",
      paramLabel = "WHAT",
      converter = CompleteLists.class,
      completionCandidates = CompleteLists.class,
      description =
          "Also fail on a repeat or an omission: all wants every solution, and unique any one member"
              + " of each class.")
  private @Nullable CompleteList complete;

  @Option(
      names = "--explain",
      description = "Print each solution's canonical form, class size and whether it is amazon.")
  private boolean explain;

  @Option(
      names = "--json",
      description =
          "Print each record's line, verdict and reason as a JSON object, and go on after one that"
              + " is unreadable.")
  private boolean json;

  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Override
  public void run() throws IOException, InterruptedException {
    refuseIf(threads.isGiven() && complete == null, "-p has no effect without --complete");
    refuseIf(explain && json, "--explain and --json conflict");
    Path solutions = file == null ? OverwriteGuard.STANDARD : file;
    OverwriteGuard.protect(solutions);
    int threadCount = threads.pool().threads();
    Question question = new Question(board(solutions), amazon, complete);
    try (TextInput input = TextInput.open(file)) {
      CheckResult verdict = check(input, question, threadCount);
      // An empty list is complete for a board that has no solution.
      if (verdict.claims() + verdict.unreadable() == 0
          && (complete == null || question.board() == null)) {
        throw Failure.no(input.name() + " has no solutions");
      }
      SkippedText.report(input);
      failOnFaults(verdict);
      if (explain || json) {
        System.err.print(praise(verdict));
      } else {
        DataWriter.print(praise(verdict));
      }
    }
  }

  private @Nullable Constraints board(Path solutions) throws BadInputException {
    if (size == null && !boardOptions.isGiven()) {
      return null;
    }
    refuseIf(solutions.equals(boardOptions.file()), "--board and the solutions need a file each");
    OverwriteGuard.protect(boardOptions.file());
    Constraints board = boardOptions.constraints(size, Constraints.MAX_SIZE);
    refuseIf(
        complete == CompleteList.UNIQUE && !board.isEmpty(),
        "a board with given queens or blocked squares has no classes; use --complete all");
    return board;
  }

  private CheckResult check(TextInput input, Question question, int threadCount)
      throws IOException, InterruptedException {
    ColumnWriter lines = new ColumnWriter(Channels.newChannel(new Explanations()));
    Detail detail = json ? Detail.GRADES : explain ? Detail.EXPLANATIONS : Detail.NONE;
    Checker checker = new Checker(input, question, detail, lines);
    try {
      return checker.check(threadCount);
    } catch (BadInputException unreadable) {
      checker.faults().forEach(fault -> Failure.no(fault).report());
      throw unreadable;
    } finally {
      lines.flush();
    }
  }

  /** Standard output until its reader closes the pipe. The check goes on, to give its verdict. */
  private static final class Explanations extends OutputStream {
    private final DataWriter data = DataWriter.open(null);
    private boolean pipeClosed;

    @Override
    public void write(byte[] bytes, int from, int count) {
      try {
        if (!pipeClosed) {
          data.write(ByteBuffer.wrap(bytes, from, count));
        }
      } catch (DataWriter.ClosedPipe e) {
        pipeClosed = true;
      }
    }

    @Override
    public void write(int oneByte) {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }
  }

  private static void failOnFaults(CheckResult verdict) {
    List<String> faults = new ArrayList<>(verdict.faults());
    if (verdict.unreadable() > 0) {
      faults.forEach(fault -> Failure.no(fault).report());
      long records = verdict.claims() + verdict.unreadable();
      throw Failure.usage(
          ("unreadable: " + verdict.unreadable() + " of " + records + " records")
              + ("; wrong: " + verdict.wrong()));
    } else if (verdict.wrong() > 1) {
      faults.add(verdict.wrong() + " of " + verdict.claims() + " solutions are wrong");
    }
    if (!faults.isEmpty()) {
      Failure last = Failure.no(faults.remove(faults.size() - 1));
      faults.forEach(fault -> Failure.no(fault).report());
      throw last;
    }
  }

  private String praise(CheckResult verdict) {
    String text = "OK: " + verdict.claims() + (amazon ? " amazon" : "");
    text +=
        (verdict.claims() == 1 ? " solution" : " solutions") + " for N = " + verdict.leastSize();
    if (verdict.mostSize() > verdict.leastSize()) {
      text += " to " + verdict.mostSize();
    }
    if (complete != null) {
      text += complete == CompleteList.ALL ? ", which is all of them" : ", one of each class";
    }
    return text + "\n";
  }

  static final class CompleteLists extends EnumConverter<CompleteList> {}
}
