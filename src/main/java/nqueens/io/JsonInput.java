package nqueens.io;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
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
final class JsonInput extends Reader {
  /** An object with a key, alone or in an array, that starts in the cursor's line. */
  static final Pattern START =
      Pattern.compile("(?=\\h*+[\\[{])[\\s\\[]{0,999}+\\{\\s*+\"[^\"\n]*+\"\\s*+:");

  private final TextInput input;

  private JsonInput(TextInput input) {
    this.input = input;
  }

  /** Reads the values that start in the cursor's line, up to the end of the last one's line. */
  static void read(TextInput input, RecordReader records) throws BadInputException {
    for (int c; (c = input.peek(0)) != '\n' && c != TextInput.END; ) {
      if (c == '[' || c == '{') {
        new JsonInput(input).readValue(records);
      } else if (c == ',' || Character.isWhitespace(c)) {
        input.next();
      } else {
        throw input.fault("only JSON may follow JSON; put '# ' before the rest, or move it");
      }
    }
  }

  private void readValue(RecordReader records) throws BadInputException {
    long line = input.line();
    JsonReader json = new JsonReader(this);
    json.setStrictness(Strictness.STRICT);
    try {
      if (json.peek() == JsonToken.BEGIN_OBJECT) {
        records.readObject(readItem(json));
        input.mark();
        return;
      }
      // The mark keeps the reading from going back over a record after a later fault.
      for (json.beginArray(); json.hasNext(); input.mark()) {
        records.readObject(readItem(json));
      }
    } catch (BadInputException e) {
      throw e;
    } catch (IOException | JsonParseException e) {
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
        if (json.peek() == JsonToken.NUMBER) {
          list.add(json.nextDouble());
        } else {
          list.rest().add(readItem(json));
        }
      }
      json.endArray();
      return list;
    } else if (token == JsonToken.BEGIN_OBJECT) {
      Keyed object = new Keyed(line, new LinkedHashMap<>());
      for (json.beginObject(); json.hasNext(); ) {
        String key = json.nextName();
        if (object.values().put(CsvTable.name(key), readItem(json)) != null) {
          throw input.fault("the key " + TextInput.quote(key) + " appears twice");
        }
      }
      json.endObject();
      // A key with null says nothing.
      object
          .values()
          .values()
          .removeIf(value -> value.equals(new Word(value.line(), "null", false)));
      return object;
    }
    JsonElement value = JsonParser.parseReader(json);
    String text = value.isJsonNull() ? "null" : value.getAsString();
    return new Word(line, text, token == JsonToken.STRING);
  }

  /** Ends each read after a sign that ends a token, so that the parser cannot read ahead. */
  @Override
  public int read(char[] into, int from, int most) throws BadInputException {
    int count = 0;
    while (count < most && input.peek(0) != TextInput.END) {
      // A space ends a line's last token while the cursor is still in that line.
      boolean endsLine = count > 0 && input.peek(0) == '\n';
      char c = endsLine ? ' ' : (char) input.next();
      into[from + count++] = c;
      if (endsLine || c == ',' || c == ':' || c == '[' || c == ']' || c == '{' || c == '}') {
        break;
      }
    }
    return count == 0 ? -1 : count;
  }

  @Override
  public void close() {}
}
