package nqueens.queens.read;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nqueens.io.BadInputException;
import nqueens.io.Item;
import nqueens.io.Item.Items;
import nqueens.io.ListScanner;
import nqueens.io.Shape;
import nqueens.io.Signs;
import nqueens.io.TextInput;
import nqueens.queens.board.Verifier;
import nqueens.queens.read.ClaimedSolution.Statement;
import org.jspecify.annotations.Nullable;

/** Reads the lines that are no rows of a grid, by their {@link LineForm}. */
final class SolutionLines {
  private static final Pattern CAPTION =
      Pattern.compile("\\s*#((?: \\d{1,9})++), class of (\\d{1,9})(, amazon)?\\s*");
  private static final Pattern NO_LABEL = Pattern.compile("[\\d\\s]++");
  private static final Pattern PAIR_PART = Pattern.compile("(\\p{L}?)(-?\\d++)(?:\\.0)?");
  private static final Pattern LAST_DIGITS = Pattern.compile("\\s(\\d{5,9})\\s*+$");

  /** A file with more labels than this does not tell its solutions by them. */
  private static final int MAX_LABELS = 1000;

  /** The end of a line, if the next is a list of numbers and no row of a matrix. */
  private static final Pattern ABOVE_LIST =
      Pattern.compile("[\\d\\h]*+\n(?![01\\h,]{7,}+\n|\\h*+\n)(?=[\\d\\h,]++(\n|$))");

  /** A line, perhaps a rule, and the line below. */
  private static final Pattern NEXT_LINE = Pattern.compile(".*+\n([\\h─-╿=+-]++\n)?+.*+");

  private static final Pattern SHORT_REST = Pattern.compile("(?s).{0,4096}+\\z");

  private final TextInput input;
  private final int size;
  private final Claims claims;
  private final boolean allowsText;

  /** Each label without its numbers, and the first line that was skipped with it, or else 0. */
  private final Map<String, Long> labels = new HashMap<>();

  private boolean hasSerials;

  /** Whether the first solution had its size above it. If not, such a line is a list cut short. */
  private boolean statesSizes;

  SolutionLines(TextInput input, int size, Claims claims, boolean allowsText) {
    this.input = input;
    this.size = size;
    this.claims = claims;
    this.allowsText = allowsText;
  }

  void read(String text) throws BadInputException {
    Matcher caption = CAPTION.matcher(text);
    if (caption.matches()) {
      claims.endAll();
      claims.caption =
          ofNumbers(Signs.fields(caption.group(1), "").stream().mapToInt(Integer::parseInt));
      Integer classSize = Integer.valueOf(caption.group(2));
      claims.caption.stated = new Statement(null, classSize, caption.group(3) != null, List.of());
    } else if (Signs.isSilent(text.replace("##", "==").replace("=#", "="))) {
      claims.endPairs();
    } else if (GridRow.isAxis(text) && isBesideRow()) {
      skip(text);
    } else {
      readForm(text, new Shape(text));
    }
  }

  private boolean isBesideRow() throws BadInputException {
    String lines = String.valueOf(input.peek(NEXT_LINE));
    return claims.grids.hasSureRows()
        || GridRow.parse(0, lines.substring(lines.lastIndexOf('\n') + 1)) != null;
  }

  private void readForm(String text, Shape shape) throws BadInputException {
    LineForm.Match match = LineForm.of(shape.kinds());
    String label = text.substring(0, match.label() == 0 ? 0 : shape.start(match.label()));
    String body = text.substring(label.length()).strip();
    if (match.form() == LineForm.NONE) {
      readText(text, shape, text.substring(0, text.replace('=', ':').indexOf(':') + 1));
    } else if (match.form() == LineForm.NUMBER) {
      readNumber(text, shape, label, body);
    } else {
      addLabel(label, /* holdsSolution= */ true);
      input.advance(label.length());
      switch (match.form()) {
        case LIST, BRACKETS -> readList(match.form() == LineForm.LIST);
        case FEN -> readFen(body);
        default -> readPairs(body, match.form() == LineForm.CHESS);
      }
    }
  }

  /** A label of both a solution and text is refused, so "Solution 2: none" cannot be skipped. */
  private void addLabel(String written, boolean holdsSolution) throws BadInputException {
    String label = NO_LABEL.matcher(written).replaceAll("");
    Long skipped = labels.get(label);
    if (!label.isEmpty() && labels.size() < MAX_LABELS && (holdsSolution || skipped == null)) {
      labels.put(label, holdsSolution ? 0 : input.line());
    }
    if (skipped != null && holdsSolution == skipped > 0) {
      long line = holdsSolution ? skipped : input.line();
      claims.refuse(
          line, input.fault(line, "the line is written as the solutions are, but holds none"));
    }
  }

