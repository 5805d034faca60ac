package nqueens.cli.options;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import nqueens.Engine;
import nqueens.Selection;
import nqueens.queens.print.SolutionFormat;
import nqueens.tasks.Schedule;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The words that stand for an enum's constants, for parsing and for shell completion. */
public abstract class EnumConverter<E extends Enum<E>>
    implements ITypeConverter<E>, Iterable<String> {
  private final List<E> constants;

  public EnumConverter(E[] constants) {
    this.constants = List.of(constants);
  }

  public static String of(Enum<?> constant) {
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

  public static final class Selections extends EnumConverter<Selection> {
    Selections() {
      super(Selection.values());
    }
  }

  public static final class Engines extends EnumConverter<Engine> {
    Engines() {
      super(Engine.values());
    }
  }

  public static final class Formats extends EnumConverter<SolutionFormat> {
    public Formats() {
      super(SolutionFormat.values());
    }
  }

  public static final class Schedules extends EnumConverter<Schedule> {
    Schedules() {
      super(Schedule.values());
    }
  }
}
