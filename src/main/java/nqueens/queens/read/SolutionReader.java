package nqueens.queens.read;

import static nqueens.queens.read.Claims.LEAST_SIZE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqueens.io.BadInputException;
import nqueens.io.CsvTable;
import nqueens.io.Item;
import nqueens.io.Item.Items;
import nqueens.io.Item.Word;
import nqueens.io.JsonInput;
import nqueens.io.ListScanner;
import nqueens.io.Shape;
import nqueens.io.Signs;
import nqueens.io.TextInput;
import nqueens.queens.board.Verifier;
import nqueens.queens.read.ClaimedSolution.Statement;
import org.jspecify.annotations.Nullable;

/** Reads claimed solutions in any known form. Each line is read, refused, or reported as text. */
public final class SolutionReader {
  public static final String FORMS =
      "the known forms are columns such as 2 4 1 3, pairs such as (1,2) or a2, grids with a row on"
          + " each line, FEN, CSV with a header such as row1,row2 or solution, and JSON with"
          + " \"columns\"; put '# ' before any other line";

  private static final Pattern CAPTION =
      Pattern.compile("\\s*# ([\\d ]++), class of (\\d{1,9})(, amazon)?\\s*");
  private static final Pattern SERIAL = Pattern.compile("\\s*+#\\d++\\s*+");
  private static final Pattern LAST_DIGITS = Pattern.compile("\\s(\\d{5,9})\\s*+$");
  private static final Pattern OWN_HEADER = Pattern.compile("(?:row\\d++,)++class_size,amazon");

  /** The lines below an axis or a count are looked at no further than this. */
  private static final int LOOK_AHEAD = 4096;

  /** Takes what the input holds, in order. */
  public interface Judge {
    /** The claim may be overwritten by the next one. */
    void claim(ClaimedSolution claim) throws BadInputException;

    /** Takes the first line of a record that cannot be read. If it returns, the reading goes on. */
    void unreadable(long line, BadInputException fault) throws BadInputException;

    void text(long line, String text) throws BadInputException;
  }

  private final TextInput input;
  private final Claims claims;
  private final int size;
  private final Labels labels;
  private final Records records;
  private final ListScanner scanner;

  // Once a header or a key has been seen, the rest of the input is CSV or JSON.
  private @Nullable CsvTable table;
  private List<String> queenColumns = List.of();
  private boolean isJson;

  /** What this program's CSV header says of its rows, which are read as any other lists. */
  private Statement header = Statement.NONE;

  private boolean allowsText = true;
  private boolean afterRow;
  private boolean hasSerials;
  private String listLabel = "";

  /** Whether the first solution had its size above it. If not, such a line is a list cut short. */
  private boolean statesSizes;

  /** The list that may wrap, below a line that holds the stated size. */
  private @Nullable Items wrapped;

  private SolutionReader(TextInput input, int size, Claims claims) {
    this.input = input;
    this.size = size;
    this.claims = claims;
    labels = new Labels(input, claims.judge);
    records = new Records(input, claims);
    scanner = new ListScanner(input);
  }

  /**
   * Reads the whole input.
   *
   * @param size the size of board that the user has stated, or 0
   */
  public static void read(TextInput input, int size, Judge judge) throws BadInputException {
    Claims claims = new Claims(input, judge);
    SolutionReader reader = new SolutionReader(input, size, claims);
    PlainLines fastPath = new PlainLines(input, claims);
    while (input.peek() != TextInput.END) {
      reader.readRecord();
      if (claims.isIdle() && reader.table == null && reader.wrapped == null && !reader.afterRow) {
        Integer headed = reader.header.size();
        fastPath.readAll(reader.isJson, headed == null ? size : headed, reader.listLabel);
      }
    }
    reader.endRecord();
    claims.endAll();
  }

  /** Reads a CSV field or a string, which holds solutions in any form and no text. */
  static void readField(TextInput outer, Word field, Claims claims) throws BadInputException {
    if (Signs.isRule(field.text()) || Signs.isComment(field.text())) {
      throw outer.fault(field.line(), TextInput.quote(field.text()) + " is no solution");
    }
    TextInput input = new TextInput(outer, field.line(), field.text());
    SolutionReader reader = new SolutionReader(input, 0, claims);
    reader.allowsText = false;
    // Each level of strings doubles its backslashes, so this cannot nest deeply.
    while (input.peek() != TextInput.END) {
      reader.readLine();
    }
  }