  /** A line may end in a class size, after its only tab or before an amazon flag. */
  private void readList(boolean isBare) throws BadInputException {
    ListScanner scanner = new ListScanner(input);
    Items line = scanner.read();
    // After a fault, the reading must not go back over the solutions of this list.
    input.mark();
    List<Item> rest = line.rest();
    Boolean amazon = rest.isEmpty() ? null : flag(rest.get(rest.size() - 1));
    boolean isTabbed = scanner.beforeTab > 0 && scanner.beforeTab == line.size() - 1;
    if (amazon != null || (isTabbed && line.numbers().size() != 2)) {
      rest.subList(rest.size() - (amazon == null ? 0 : 1), rest.size()).clear();
      Item last = rest.isEmpty() ? null : rest.remove(rest.size() - 1);
      claims.endAll();
      int classSize = last == null ? line.numbers().popInt() : last.number(input);
      claims.stated = new Statement(null, classSize, amazon, List.of());
    }
    if (!isBare || line.size() == 1) {
      // A table of one column has its whole list in quotes.
      readItem(line.size() == 1 && rest.size() == 1 && isBare ? rest.get(0) : line);
    } else if (line.pack(input).size() == 2) {
      // This program writes the solution of N = 1 and its class size as one pair with a tab.
      claims.pair(line.line(), line.numbers(), /* isBare= */ !isTabbed);
    } else {
      readBare(line.line(), line.numbers());
    }
  }

  static @Nullable Boolean flag(Item item) {
    boolean isTrue = Boolean.parseBoolean(item.text());
    return isTrue || item.text().equalsIgnoreCase("false") ? isTrue : null;
  }

  /** Only if the user has stated N may a list be N pairs, or lead with its serial number. */
  private void readBare(long line, IntArrayList numbers) throws BadInputException {
    if (numbers.size() == 2 * size && numbers.intStream().allMatch(n -> n <= size)) {
      claims.add(ClaimedSolution.ofPairs(line, numbers));
      return;
    } else if (size > 0 && numbers.size() == size + 1) {
      // A solution of the next size could start with the same number.
      long lead = numbers.getInt(0) - claims.count;
      hasSerials |= (lead == 0 || lead == 1) && !ClaimedSolution.isPermutation(numbers);
      numbers.removeElements(0, hasSerials ? 1 : 0);
    }
    ClaimedSolution claim = ClaimedSolution.ofColumns(line, numbers);
    claim.isBareList = true;
    claims.add(claim);
  }

  /** An innermost list is a row, a pair or columns, and a string holds lines of any form. */
  void readItem(Item item) throws BadInputException {
    if (item instanceof Items list && list.isRow(GridRow.CELL)) {
      boolean isNumbers = list.numbers().intStream().anyMatch(n -> n > 1);
      if (isNumbers || !claims.row(list.line(), list.cells(), /* isInList= */ true)) {
        if (list.pack(input).size() == 2) {
          claims.pair(list.line(), list.numbers(), /* isBare= */ true);
        } else {
          claims.add(ClaimedSolution.ofColumns(list.line(), list.numbers()));
        }
      }
    } else if (item instanceof Items list) {
      claims.end();
      for (Item part : list.rest()) {
        readItem(part);
      }
      claims.end();
    } else if (!claims.row(item.line(), item.text(), /* isInList= */ true)) {
      if (Signs.isSilent(item.text().replace("##", "="))) {
        throw input.fault(item.line(), TextInput.quote(item.text()) + " is no solution");
      }
      // Each level of strings doubles its backslashes, so this cannot nest deeply.
      TextInput field = new TextInput(input, item.line(), item.text());
      SolutionLines reader = new SolutionLines(field, 0, claims, /* allowsText= */ false);
      for (; field.peek(0) != TextInput.END; field.endLine()) {
        if (!claims.row(item.line(), field.peekLine(), /* isInList= */ false)) {
          reader.read(field.peekLine());
        }
      }
    }
  }

