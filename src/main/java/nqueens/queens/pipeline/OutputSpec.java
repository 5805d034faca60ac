package nqueens.queens.pipeline;

import java.util.Objects;
import nqueens.Selection;
import org.jspecify.annotations.Nullable;

/**
 * Which solutions a listing emits, and in what form.
 *
 * @param encoder takes the selected solutions
 * @param saver takes every dictionary entry, whatever the selection
 */
public record OutputSpec<P>(
    Selection selection, SolutionEncoder<P> encoder, @Nullable SolutionEncoder<P> saver) {
  public OutputSpec {
    Objects.requireNonNull(selection);
  }

  /** Emits the selected solutions, and saves nothing. */
  public OutputSpec(Selection selection, SolutionEncoder<P> encoder) {
    this(selection, encoder, null);
  }

  /** Emits nothing, for a run that only counts. */
  public static <P> OutputSpec<P> silent() {
    return silent(Selection.UNIQUE);
  }

  /** The selection still decides which prefixes are searched. */
  public static <P> OutputSpec<P> silent(Selection selection) {
    return new OutputSpec<>(selection, (prefix, keys, pieces) -> {});
  }

  public OutputSpec<P> alsoSaving(SolutionEncoder<P> saver) {
    return new OutputSpec<>(selection, encoder, saver);
  }
}
