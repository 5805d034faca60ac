package nqueens.cli.options;

import java.lang.reflect.ParameterizedType;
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
    implements ITypeConverter<Enum<?>>, Iterable<String> {
  private final Map<String, Enum<?>> byWord = new LinkedHashMap<>();

  /** Takes every constant of the enum that the subclass names. */
  protected EnumConverter() {
    ParameterizedType parent = (ParameterizedType) getClass().getGenericSuperclass();
    for (Object constant : ((Class<?>) parent.getActualTypeArguments()[0]).getEnumConstants()) {
      byWord.put(of((Enum<?>) constant), (Enum<?>) constant);
    }
  }

  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  @Override
  public Enum<?> convert(String word) {
    Enum<?> constant = byWord.get(word.toLowerCase(Locale.ROOT));
    if (constant == null) {
      throw new TypeConversionException("'" + word + "' is not one of " + String.join(", ", this));
    }
    return constant;
  }

  @Override
  public Iterator<String> iterator() {
    return byWord.keySet().iterator();
  }

  public static final class Selections extends EnumConverter<Selection> {}

  public static final class Engines extends EnumConverter<Engine> {}

  public static final class Formats extends EnumConverter<SolutionFormat> {}

  public static final class Schedules extends EnumConverter<Schedule> {}
}