  private void readPairs(String text, boolean isChess) throws BadInputException {
    List<MatchResult> parts = PAIR_PART.matcher(text).results().toList();
    IntArrayList pairs = new IntArrayList();
    for (MatchResult part : parts) {
      int number = new Item.Word(input.line(), part.group(2), false).number(input);
      // Ranks count from the bottom of a chessboard.
      pairs.add(isChess ? parts.size() + 1 - number : number);
      if (isChess) {
        pairs.add(Character.toLowerCase(part.group().charAt(0)) - 'a' + 1);
      }
    }
    if (pairs.size() == 2) {
      claims.pair(input.line(), pairs, /* isBare= */ false);
    } else {
      claims.add(ClaimedSolution.ofPairs(input.line(), pairs));
    }
  }

  private void readFen(String text) throws BadInputException {
    claims.end();
    Matcher free = Pattern.compile("\\d\\d?").matcher(text.split(" ", -1)[0]);
    for (String rank :
        free.replaceAll(n -> ".".repeat(Integer.parseInt(n.group()))).split("/", -1)) {
      if (!claims.row(input.line(), rank, /* isInList= */ true)) {
        throw unknown(text);
      }
    }
    claims.end();
  }

  /**
   * Reads a line that ends in its only number: the size of a list that wraps, a solution that is
   * run together, a closing count, or text.
   */
  private void readNumber(String text, Shape shape, String label, String digits)
      throws BadInputException {
    claims.end();
    boolean isLone = label.isEmpty();
    // Digits that are run together are known by their label, and lone ones by having none.
    String kind = isLone && digits.length() > 3 ? "," : NO_LABEL.matcher(label).replaceAll("");
    boolean isRun = digits.matches("\\d{4,9}");
    boolean isExpected = labels.getOrDefault(kind, 1L) == 0 || (isLone && !allowsText);
    ClaimedSolution claim = ofNumbers(digits.chars().map(digit -> digit - '0'));
    boolean isPermutation =
        claim.defect == null && digits.chars().distinct().count() == claim.size();
    if (isLone && digits.equals("" + size) && size > 1 && (statesSizes || claims.count == 0)) {
      statesSizes = true;
      readWrapped();
    } else if ((isRun && (isExpected || (isLone && claim.size() == size)))
        || (isRun && isPermutation && (isLone || shape.kinds().endsWith("n:n")))
        || ((isRun || text.strip().equals("1"))
            && isPermutation
            && claims.count == 0
            && isLast())) {
      addLabel(kind, /* holdsSolution= */ true);
      claims.add(claim);
    } else if (isLone && digits.equals("" + claims.count) && isLast()) {
      skip(text);
    } else {
      readText(text, shape, kind);
    }
  }

  private ClaimedSolution ofNumbers(IntStream numbers) {
    int[] columns = numbers.toArray();
    return new ClaimedSolution(input.line(), columns, columns.length, 0);
  }

  /** Joins the lists below a line that holds the stated size, until they reach it. */
  private void readWrapped() throws BadInputException {
    long line = input.line() + 1;
    IntArrayList numbers = new IntArrayList();
    while (numbers.size() < size && input.take(ABOVE_LIST) != null) {
      numbers.addAll(new ListScanner(input).read().pack(input));
    }
    if (!numbers.isEmpty()) {
      claims.add(ClaimedSolution.ofColumns(line, numbers));
    }
  }

  /** Whether only a little text is left below the cursor's line. */
  private boolean isLast() throws BadInputException {
    String rest = input.peek(SHORT_REST);
    return rest != null
        && rest.lines().skip(1).allMatch(l -> Signs.isSilent(l) || new Shape(l).isText());
  }

  private void readText(String text, Shape shape, String label) throws BadInputException {
    // A damaged label must not hide a solution that is run together.
    Matcher end = LAST_DIGITS.matcher(text);
    ClaimedSolution hidden = ofNumbers((end.find() ? end.group(1) : "").chars().map(c -> c - '0'));
    boolean hides =
        hidden.defect == null
            && !labels.containsKey(label)
            && new Verifier().lineAttack(hidden.columns(), hidden.size()) == null;
    boolean isText = GridRow.isText(text, shape) && !hides;
    if (!isText && claims.grids.hasSureRows() && claims.grids.spareRows() < 0) {
      throw GridRow.noRow(input, input.line(), text);
    }
    claims.end();
    if (!isText && !(claims.count == 0 && shape.isTitle())) {
      throw unknown(text);
    }
    addLabel(label, /* holdsSolution= */ false);
    skip(text);
  }

  private BadInputException unknown(String text) {
    return input.fault(TextInput.quote(text) + " is in no known form; " + SolutionReader.FORMS);
  }

  private void skip(String text) throws BadInputException {
    if (!allowsText) {
      throw unknown(text);
    }
    input.skip(text);
    claims.judge.text(input.line(), text);
  }
}
