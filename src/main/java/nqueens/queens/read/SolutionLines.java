package nqueens.queens.read;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.io.BadInputException;
import nqueens.io.Item;
import nqueens.io.Item.Items;
import nqueens.io.Item.Word;
import nqueens.io.ListScanner;
import nqueens.io.Shape;
import nqueens.io.Signs;
import nqueens.io.TextInput;
import nqueens.queens.board.Verifier;
import nqueens.queens.read.ClaimedSolution.Statement;

/** Reads the lines that are no rows of a grid, by their {@link LineForm}. */
final class SolutionLines {
  private static final Pattern CAPTION =
      Pattern.compile("\\s*#((?: \\d{1,9})++), class of (\\d{1,9})(, amazon)?\\s*");
  private static final Pattern NUMBER = Pattern.compile("(\\p{L}?)(-?\\d++)(?:\\.0)?");
  private static final Pattern LAST_DIGITS = Pattern.compile("(?<![^\\s:=])\\d{1,9}+(?=\\s*+$)");
  private static final Pattern THOUSANDS = Pattern.compile(":\\h*\\d{1,3}(,\\d{3})++\\h*$");
  private static final Pattern NO_LABEL = Pattern.compile("[\\d\\s]++");
  private static final Pattern NEXT_LINE = Pattern.compile(".*+\n([\\h─-╿=+-]++\n)?+.*+");
  private static final Pattern SHORT_REST = Pattern.compile("(?s).{0,4096}+\\z");

  /** The end of a line, if the next is a list of numbers and no row of a matrix. */
  private static final Pattern ABOVE_LIST =
      Pattern.compile("[\\d\\h]*+\n(?![01\\h,]{7,}+\n|\\h*+\n)(?=[\\d\\h,]++(\n|$))");

  /** A file with more labels than this does not tell its solutions by them. */
  private static final int MAX_LABELS = 1000;

  private final TextInput input;
  private final int size;
  private final Claims claims;

  /** Each label without its numbers, and the first line that was skipped with it, or else 0. */
  private final Map<String, Long> labels = new HashMap<>();

  private boolean hasSerials;

  /** Whether the first solution had its size above it. If not, such a line is a list cut short. */
  private boolean statesSizes;

  SolutionLines(TextInput input, int size, Claims claims) {
    this.input = input;
    this.size = size;
    this.claims = claims;
  }

  void read(String text) throws BadInputException {
    Matcher caption = CAPTION.matcher(text);
    if (caption.matches()) {
      claims.endAll();
      claims.caption =
          ClaimedSolution.of(
              input.line(),
              Signs.fields(caption.group(1), "").stream().mapToInt(Integer::parseInt));
      Integer classSize = Integer.valueOf(caption.group(2));
      claims.caption.stated = new Statement(null, classSize, caption.group(3) != null, List.of());
    } else if (Signs.isSilent(text.replace("##", "==").replace("=#", "="))) {
      claims.endPairs();
    } else if (GridRow.isAxis(text) && (claims.grids.hasSureRows() || isAboveRow())) {
      skip(text);
    } else {
      Shape shape = new Shape(THOUSANDS.matcher(text).replaceFirst(":0"));
      LineForm.Match match = LineForm.of(shape.kinds());
      if (match.form() == LineForm.NONE) {
        readOther(text, shape);
        return;
      }
      String label = text.substring(0, shape.start(match.label()));
      addLabel(label, /* holdsSolution= */ true);
      input.advance(match.label() == 0 ? 0 : label.length());
      switch (match.form()) {
        case LIST, BRACKETS -> readList(match.form() == LineForm.LIST);
        case FEN -> readFen(text.substring(label.length()).split(" ", -1)[0]);
        default -> readPairs(text.substring(label.length()), match.form() == LineForm.CHESS);
      }
    }
  }

  private boolean isAboveRow() throws BadInputException {
    String lines = String.valueOf(input.peek(NEXT_LINE));
    return GridRow.parse(0, lines.substring(lines.lastIndexOf('\n') + 1)) != null;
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
    boolean isTabbed = scanner.beforeTab > 0 && scanner.beforeTab == line.size() - 1;
    boolean hasFlag = !rest.isEmpty() && rest.get(rest.size() - 1).isFlag();
    if (hasFlag || (isTabbed && line.numbers().size() != 2)) {
      Boolean amazon = hasFlag ? Boolean.valueOf(line.removeLast().text()) : null;
      claims.endAll();
      claims.stated = new Statement(null, line.removeLast().number(input), amazon, List.of());
    }
    if (!isBare
        || line.size() == 1
        || (line.size() > 2 && line.pack(input).intStream().allMatch(n -> n < 2))) {
      // A table of one column has its whole list in quotes.
      readItem(isBare && rest.size() == 1 ? rest.get(0) : line);
    } else if (line.pack(input).size() == 2) {
      // This program writes the solution of N = 1 and its class size as one pair with a tab.
      claims.pair(line.line(), line.numbers(), /* isBare= */ !isTabbed);
    } else {
      claims.add(ofBare(line.line(), line.numbers()));
    }
  }

