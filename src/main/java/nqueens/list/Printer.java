package nqueens.list;

import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Which solutions a listing emits, and in what form.
 *
 * @param wholeClasses every solution of each class, and not only its canonical form
 * @param amazonsOnly only the solutions that pass the amazon filter
 * @param saver takes every dictionary entry, whatever the encoder takes
 */
public record Printer<P>(
    boolean wholeClasses, boolean amazonsOnly, Encoder<P> encoder, @Nullable Encoder<P> saver) {
  /** Emits nothing, for a run that only counts. */
  public static <P> Printer<P> silent() {
    return new Printer<>(false, false, (prefix, keys, pieces) -> {}, null);
  }

  /** Binds pieces to their reader, so that the pieces of several encoders can share a stream. */
  public static <P> Encoder<BooleanSupplier> addressed(Encoder<P> encoder, Predicate<P> reader) {
    return (prefix, keys, deliveries) ->
        encoder.encode(prefix, keys, piece -> deliveries.accept(() -> reader.test(piece)));
  }

  public Printer<P> alsoSaving(Encoder<P> saver) {
    return new Printer<>(wholeClasses, amazonsOnly, encoder, saver);
  }
}
