package nqueens.io;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.Reader;
import java.util.LinkedHashMap;
import java.util.regex.Pattern;
import nqueens.io.Item.Items;
import nqueens.io.Item.Keyed;
import nqueens.io.Item.Word;

/**
 * Reads strict JSON at an input's cursor. The parser is fed a token at a time, so the cursor gives
 * the line of each value, and ends just after the last.
 */
public final class JsonInput extends Reader {
  private static final Pattern FIRST_KEY = Pattern.compile("[\\s\\[]*+\\{\\s*+\"[^\"]*+\"\\s*+:");
  private static final Pattern OPENS = Pattern.compile("\\s*+[\\[{][\\s\\[{]*+");
  private static final int LOOK_AHEAD = 1024;

  /** Takes an object, or an item of the outermost array. */
  public interface RecordReader {
    void read(Item record) throws BadInputException;
  }

  private final TextInput input;

  private JsonInput(TextInput input) {
    this.input = input;
  }

  /** Whether an object with a key starts in the cursor's line, alone or in an array. */
  public static boolean startsAt(TextInput input, String line) throws BadInputException {
    String text = OPENS.matcher(line).matches() ? input.peekText(LOOK_AHEAD) : line;
    return FIRST_KEY.matcher(text).lookingAt();
  }

  /** Reads a line of a JSON file: the values that start in it, or else a comment or a rule. */
  public static void readLine(TextInput input, String line, RecordReader records)
      throws BadInputException {
    if (Signs.isRule(line) || Signs.isComment(line)) {
      input.endLine();
      return;
    } else if (!OPENS.matcher(line).lookingAt()) {
      throw input.fault("only JSON may follow JSON; put '# ' before the line, or in another file");
    }
    while (input.peek() != '\n' && input.peek() != TextInput.END) {
      if (Signs.isSpace(input.peek()) || input.peek() == ',') {
        input.next();
      } else {
        new JsonInput(input).readValue(records);
      }
    }
    input.next();
  }

  private void readValue(RecordReader records) throws BadInputException {
    long line = input.line();
    JsonReader json = new JsonReader(this);
    json.setStrictness(Strictness.STRICT);
    try {
      if (json.peek() == JsonToken.BEGIN_ARRAY) {
        for (json.beginArray(); json.hasNext(); ) {
          records.read(readItem(json));
        }
        json.endArray();
      } else {
        records.read(readItem(json));
      }
    } catch (BadInputException e) {
      throw e;
    } catch (IOException e) {
      String start = line == input.line() ? "" : " from line " + line;
      throw input.fault("the JSON" + start + " is malformed or cut short");
    }
  }

  /** The parser limits the depth. */
  private Item readItem(JsonReader json) throws IOException {
    JsonToken token = json.peek();
    long line = input.line();
    if (token == JsonToken.BEGIN_ARRAY) {
      Items list = new Items(line);
      for (json.beginArray(); json.hasNext(); ) {
        Item item = readItem(json);
        if (item instanceof Word word && !word.isString() && isPlainNumber(word.text())) {
          list.add(Integer.parseInt(word.text()));
        } else {
          list.rest().add(item);
        }
      }
      json.endArray();
      return list;
    } else if (token == JsonToken.BEGIN_OBJECT) {
      Keyed object = new Keyed(line, new LinkedHashMap<>());
      for (json.beginObject(); json.hasNext(); ) {
        String key = json.nextName();
        if (json.peek() == JsonToken.NULL) {
          // A key with null says nothing.
          json.nextNull();
        } else if (object.values().put(Item.name(key), readItem(json)) != null) {
          throw input.fault("the key " + TextInput.quote(key) + " appears twice");
        }
      }
      json.endObject();
      return object;
    } else if (token == JsonToken.NULL) {
      json.nextNull();
      return new Word(line, "null", false);
    }
    String text = token == JsonToken.BOOLEAN ? "" + json.nextBoolean() : json.nextString();
    return new Word(line, text, token == JsonToken.STRING);
  }

  private static boolean isPlainNumber(String text) {
    int digits = 0;
    while (digits < text.length() && Signs.isDigit(text.charAt(digits))) {
      digits++;
    }
    return digits == text.length() && digits < 10;
  }

  /** Ends each read after a sign that ends a token, so that the parser cannot read ahead. */
  @Override
  public int read(char[] into, int from, int most) throws BadInputException {
    int count = 0;
    while (count < most && input.peek() != TextInput.END) {
      // A space ends a line's last token while the cursor is still in that line.
      boolean endsLine = count > 0 && input.peek() == '\n';
      char c = endsLine ? ' ' : (char) input.next();
      into[from + count++] = c;
      if (endsLine || ",:[]{}".indexOf(c) >= 0) {
        break;
      }
    }
    return count == 0 ? -1 : count;
  }

  @Override
  public void close() {}
}