  /** Only if the user has stated N may a list be N pairs, or lead with its serial number. */
  private ClaimedSolution ofBare(long line, IntArrayList numbers) {
    if (numbers.size() == 2 * size && numbers.intStream().allMatch(n -> n <= size)) {
      return ClaimedSolution.ofPairs(line, numbers);
    } else if (size > 0 && numbers.size() == size + 1) {
      // A solution of the next size could start with the same number.
      long lead = numbers.getInt(0) - claims.count;
      hasSerials |= (lead == 0 || lead == 1) && !ClaimedSolution.isPermutation(numbers);
      numbers.removeElements(0, hasSerials ? 1 : 0);
    }
    ClaimedSolution claim = ClaimedSolution.ofColumns(line, numbers);
    claim.isBareList = true;
    return claim;
  }

  /** An innermost list is a row, a pair or columns, and a string holds lines of any form. */
  void readItem(Item item) throws BadInputException {
    if (item instanceof Items list && !list.isRow(GridRow.CELL)) {
      claims.end();
      for (Item part : list.rest()) {
        readItem(part);
      }
      claims.end();
    } else if (!(item instanceof Items list && list.numbers().intStream().anyMatch(n -> n > 1))
        && claims.row(item.line(), item.cells(), /* isInList= */ true)) {
      return;
    } else if (item instanceof Items list && list.pack(input).size() == 2) {
      claims.pair(list.line(), list.numbers(), /* isBare= */ true);
    } else if (item instanceof Items list) {
      claims.add(ClaimedSolution.ofColumns(list.line(), list.numbers()));
    } else if (Signs.isSilent(item.text().replace("##", "="))) {
      throw input.fault(item.line(), TextInput.quote(item.text()) + " is no solution");
    } else {
      // Each level of strings doubles its backslashes, so this cannot nest deeply.
      TextInput field = new TextInput(input, item.line(), item.text());
      for (; field.peek(0) != TextInput.END; field.endLine()) {
        if (!claims.row(item.line(), field.peekLine(), /* isInList= */ false)) {
          new SolutionLines(field, 0, claims).read(field.peekLine());
        }
      }
    }
  }

  private void readPairs(String text, boolean isChess) throws BadInputException {
    List<MatchResult> parts = NUMBER.matcher(text).results().toList();
    IntArrayList pairs = new IntArrayList();
    for (MatchResult part : parts) {
      int number = new Word(input.line(), part.group(2), false).number(input);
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
    Matcher free = Pattern.compile("\\d\\d?").matcher(text.replace('/', '\n'));
    String rows = free.replaceAll(run -> ".".repeat(Integer.parseInt(run.group())));
    claims.end();
    readItem(new Word(input.line(), rows, true));
    claims.end();
  }

  /** Reads text, a solution that is run together, the size of a list that wraps, or a count. */
  private void readOther(String text, Shape shape) throws BadInputException {
    boolean isLone = shape.kinds().equals("n");
    boolean isText = GridRow.isText(text, shape);
    if (!isText && !isLone && claims.grids.hasSureRows() && claims.grids.spareRows() < 0) {
      throw GridRow.noRow(input, input.line(), text);
    }
    claims.end();
    Matcher end = LAST_DIGITS.matcher(text);
    String digits = end.find() ? end.group() : "";
    int colon = text.replace('=', ':').indexOf(':');
    String written = text.substring(0, colon >= 0 || digits.isEmpty() ? colon + 1 : end.start());
    // Lone numbers that are long enough to be solutions count as having one label.
    String label = isLone && text.strip().length() > 3 ? "," : written;
    Long skipped = labels.get(NO_LABEL.matcher(label).replaceAll(""));
    ClaimedSolution claim = ClaimedSolution.of(input.line(), digits.chars().map(c -> c - '0'));
    boolean isPermutation =
        claim.defect == null && digits.chars().distinct().count() == claim.size();
    boolean isInPlace = isLone || shape.kinds().matches("[#wa]{0,9}n[:.)]n");
    boolean isExpected =
        (skipped != null && skipped == 0) || (isLone && (claim.size() == size || input.isField()));
    boolean isOnly = isPermutation && claims.count == 0 && isLast();
    if (isLone && digits.equals("" + size) && size > 1 && (statesSizes || claims.count == 0)) {
      readWrapped();
    } else if (claim.size() > 3
        ? (isText || isInPlace) && (isExpected || isOnly || (isInPlace && isPermutation))
        : isLone && isOnly && digits.equals("1")) {
      addLabel(label, /* holdsSolution= */ true);
      claims.add(claim);
    } else if (isLone && digits.equals("" + claims.count) && isLast()) {
      skip(text);
    } else if (skipped == null
        && claim.size() > 4
        && isPermutation
        && new Verifier().lineAttack(claim.columns(), claim.size()) == null) {
      // A damaged label must not hide a solution.
      throw unknown(text);
    } else if (isText || (claims.count == 0 && shape.isTitle())) {
      addLabel(label, /* holdsSolution= */ false);
      skip(text);
    } else {
      throw unknown(text);
    }
  }

  /** Joins the lists below a line that holds the stated size, until they reach it. */
  private void readWrapped() throws BadInputException {
    statesSizes = true;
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

  private BadInputException unknown(String text) {
    return input.fault(TextInput.quote(text) + " is in no known form; " + SolutionReader.FORMS);
  }

  private void skip(String text) throws BadInputException {
    if (input.isField()) {
      throw unknown(text);
    }
    input.skip(text);
    claims.judge.text(input.line(), text);
  }
}
