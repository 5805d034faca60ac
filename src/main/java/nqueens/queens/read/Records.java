package nqueens.queens.read;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import nqueens.io.BadInputException;
import nqueens.io.Item;
import nqueens.io.Item.Found;
import nqueens.io.Item.Items;
import nqueens.io.Item.Keyed;
import nqueens.io.Item.Word;
import nqueens.io.TextInput;
import nqueens.queens.board.Square;
import nqueens.queens.read.ClaimedSolution.Statement;

/** Finds the solutions in bracketed lists, JSON objects and CSV rows. */
record Records(TextInput input, Claims claims) {
  /** The keys and columns that hold solutions. MiniZinc's model calls its columns q. */
  private static final List<String> NAMES =
      List.of("columns", "solution", "solutions", "queens", "positions", "board", "boards", "q");

  /**
   * The columns of a CSV header that hold the queens: those with one stem that are numbered from 0
   * or 1, in that order, or else one with a known name. A line that is no header has none.
   */
  static List<String> queenColumns(List<String> names) {
    Set<String> known = Set.copyOf(names);
    for (String name : names) {
      if (name.matches("[\\d\\[(].*")) {
        // In "queens,2,4,1,3", the name is a label.
        return List.of();
      } else if (name.matches("\\p{L}++[01]")) {
        String stem = name.substring(0, name.length() - 1);
        List<String> numbered = new ArrayList<>();
        for (int i = known.contains(stem + 0) ? 0 : 1; known.contains(stem + i); i++) {
          numbered.add(stem + i);
        }
        if (numbered.size() >= Claims.LEAST_SIZE) {
          return numbered;
        }
      }
    }
    return NAMES.stream().filter(known::contains).limit(1).toList();
  }

  void readRow(Keyed row, List<String> queenColumns) throws BadInputException {
    Items queens = new Items(row.line());
    queenColumns.forEach(name -> queens.rest().add(row.values().get(name)));
    boolean isOneField = queenColumns.size() == 1;
    read(new Found(isOneField ? queens.rest().get(0) : numbers(queens), List.of(row)));
  }

  /** The parser is past the object, so a fault in it costs no other record. */
  void readObject(Item object) throws BadInputException {
    Set<Keyed> holders = Collections.newSetFromMap(new IdentityHashMap<>());
    try {
      for (Found found : object.under(NAMES, input)) {
        // One solution may be written twice in an object, as a list and as a grid.
        boolean isFirst = found.around().isEmpty() || holders.add(found.around().get(0));
        claims.twin = isFirst ? null : claims.last;
        read(found);
      }
    } catch (BadInputException fault) {
      if (!fault.isInLine()) {
        throw fault;
      }
      claims.drop();
      claims.judge.unreadable(object.line(), fault);
    }
  }

  private void read(Found found) throws BadInputException {
    List<Square> givens = new ArrayList<>();
    Item written = found.near("givens");
    for (Item given : written == null ? List.<Item>of() : written.all()) {
      IntArrayList pair = given instanceof Items list ? numbers(list).numbers() : null;
      if (pair == null || pair.size() != 2) {
        throw input.fault(given.line(), "\"givens\" must be an array of [row, column] pairs");
      }
      givens.add(new Square(pair.getInt(0), pair.getInt(1)));
    }
    Item amazon = found.near("amazon");
    Boolean flag = amazon == null ? null : amazon.flag();
    if (amazon != null && flag == null) {
      throw input.fault(amazon.line(), "amazon must be true or false");
    }
    Item size = found.near("n");
    Item classSize = found.near("classsize");
    claims.stated =
        new Statement(
            size == null ? null : number(size),
            classSize == null ? null : number(classSize),
            flag,
            givens);
    claims.last = null;
    if (found.value() instanceof Word word) {
      SolutionReader.readField(input, word, claims);
    } else {
      readList(found.value());
    }
    claims.end();
    if (claims.last == null) {
      throw input.fault(found.value().line(), "the record holds no solution");
    }
  }

  /** An innermost list is a row, a pair or columns. The list around it ends a solution. */
  void readList(Item item) throws BadInputException {
    boolean isPair =
        item instanceof Items list && list.numbers().size() == 2 && list.rest().isEmpty();
    GridRow row = isPair ? null : GridRow.of(item);
    if (row != null) {
      claims.row(row);
    } else if (item instanceof Word word) {
      SolutionReader.readField(input, word, claims);
    } else if (item instanceof Items list && isNumbers(list)) {
      IntArrayList numbers = numbers(list).numbers();
      if (numbers.size() == 2) {
        claims.pair(list.line(), numbers, /* isBare= */ true);
      } else {
        claims.add(ClaimedSolution.ofColumns(list.line(), numbers));
      }
    } else if (item instanceof Items list) {
      claims.end();
      for (Item part : list.all()) {
        readList(part);
      }
      claims.end();
    } else {
      throw input.fault(item.line(), "an object has no place in the list");
    }
  }

  /** A list's first item tells. A string of four digits is a row or a whole solution. */
  private static boolean isNumbers(Items list) {
    if (!list.numbers().isEmpty() || list.rest().isEmpty()) {
      return true;
    }
    Item first = list.rest().get(0);
    return first.number() == null ? first.text().length() < 2 : !first.text().matches("\\d{4,}");
  }

  /** Packs the rest of a list, which must be whole numbers. */
  Items numbers(Items list) throws BadInputException {
    for (Item item : list.rest()) {
      list.numbers().add(number(item));
    }
    list.rest().clear();
    return list;
  }

  int number(Item item) throws BadInputException {
    Integer number = item.number();
    if (number == null) {
      String shown = item.text().isEmpty() ? "an empty field" : TextInput.quote(item.text());
      throw input.fault(item.line(), shown + " stands where a whole number should");
    }
    return number;
  }
}
