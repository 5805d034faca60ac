package nqueens.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import nqueens.io.Item.Keyed;
import nqueens.io.Item.Word;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * A CSV header with its columns' {@linkplain Item#name names}. The rest of the input is its rows.
 */
public record CsvTable(String header, char delimiter, List<String> names) {
  /** A record with more lines than this has a quote that is never closed. */
  private static final int MAX_LINES = 100;

  /** Such as {@code Puzzle, by Ann}, which is no header whatever words it has. */
  private static final Pattern SENTENCE = Pattern.compile("[^,]*+, [^, ]++ [^,]*+");

  /** The table below a line, or null unless the line is a header with the names that are wanted. */
  public static @Nullable CsvTable below(String line, Predicate<List<String>> wanted) {
    for (char delimiter : new char[] {',', ';', '\t'}) {
      List<String> names = split(line, delimiter).stream().map(Item::name).toList();
      if (names.size() > 1 && wanted.test(names) && !SENTENCE.matcher(line).matches()) {
        return new CsvTable(line, delimiter, names);
      }
    }
    return null;
  }

  /** The fields of one record, or none if its quotes are out of place. */
  private static List<String> split(String record, char delimiter) {
    if (record.indexOf('"') < 0) {
      return List.of(record.split(String.valueOf(delimiter), -1));
    }
    CSVFormat.Builder format = CSVFormat.RFC4180.builder().setDelimiter(delimiter);
    try (CSVParser parser =
        CSVParser.parse(record, format.setIgnoreSurroundingSpaces(true).get())) {
      List<CSVRecord> records = parser.getRecords();
      return records.size() == 1 ? records.get(0).toList() : List.of();
    } catch (IOException | UncheckedIOException malformed) {
      return List.of();
    }
  }

  /** Reads the cursor's row. A comment, an empty row and the header again give null. */
  public @Nullable Keyed readRow(TextInput input, String text) throws BadInputException {
    Keyed row = new Keyed(input.line(), new HashMap<>());
    input.endLine();
    if (Signs.isComment(text) || Signs.isRule(text) || text.equals(header)) {
      return null;
    }
    StringBuilder record = new StringBuilder(text);
    boolean isOpen = hasOddQuotes(text);
    for (int lines = 1; isOpen && lines < MAX_LINES && input.peek() != TextInput.END; lines++) {
      String more = String.valueOf(input.peekLine());
      input.endLine();
      record.append('\n').append(more);
      isOpen = !hasOddQuotes(more);
    }
    List<String> fields = split(record.toString(), delimiter);
    if (fields.isEmpty()) {
      throw input.fault(row.line(), "the CSV has a quote that is out of place or never closed");
    } else if (width(fields) > names.size() || fields.size() < width(names)) {
      String counts = fields.size() + " fields, but the header has " + names.size();
      throw input.fault(row.line(), "the row has " + counts + "; put '# ' before any other line");
    }
    for (int field = 0; field < width(names); field++) {
      row.values()
          .putIfAbsent(names.get(field), new Word(row.line(), fields.get(field).strip(), true));
    }
    return row;
  }

  private static boolean hasOddQuotes(String line) {
    return (line.length() - line.replace("\"", "").length()) % 2 == 1;
  }

  /** Counts up to the last field that is not empty. */
  private static int width(List<String> fields) {
    int width = fields.size();
    while (width > 0 && fields.get(width - 1).isBlank()) {
      width--;
    }
    return width;
  }
}
