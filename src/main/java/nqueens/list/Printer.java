package nqueens.list;

/**
 * Which solutions a listing emits, and in what form.
 *
 * @param wholeClasses every solution of each class, and not only its canonical form
 * @param amazonsOnly only the solutions that pass the amazon filter
 */
public record Printer<P>(boolean wholeClasses, boolean amazonsOnly, Encoder<P> encoder) {
  /** Emits nothing, for a run that only counts. */
  public static Printer<Void> silent() {
    return new Printer<>(false, false, (prefix, keys, output) -> {});
  }
}
