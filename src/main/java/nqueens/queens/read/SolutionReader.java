package nqueens.queens.read;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import nqueens.io.BadInputException;
import nqueens.io.Item;
import nqueens.io.RecordReader;
import nqueens.io.TextInput;
import nqueens.queens.board.Square;
import nqueens.queens.read.ClaimedSolution.Statement;
import org.jspecify.annotations.Nullable;

/** Reads claimed solutions in any known form. Each line is read, refused, or reported as text. */
public final class SolutionReader extends RecordReader {
  public static final String FORMS =
      "the known forms are columns such as 2 4 1 3, pairs such as (1,2) or a2, grids with a row on"
          + " each line, FEN, CSV with a header such as row1,row2 or solution, and JSON with"
          + " \"columns\"; put '# ' before any other line";

  /** The keys and columns that hold solutions. MiniZinc's model calls its columns q. */
  private static final List<String> KEYS =
      List.of("columns", "solution", "solutions", "queens", "positions", "board", "boards", "q");

  /** This program's own lines end in one of six ways. */
  private static final int MAX_MODELS = 8;

  /** Takes what the input holds, in order. */
  public interface Judge {
    /** The claim may be overwritten by the next one. */
    void claim(ClaimedSolution claim) throws BadInputException;

    /** Takes the first line of a record that cannot be read. If it returns, the reading goes on. */
    void unreadable(long line, BadInputException fault) throws BadInputException;

    void text(long line, String text) throws BadInputException;
  }

  private final Claims claims;
  private final SolutionLines lines;
  private final List<LikeLines> models = new ArrayList<>();

  private SolutionReader(TextInput input, int size, Judge judge) {
    super(input, KEYS);
    claims = new Claims(input, judge);
    lines = new SolutionLines(input, size, claims);
  }

  /**
   * Reads the whole input.
   *
   * @param size the size of board that the user has stated, or 0
   */
  public static void read(TextInput input, int size, Judge judge) throws BadInputException {
    SolutionReader reader = new SolutionReader(input, size, judge);
    Claims claims = reader.claims;
    List<LikeLines> models = reader.models;
    for (long before = 0; input.peek(0) != TextInput.END; before = claims.count) {
      String text = input.peekLine();
      long line = input.line();
      claims.stated = Statement.NONE;
      claims.last = null;
      reader.readNext();
      ClaimedSolution claim = claims.last;
      if (models.size() == MAX_MODELS && line % 64 == 0) {
        // The file may have gone on to another size or form.
        models.clear();
      } else if (models.size() < MAX_MODELS
          && claim != null
          && claim.line == line
          && input.line() == line + 1
          && claims.count == before + 1
          && claim.stride > 0
          && claim.defect == null
          && claim.size() > 3
          && input.peek(10 * text.length()) != TextInput.END) {
        models.add(new LikeLines(text, claim));
      }
      for (int model = 0; model < models.size(); ) {
        model = models.get(model).read(input, claims) ? 0 : model + 1;
      }
    }
    claims.endAll();
  }

  @Override
  protected void readLine(String text) throws BadInputException {
    if (text.isBlank() && text.indexOf('\t') < 0) {
      claims.endPairs();
      claims.grids.addBreak();
    } else if (claims.row(input.line(), text, /* isInList= */ false)) {
      return;
    } else if (text.length() > TextInput.MAX_LINE && text.startsWith("row1,row2,")) {
      // This program's header for a large board is too long to hold, and its rows need none.
      while (input.peek(0) != '\n' && input.peek(0) != TextInput.END) {
        input.next();
      }
    } else if (!(startJson() || startTable(text))) {
      // Only a list may be so long, and its start tells its form.
      lines.read(text.length() > TextInput.MAX_LINE ? text.substring(0, 1000) : text);
    }
  }

  /** Those with one stem that are numbered from 0 or 1, in that order, or else a known one. */
  @Override
  protected List<String> dataColumns(List<String> names) {
    // Below a header, the same line could mean something else.
    models.clear();
    Set<String> known = Set.copyOf(names);
    for (String name : names) {
      if ((name.endsWith("0") || name.endsWith("1")) && name.matches("\\p{L}++.")) {
        String stem = name.substring(0, name.length() - 1);
        List<String> numbered = new ArrayList<>();
        for (int i = known.contains(stem + 0) ? 0 : 1; known.contains(stem + i); i++) {
          numbered.add(stem + i);
        }
        if (numbered.size() >= 4 || stem.equals("row")) {
          return numbered;
        }
      }
    }
    return super.dataColumns(names);
  }

  @Override
  protected void readRecord(Found record) throws BadInputException {
    claims.endAll();
    List<Square> givens = new ArrayList<>();
    Item written = record.near("givens");
    for (Item given : written == null ? List.<Item>of() : written.all()) {
      IntArrayList pair = given instanceof Item.Items list ? list.pack(input) : null;
      if (pair == null || pair.size() != 2) {
        throw input.fault(given.line(), "\"givens\" must be an array of [row, column] pairs");
      }
      givens.add(new Square(pair.getInt(0), pair.getInt(1)));
    }
    Item amazon = record.near("amazon");
    if (amazon != null && !amazon.isFlag()) {
      throw input.fault(amazon.line(), "amazon must be true or false");
    }
    Boolean flag = amazon == null ? null : Boolean.valueOf(amazon.text());
    claims.stated = new Statement(number(record, "n"), number(record, "classsize"), flag, givens);
    // One solution may be written twice in an object, as a list and as a grid.
    claims.twin = record.isFurther() ? claims.last : null;
    lines.readItem(record.value());
    claims.endAll();
  }

  private @Nullable Integer number(Found record, String key) throws BadInputException {
    Item value = record.near(key);
    return value == null ? null : value.number(input);
  }

  @Override
  protected void refuse(long line, BadInputException fault) throws BadInputException {
    claims.refuse(line, fault);
  }
}