  private void readRecord() throws BadInputException {
    long line = input.line();
    long before = claims.count;
    input.mark();
    claims.stated = header;
    try {
      readLine();
    } catch (BadInputException fault) {
      // A record that is cut short runs into the next, so the reading goes on below its first line.
      boolean wouldRepeat = claims.count > before && input.line() > line;
      if (!fault.isInLine()) {
        throw fault;
      }
      claims.judge.unreadable(wouldRepeat ? input.line() : line, fault);
      claims.drop();
      if (wouldRepeat || !input.resumeBelowMark()) {
        throw fault;
      }
    }
  }

  private void readLine() throws BadInputException {
    String text = String.valueOf(input.peekLine());
    if (isJson) {
      JsonInput.readLine(input, text, records::readObject);
      return;
    } else if (table != null) {
      Item.Keyed row = table.readRow(input, text);
      if (row != null) {
        records.readRow(row, queenColumns);
      }
      return;
    }
    GridRow row = isWrapping() ? null : GridRow.parse(input.line(), text);
    if (row != null && row.signs().equals("#")) {
      // A banner is no row of a solution.
      claims.endPairs();
    } else if (row != null
        && (row.isMatrix() ? row.width() > 2 : !SERIAL.matcher(text).matches())) {
      afterRow |= !row.isDoubtful();
      wrapped = row.isDoubtful() ? wrapped : null;
      claims.row(row);
    } else if (text.isBlank()) {
      afterRow = false;
      claims.blankLine();
    } else if (Signs.isRule(text)) {
      claims.endPairs();
    } else if (Signs.isComment(text)) {
      readCaption(CAPTION.matcher(text));
    } else {
      readForm(text);
      afterRow = false;
      return;
    }
    input.endLine();
  }

  private void readCaption(Matcher caption) throws BadInputException {
    if (caption.matches()) {
      claims.endAll();
      Items columns = new ListScanner(new TextInput(input, input.line(), caption.group(1))).read();
      ClaimedSolution stated =
          ClaimedSolution.ofColumns(input.line(), records.numbers(columns).numbers());
      Integer classSize = Integer.valueOf(caption.group(2));
      stated.stated = new Statement(null, classSize, caption.group(3) != null, List.of());
      claims.caption = stated;
    }
  }

  private void readForm(String text) throws BadInputException {
    Shape shape = new Shape(text, LineForm.HEAD);
    LineForm.Match match = LineForm.of(shape);
    boolean isList = match.form() == LineForm.LIST || match.form() == LineForm.BRACKETS;
    if (!isList && startsTable(text)) {
      return;
    } else if (shape.kinds().startsWith("(") && JsonInput.startsAt(input, text)) {
      endRecord();
      isJson = true;
      return;
    } else if (!isList && shape.kinds().length() == LineForm.HEAD) {
      shape = new Shape(text);
      match = LineForm.of(shape);
    }
    int labelEnd = match.label() == 0 ? 0 : shape.start(match.label());
    String label = Labels.of(text, labelEnd);
    if (GridRow.isAxis(shape) && (afterRow || isAboveRow())) {
      skip(text);
    } else if (match.form() == LineForm.NUMBER) {
      readNumber(text, shape, labelEnd, label);
    } else if (match.form() == LineForm.NONE
        || (match.form() == LineForm.FEN && shape.kinds().matches("[^acv]*"))) {
      readText(text, shape);
    } else {
      labels.addSolution(label);
      listLabel = isList && text.lastIndexOf(':', labelEnd) >= 0 ? text.substring(0, labelEnd) : "";
      input.advance(labelEnd);
      switch (match.form()) {
        case LIST, BRACKETS -> readList(scanner.read(), match.form());
        case FEN -> readFen(text.substring(labelEnd));
        default -> readPairs(shape, match);
      }
    }
    input.endLine();
  }

