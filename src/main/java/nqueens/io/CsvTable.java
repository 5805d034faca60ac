package nqueens.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import nqueens.io.Item.Keyed;
import nqueens.io.Item.Word;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * A CSV header: the {@linkplain #name names} of its columns, and of those that hold the data.
 *
 * @param start its first characters, which a later header has too if tables were joined
 */
record CsvTable(String start, char delimiter, List<String> names, List<String> dataColumns) {
  /** A record with more lines than this has a quote that is never closed. */
  private static final int MAX_LINES = 100;

  /** A line is no header if it is a comment, has a field like data, or is like "Puzzle, by Ann". */
  private static final Pattern NO_HEADER =
      Pattern.compile(
          "^\\h*#\\h|=|(?:^|[,;\t])[ \"]*+[\\d\\[(]|^[^,]*+, [^, ]++ [^,]*+$|^\\p{Lu}[^,]*+, [^,]*+$");

  /** The table that a line heads, or null if no data columns are found among its names. */
  static @Nullable CsvTable below(String line, UnaryOperator<List<String>> dataColumns) {
    for (char delimiter : new char[] {',', ';', '\t'}) {
      if (line.indexOf(delimiter) >= 0 && !NO_HEADER.matcher(line).find()) {
        List<String> names = split(line, delimiter).stream().map(CsvTable::name).toList();
        List<String> data = dataColumns.apply(names);
        if (width(names) > 1 && line.length() > 2 && !data.isEmpty()) {
          return new CsvTable(
              line.substring(0, 3), delimiter, names.subList(0, width(names)), data);
        }
      }
    }
    return null;
  }

  /** A heading or a key in lower case, without spaces and underscores. */
  static String name(String key) {
    return key.toLowerCase(Locale.ROOT).replace("_", "").replace(" ", "");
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

  /** Reads the cursor's row, and leaves the cursor in its last line. */
  Keyed readRow(TextInput input, String firstLine) throws BadInputException {
    Keyed row = new Keyed(input.line(), new HashMap<>());
    String record = firstLine;
    for (int lines = 1; lines < MAX_LINES && hasOddQuotes(record); lines++) {
      input.endLine();
      record += "\n" + input.peekLine();
    }
    List<String> fields = split(record, delimiter);
    if (fields.isEmpty()) {
      throw input.fault(row.line(), "the CSV has a quote that is out of place or never closed");
    } else if (width(fields) > names.size() || fields.size() < names.size()) {
      String counts = fields.size() + " fields, but the header has " + names.size();
      throw input.fault(row.line(), "the row has " + counts + "; put '# ' before any other line");
    }
    for (int at = 0; at < names.size(); at++) {
      row.values().putIfAbsent(names.get(at), new Word(row.line(), fields.get(at).strip(), true));
    }
    return row;
  }

  private static boolean hasOddQuotes(String text) {
    return (text.length() - text.replace("\"", "").length()) % 2 == 1;
  }

  /** Counts up to the last field that is not empty, as a spreadsheet pads its rows. */
  private static int width(List<String> fields) {
    int width = fields.size();
    while (width > 0 && fields.get(width - 1).isBlank()) {
      width--;
    }
    return width;
  }
}
