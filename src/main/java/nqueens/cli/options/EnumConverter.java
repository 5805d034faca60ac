package nqueens.cli.options;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import nqueens.Engine;
import nqueens.Selection;
import nqueens.queens.print.SolutionFormat;
import nqueens.tasks.Schedule;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The words that stand for an enum's constants, for parsing and for shell completion. */
public abstract class EnumConverter<E extends Enum<E>>
    implements ITypeConverter<E>, Iterable<String> {
  private final Map<String, E> byWord = new LinkedHashMap<>();

  public EnumConverter(E[] constants) {
    for (E constant : constants) {
      byWord.put(of(constant), constant);
    }
  }

  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  @Override
  public E convert(String word) {
    E constant = byWord.get(word.toLowerCase(Locale.ROOT));
    if (constant == null) {
      throw new TypeConversionException("'" + word + "' is not one of " + String.join(", ", this));
    }
    return constant;
  }

  @Override
  public Iterator<String> iterator() {
    return byWord.keySet().iterator();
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