  /** Reads a CSV header, and returns whether the line was one. */
  private boolean startsTable(String text) throws BadInputException {
    // The header of a large board is too long to hold.
    boolean isHuge = text.length() > TextInput.MAX_LINE;
    if (isHuge ? text.startsWith("row1,row2,") : OWN_HEADER.matcher(text).matches()) {
      header = new Statement(isHuge ? null : text.split(",").length - 2, null, null, List.of());
      allowsText = false;
    } else {
      table = CsvTable.below(text, names -> !Records.queenColumns(names).isEmpty());
      if (table == null) {
        return false;
      }
      queenColumns = Records.queenColumns(table.names());
    }
    endRecord();
    input.discardLine();
    return true;
  }

  private Stream<String> linesBelow() throws BadInputException {
    return input.peekText(LOOK_AHEAD).lines().skip(1);
  }

  private boolean isAboveRow() throws BadInputException {
    return linesBelow()
        .filter(line -> line.isBlank() || !Signs.isRule(line))
        .limit(1)
        .anyMatch(line -> GridRow.parse(0, line) != null);
  }

  private boolean isAboveText() throws BadInputException {
    return linesBelow()
        .allMatch(l -> Signs.isRule(l) || Signs.isComment(l) || new Shape(l).isText());
  }

  /** A line may end in a class size and an amazon flag, or in the full stop of a Prolog term. */
  private void readList(Items line, LineForm form) throws BadInputException {
    List<Item> rest = line.rest();
    // A table of one column has its whole list in quotes.
    boolean isBare = form == LineForm.LIST && line.numbers().size() + rest.size() > 1;
    boolean isTabbed = scanner.tabbedLast(line);
    Word end = !rest.isEmpty() && rest.get(rest.size() - 1) instanceof Word word ? word : null;
    Boolean amazon = end == null ? null : end.flag();
    if (end != null
        && (amazon != null || (end.text().equals(".") && rest.get(0) instanceof Items))) {
      rest.remove(rest.size() - 1);
    }
    IntArrayList numbers = isBare ? records.numbers(line).numbers() : line.numbers();
    if (amazon != null || (isTabbed && (isBare ? numbers.size() > 2 : end != null))) {
      int classSize = isBare ? numbers.popInt() : records.number(rest.remove(rest.size() - 1));
      claims.endAll();
      claims.stated = new Statement(header.size(), classSize, amazon, List.of());
    }
    if (isBare) {
      // This program writes the solution of N = 1 and its class size as one pair with a tab.
      readBare(line, /* isNamed= */ isTabbed);
    } else if (rest.isEmpty() || rest.get(0) instanceof Word) {
      records.readList(line);
    } else {
      endWrapped();
      for (Item list : rest) {
        records.readList(list);
      }
    }
  }

  /** Only if the user has stated N may a list wrap, lead with its serial number, or be N pairs. */
  private void readBare(Items line, boolean isNamed) throws BadInputException {
    IntArrayList numbers = line.numbers();
    if (wrapped != null) {
      long first = wrapped.numbers().isEmpty() ? line.line() : wrapped.line();
      wrapped = new Items(first, wrapped.numbers(), List.of());
      wrapped.numbers().addAll(numbers);
      if (wrapped.numbers().size() >= size) {
        endWrapped();
      }
    } else if (numbers.size() == 2) {
      claims.pair(line.line(), numbers, !isNamed);
    } else if (numbers.size() == 2 * size && numbers.intStream().allMatch(n -> n <= size)) {
      claims.add(ClaimedSolution.ofPairs(line.line(), numbers));
    } else {
      if (size > 0 && numbers.size() == size + 1) {
        // A solution of the next size could start with the same number.
        long lead = numbers.getInt(0) - claims.count;
        hasSerials |= (lead == 0 || lead == 1) && !ClaimedSolution.isPermutation(numbers);
        numbers.removeElements(0, hasSerials ? 1 : 0);
      }
      ClaimedSolution claim = ClaimedSolution.ofColumns(line.line(), numbers);
      claim.isBareList = true;
      claims.add(claim);
    }
  }

