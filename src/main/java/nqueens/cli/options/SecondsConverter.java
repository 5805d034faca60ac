package nqueens.cli.options;

import java.time.Duration;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a time limit in seconds, such as {@code 10} or {@code 0.5}. */
public final class SecondsConverter implements ITypeConverter<Duration> {
  @Override
  public Duration convert(String text) {
    double seconds = text.matches("\\d{1,9}(\\.\\d*)?|\\.\\d+") ? Double.parseDouble(text) : 0;
    if (seconds == 0) {
      throw new TypeConversionException("'" + text + "' is not a number of seconds above 0");
    }
    return Duration.ofNanos(Math.max(1, (long) (seconds * 1e9)));
  }
}
