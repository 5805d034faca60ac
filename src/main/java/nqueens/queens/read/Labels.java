package nqueens.queens.read;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import nqueens.io.BadInputException;
import nqueens.io.TextInput;

/**
 * The labels of solutions, and those of skipped lines. A label in both is refused, whichever came
 * first, so {@code Solution 2: none} cannot pass for text. Numbers are no part of a label.
 */
final class Labels {
  /** Stands for the label of a line with nothing but digits that are run together. */
  static final String OF_DIGITS = "0";

  /** A file with more labels than this does not tell its solutions by them. */
  private static final int MAX_LABELS = 1000;

  private static final Pattern NO_PART = Pattern.compile("[\\d\\s]++");

  private final TextInput input;
  private final SolutionReader.Judge judge;
  private final Set<String> ofSolutions = new HashSet<>();

  /** The first line that was skipped with each label. */
  private final Map<String, Long> ofText = new HashMap<>();

  Labels(TextInput input, SolutionReader.Judge judge) {
    this.input = input;
    this.judge = judge;
  }

  /** The label that ends at this place in a line. */
  static String of(String line, int end) {
    return end == 0 ? "" : NO_PART.matcher(line.substring(0, end)).replaceAll("");
  }

  /** The label of a line of text, which ends at its first colon or equals sign. */
  static String ofText(String line) {
    return of(line, line.replace('=', ':').indexOf(':') + 1);
  }

  boolean isOfSolutions(String label) {
    return ofSolutions.contains(label);
  }

  void addSolution(String label) throws BadInputException {
    if (!label.isEmpty() && ofSolutions.size() < MAX_LABELS && ofSolutions.add(label)) {
      Long skipped = ofText.remove(label);
      if (skipped != null) {
        judge.unreadable(skipped, holdsNone(skipped));
      }
    }
  }

  /** Takes a label of the line at the cursor. */
  void addText(String label) throws BadInputException {
    if (ofSolutions.contains(label)) {
      throw holdsNone(input.line());
    } else if (!label.isEmpty() && ofText.size() < MAX_LABELS) {
      ofText.putIfAbsent(label, input.line());
    }
  }

  private BadInputException holdsNone(long line) {
    return input.fault(line, "the line is written as the solutions are, but holds none");
  }
}
