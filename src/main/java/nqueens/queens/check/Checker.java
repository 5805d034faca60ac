package nqueens.queens.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nqueens.Solution;
import nqueens.io.BadInputException;
import nqueens.io.TextInput;
import nqueens.queens.board.Amazons;
import nqueens.queens.board.Constraints;
import nqueens.queens.board.Placement;
import nqueens.queens.board.Symmetry;
import nqueens.queens.board.Verifier;
import nqueens.queens.check.Question.CompleteList;
import nqueens.queens.print.ColumnWriter;
import nqueens.queens.read.ClaimedSolution;
import nqueens.queens.read.SolutionReader;
import org.jspecify.annotations.Nullable;

/** Judges the solutions of one input. */
public final class Checker implements SolutionReader.Judge {
  /** The most false claims that are named. */
  private static final int MAX_FAULTS = 20;

  /** What is written about each record. */
  public enum Detail {
    NONE,

    /** The canonical form and the class of each true solution. */
    EXPLANATIONS,

    /** A JSON object with a verdict. The reading then goes on after an unreadable record. */
    GRADES
  }

  /**
   * What was found.
   *
   * @param claims the records that were read as solutions
   * @param wrong how many of them were false
   * @param unreadable the other records
   * @param faults sentences that name the first false claims, then the first repeat or omission
   * @param leastSize the smallest board among the true ones
   * @param mostSize the largest
   */
  public record CheckResult(
      long claims, long wrong, long unreadable, List<String> faults, int leastSize, int mostSize) {}

  private final TextInput input;
  private final Question question;
  private final Detail detail;
  private final ColumnWriter output;
  private final Verifier verifier = new Verifier();
  private final List<String> faults = new ArrayList<>();
  private @Nullable SeenSolutions seen;
  private long claims;
  private long wrong;
  private long unreadable;
  private int leastSize = Integer.MAX_VALUE;
  private int mostSize;

  /** The line of the last claim, and its number among the claims of that line. */
  private long line;

  private int ordinal;

  /** The caller flushes the output. */
  public Checker(TextInput input, Question question, Detail detail, ColumnWriter output) {
    this.input = input;
    this.question = question;
    this.detail = detail;
    this.output = output;
  }

  /**
   * Reads the whole input.
   *
   * @param threads for the search that finds an omission
   * @throws BadInputException if a line can be read in no known form
   */
  public CheckResult check(int threads) throws BadInputException, InterruptedException {
    Constraints board = question.board();
    if (board != null) {
      leastSize = board.size();
      startList(board);
    }
    SolutionReader.read(input, board == null ? 0 : board.size(), this);
    if (claims + unreadable == 0 && input.skippedText() != null) {
      throw input.lacks("solution in a known form", SolutionReader.FORMS);
    } else if (seen != null) {
      checkComplete(seen, threads);
    }
    return new CheckResult(claims, wrong, unreadable, faults(), leastSize, mostSize);
  }

  /** The faults that have been found, even if the input could not be read to its end. */
  public List<String> faults() {
    return List.copyOf(faults);
  }

  @Override
  public void claim(ClaimedSolution claim) throws BadInputException {
    claims++;
    ordinal = claim.line == line ? ordinal + 1 : 1;
    line = claim.line;
    String fault = question.fault(claim, verifier);
    if (fault == null && seen != null && seen.size() != claim.size()) {
      fault = "N is " + claim.size() + " here, but the list began with N = " + seen.size();
    }
    if (fault != null) {
      if (wrong++ < MAX_FAULTS) {
        faults.add(at(place(line, ordinal)) + fault);
      }
      grade(line, "wrong", fault);
      return;
    }
    leastSize = Math.min(leastSize, claim.size());
    mostSize = Math.max(mostSize, claim.size());
    if (question.complete() != null && seen == null) {
      startList(new Constraints.Builder(claim.size()).build());
    }
    if (seen != null) {
      seen.add(claim, ordinal);
    }
    if (detail == Detail.EXPLANATIONS) {
      explain(claim);
    } else if (detail == Detail.GRADES) {
      grade(line, "right", "a solution for N = " + claim.size());
    }
  }

  @Override
  public void unreadable(long number, BadInputException fault) throws BadInputException {
    if (detail != Detail.GRADES) {
      throw fault;
    }
    unreadable++;
    grade(number, "unreadable", fault.reason());
  }

  @Override
  public void text(long number, String text) {
    if (detail == Detail.GRADES) {
      grade(number, "text", "skipped " + TextInput.quote(text));
    }
  }

  private void grade(long number, String verdict, String reason) {
    if (detail == Detail.GRADES) {
      String json =
          ("{\"line\":" + number + ",\"verdict\":\"" + verdict + "\",\"reason\":")
              + (new JsonPrimitive(reason) + "}\n");
      try {
        // The writer takes a byte from each character.
        output.ascii(new String(json.getBytes(UTF_8), ISO_8859_1));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private void explain(ClaimedSolution claim) {
    try {
      output
          .ascii(place(line, ordinal))
          .ascii(": canonical form ")
          .columns(canonicalForm(claim), ' ')
          .ascii(", class of " + Symmetry.classSize(claim))
          .ascii(Amazons.isSolution(claim) ? ", amazon\n" : ", not amazon\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The columns of the canonical form, in a new array. */
  static int[] canonicalForm(Placement solution) {
    int image = Symmetry.leastImage(solution);
    int[] form = new int[solution.size()];
    for (int row = 0; row < form.length; row++) {
      form[row] = Symmetry.column(solution, image, row);
    }
    return form;
  }

  private void startList(Constraints board) throws BadInputException {
    CompleteList complete = question.complete();
    seen = complete == null ? null : new SeenSolutions(board, complete, question.amazons());
  }

  private void checkComplete(SeenSolutions listed, int threads) throws InterruptedException {
    String classOf = question.complete() == CompleteList.UNIQUE ? "the class of " : "";
    Optional<SeenSolutions.Repeat> repeat = listed.firstRepeat();
    if (repeat.isPresent()) {
      faults.add(at(repeat.get().place()) + "repeats " + classOf + repeat.get().original());
    } else if (wrong + unreadable == 0) {
      Optional<Solution> omission = listed.firstOmission(threads);
      if (omission.isPresent()) {
        faults.add(input.name() + ": " + classOf + omission.get() + " is missing");
      }
    }
  }

  static String place(long line, int ordinal) {
    return ordinal > 1 ? "line " + line + ", solution " + ordinal : "line " + line;
  }

  private String at(String place) {
    return input.name() + ", " + place + ": ";
  }
}
