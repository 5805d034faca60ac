package nqueens.io;

import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import nqueens.io.Item.Items;
import nqueens.io.Item.Word;

/**
 * Reads a line of words and bracketed lists, as any language prints them, and further lines until
 * its brackets close. It keeps none of the text, as one line may have 900 million characters.
 */
public final class ListScanner {
  private static final int MAX_DEPTH = 100;
  private static final String OPENING = "[({";
  private static final String CLOSING = "])}";

  private final TextInput input;

  /** How many items stood before the line's first tab that follows one. */
  private int beforeTab;

  public ListScanner(TextInput input) {
    this.input = input;
  }

  /** Reads from the cursor to the end of a line, as a list, and leaves the cursor there. */
  public Items read() throws BadInputException {
    beforeTab = 0;
    Items line = readList('\n', 0);
    if (line.rest().size() < 3 || !line.numbers().isEmpty()) {
      return line;
    }
    // The brackets of boxes, as in [.][Q][ ], only separate.
    Items unboxed = new Items(line.line());
    for (Item item : line.rest()) {
      if (!(item instanceof Items box) || box.numbers().size() + box.rest().size() > 1) {
        return line;
      }
      unboxed.rest().add(box.all().stream().findAny().orElse(new Word(box.line(), "", false)));
    }
    return unboxed;
  }

  /** Whether the only tab between the items of the line just read stood before the last one. */
  public boolean tabbedLast(Items line) {
    return beforeTab > 0 && beforeTab == line.numbers().size() + line.rest().size() - 1;
  }

  private Items readList(char closer, int depth) throws BadInputException {
    Items list = new Items(input.line());
    boolean awaitsItem = true;
    for (int c = input.peek(); c != closer && (c != TextInput.END || depth > 0); c = input.peek()) {
      if (c == TextInput.END) {
        throw input.fault(list.line(), "the list is cut short: its brackets never close");
      } else if (!Signs.isSeparator(c) || Signs.isQuote(c)) {
        readWord(c, list);
        awaitsItem = false;
        continue;
      } else if (c == ',' || c == ';') {
        if (awaitsItem) {
          list.rest().add(new Word(input.line(), "", false));
        }
        awaitsItem = true;
      } else if (c == '\t' && beforeTab == 0) {
        beforeTab = list.numbers().size() + list.rest().size();
      } else if (c != ' ' && OPENING.indexOf(c) >= 0) {
        if (depth == MAX_DEPTH || !list.numbers().isEmpty()) {
          throw input.fault(list.line(), "the list is not closed before the next one opens");
        }
        input.next();
        list.rest().add(readList(CLOSING.charAt(OPENING.indexOf(c)), depth + 1));
        awaitsItem = false;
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
    for (int c = first; Signs.isDigit(c) && length < 9; c = input.peek(++length)) {
      number = (10 * number) + (c - '0');
    }
    // A leading zero may be a cell, so only a number without one is packed.
    if (length > 0 && Signs.isSeparator(input.peek(length)) && (first != '0' || length == 1)) {
      list.add(number);
    } else if (Signs.isQuote(first)) {
      for (length = 2; input.peek(length - 1) != first; length++) {
        if (!isInLine(length - 1)) {
          throw input.fault("the quote is never closed");
        }
      }
      list.rest().add(new Word(input.line(), unquoted(input.peekText(length)), true));
    } else {
      while (isInLine(length) && !Signs.isSeparator(input.peek(length))) {
        length++;
      }
      list.rest().add(new Word(input.line(), input.peekText(length), false));
    }
    input.advance(length);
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

  private boolean isInLine(int offset) throws BadInputException {
    int c = input.peek(offset);
    return c != '\n' && c != '\r' && c != TextInput.END && offset < TextInput.MAX_LINE;
  }
}
