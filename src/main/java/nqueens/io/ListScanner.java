package nqueens.io;

import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.regex.Pattern;
import nqueens.io.Item.Items;
import nqueens.io.Item.Word;

/**
 * Reads a line of words and bracketed lists, as any language prints them, and further lines until
 * its brackets close. It keeps none of the text, as one line may have 900 million characters.
 */
public final class ListScanner {
  /** What may stand in a line before its first bracket, such as {@code board = }. */
  public static final Pattern LEAD = Pattern.compile("([\\w ]*+[:=])?\\h*+(?=[\\[({])");

  private static final Pattern WORD =
      Pattern.compile("\"[^\"\n]*+\"|'[^'\n]*+'|[^\\s\\h,;\"'\\[\\](){}|─-╿]++");

  private static final int MAX_DEPTH = 100;
  private static final String OPENING = "[({";
  private static final String CLOSING = "])}";

  private final TextInput input;

  /** How many items stood before the line's first tab that follows one, or 0. */
  public int beforeTab;

  public ListScanner(TextInput input) {
    this.input = input;
  }

  /** Reads from the cursor to the end of a line, and leaves the cursor there. */
  public Items read() throws BadInputException {
    Items line = readList('\n', 0);
    if (line.rest().size() > 2
        && line.rest().stream().allMatch(item -> item instanceof Items box && box.size() < 2)) {
      // The brackets of boxes, as in [.][Q][ ], only separate.
      line.rest().replaceAll(box -> new Word(box.line(), box.cells(), false));
    }
    return line.size() == 1 && line.all().get(0) instanceof Items only ? only : line;
  }

  private Items readList(char closer, int depth) throws BadInputException {
    Items list = new Items(input.line());
    boolean awaitsItem = true;
    for (int c; (c = input.peek(0)) != closer && (c != TextInput.END || depth > 0); ) {
      if (c == TextInput.END) {
        throw input.fault(list.line(), "the list is cut short: its brackets never close");
      } else if (c == '#' && awaitsItem && list.size() > 0 && input.peek(1) == ' ') {
        input.advance(input.peekLine().length());
        continue;
      } else if (!Signs.isSeparator(c) || c == '"' || c == '\'') {
        readWord(c, list);
        awaitsItem = false;
        continue;
      } else if (c == ',' || c == ';') {
        if (awaitsItem) {
          list.rest().add(new Word(input.line(), "", false));
        }
        awaitsItem = true;
      } else if (c == '\t' && beforeTab == 0 && depth == 0) {
        beforeTab = list.size();
      } else if (c != ' ' && OPENING.indexOf(c) >= 0) {
        if (depth == MAX_DEPTH || !list.numbers().isEmpty()) {
          throw input.fault(list.line(), "the list is not closed before the next one opens");
        }
        input.next();
        list.rest().add(readList(CLOSING.charAt(OPENING.indexOf(c)), depth + 1));
        awaitsItem = false;
        // Prolog ends a term with a full stop.
        input.advance(depth == 0 && input.peek(1) == '.' ? 1 : 0);
      } else if (c != ' ' && CLOSING.indexOf(c) >= 0) {
        throw input.fault("'" + (char) c + "' closes no list that is open");
      }
      input.next();
    }
    if (awaitsItem && depth > 0 && !list.numbers().isEmpty() && list.line() == input.line()) {
      list.rest().add(new Word(input.line(), "", false));
    }
    return list;
  }

  private void readWord(int first, Items list) throws BadInputException {
    int length = 0;
    int number = 0;
    int c = first;
    for (; Signs.isDigit(c) && length < 9; c = input.peek(++length)) {
      number = (10 * number) + (c - '0');
    }
    // A leading zero may be a cell, so only a number without one is packed. NumPy writes 1 as "1.".
    boolean isNumber = length == 1 || (length > 1 && first != '0');
    length += c != '.' ? 0 : input.peek(length + 1) == '0' ? 2 : 1;
    c = c == '.' ? input.peek(length) : c;
    if (isNumber && (Signs.isSeparator(c) || c == TextInput.END)) {
      list.add(number);
      input.advance(length);
      return;
    }
    String word = input.take(WORD);
    if (word == null || word.length() > TextInput.MAX_LINE) {
      throw input.fault("a quote is never closed, or a word never ends");
    }
    boolean isString = first == '"' || first == '\'';
    list.rest().add(new Word(input.line(), isString ? unquoted(word) : word, isString));
  }

  private String unquoted(String string) throws BadInputException {
    try {
      return string.indexOf('\\') < 0
          ? string.substring(1, string.length() - 1)
          : JsonParser.parseString(string).getAsString();
    } catch (JsonParseException e) {
      throw input.fault("the string has a malformed escape");
    }
  }
}
