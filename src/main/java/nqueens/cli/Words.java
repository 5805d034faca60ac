package nqueens.cli;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import nqueens.Count;
import nqueens.Engine;
import nqueens.Selection;
import nqueens.format.Format;
import nqueens.parallel.Schedule;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The words that stand for an enum's constants, for parsing and for shell completion. */
abstract class Words<E extends Enum<E>> implements ITypeConverter<E>, Iterable<String> {
  private final List<E> constants;

  Words(E[] constants) {
    this.constants = List.of(constants);
  }

  static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  @Override
  public E convert(String word) {
    for (E constant : constants) {
      if (of(constant).equalsIgnoreCase(word)) {
        return constant;
      }
    }
    throw new TypeConversionException("'" + word + "' is not one of " + String.join(", ", this));
  }

  @Override
  public Iterator<String> iterator() {
    List<String> words = new ArrayList<>();
    for (E constant : constants) {
      words.add(of(constant));
    }
    return words.iterator();
  }

  static final class Selections extends Words<Selection> {
    Selections() {
      super(Selection.values());
    }
  }

  static final class Engines extends Words<Engine> {
    Engines() {
      super(Engine.values());
    }
  }

  static final class CountNames extends Words<Count> {
    CountNames() {
      super(Count.values());
    }
  }

  static final class Formats extends Words<Format> {
    Formats() {
      super(Format.values());
    }
  }

  static final class Schedules extends Words<Schedule> {
    Schedules() {
      super(Schedule.values());
    }
  }

  static final class SymmetryModes extends Words<QueryOptions.SymmetryMode> {
    SymmetryModes() {
      super(QueryOptions.SymmetryMode.values());
    }
  }
}