  private void readPairs(Shape shape, LineForm.Match match) throws BadInputException {
    IntArrayList pairs = new IntArrayList();
    String kinds = shape.kinds();
    int squares =
        match.form() == LineForm.CHESS
            ? kinds.substring(match.label()).replaceAll("[^c]", "").length()
            : 0;
    for (int token = match.label(); token < kinds.length(); token++) {
      char kind = kinds.charAt(token);
      if (kind == 'c' && squares > 0) {
        // Ranks count from the bottom of a chessboard.
        pairs.add(squares + 1 - shape.number(token));
        pairs.add(shape.letter(token));
      } else if (kind == 'n' || kind == 'v' || kind == 'c') {
        pairs.add(shape.number(token));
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
    for (String rank : text.strip().split(" ", -1)[0].split("/", -1)) {
      String squares =
          Pattern.compile("\\d\\d?")
              .matcher(rank)
              .replaceAll(n -> ".".repeat(Integer.parseInt(n.group())));
      GridRow row = GridRow.parse(input.line(), squares);
      if (row == null) {
        throw unknown(text);
      }
      claims.row(row);
    }
    claims.end();
  }

  /**
   * Reads a line that ends in its only number: a part of a wrapped list, its size, a solution that
   * is run together, the solution of N = 1, a closing count, or text.
   */
  private void readNumber(String text, Shape shape, int labelEnd, String label)
      throws BadInputException {
    int number = shape.number(shape.kinds().length() - 1);
    String digits = text.substring(labelEnd).strip();
    String kind = labelEnd > 0 || digits.length() < LEAST_SIZE ? label : Labels.OF_DIGITS;
    IntArrayList columns = digitsOf(digits);
    boolean isNumbered = label.endsWith(":") && shape.kinds().endsWith("n:n");
    if (labelEnd == 0 && isWrapping()) {
      readBare(new Items(input.line(), IntArrayList.of(number), List.of()), /* isNamed= */ false);
    } else if (labelEnd == 0
        && number == size
        && size >= LEAST_SIZE
        && (statesSizes || claims.count == 0)) {
      statesSizes = true;
      wrapped = new Items(input.line());
    } else if (digits.matches("\\d{4,9}")
        && (labels.isOfSolutions(kind)
            || (labelEnd == 0 && (columns.size() == size || !allowsText))
            || (ClaimedSolution.isPermutation(columns)
                && (labelEnd == 0 || isNumbered || (claims.count == 0 && isAboveText()))))) {
      labels.addSolution(kind);
      claims.add(ClaimedSolution.ofColumns(input.line(), columns));
    } else {
      endRecord();
      labels.addText(kind);
      if (labelEnd > 0
          || number != Math.max(1, claims.count)
          || !isAboveText()
          || input.peek(LOOK_AHEAD) != TextInput.END) {
        readText(text, shape);
      } else if (claims.count == 0) {
        claims.add(ClaimedSolution.ofColumns(input.line(), columns));
      } else {
        skip(text);
      }
    }
  }

  private void readText(String text, Shape shape) throws BadInputException {
    boolean isText = GridRow.isText(text, shape) && !endsInSolution(text);
    if (!isText && claims.hasRows()) {
      throw input.fault(TextInput.quote(text) + " is no row" + GridRow.stranger(text));
    }
    endRecord();
    if (!isText && !(claims.count == 0 && shape.isTitle())) {
      throw unknown(text);
    }
    labels.addText(Labels.ofText(text));
    skip(text);
  }

  /** A damaged label must not hide a solution that is run together. */
  private static boolean endsInSolution(String text) {
    Matcher end = LAST_DIGITS.matcher(text);
    IntArrayList columns = digitsOf(end.find() ? end.group(1) : "");
    ClaimedSolution claim = ClaimedSolution.ofColumns(0, columns);
    return claim.defect == null && new Verifier().lineAttack(claim.columns(), claim.size()) == null;
  }

  private static IntArrayList digitsOf(String digits) {
    return IntArrayList.toList(digits.chars().map(digit -> digit - '0'));
  }

  private BadInputException unknown(String text) {
    return input.fault(TextInput.quote(text) + " is in no known form; " + FORMS);
  }

  private void skip(String text) throws BadInputException {
    if (!allowsText) {
      throw unknown(text);
    }
    input.skip(input.line(), text);
    claims.judge.text(input.line(), text);
  }

  private void endRecord() throws BadInputException {
    endWrapped();
    claims.end();
  }

  private boolean isWrapping() {
    return wrapped != null && !wrapped.numbers().isEmpty();
  }

  /** A list that has not reached the stated size is judged as it is. */
  private void endWrapped() throws BadInputException {
    Items list = wrapped;
    wrapped = null;
    if (list != null && !list.numbers().isEmpty()) {
      claims.add(ClaimedSolution.ofColumns(list.line(), list.numbers()));
    }
  }
}
