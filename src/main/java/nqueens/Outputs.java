package nqueens;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.WritableByteChannel;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import nqueens.dictionary.DictionaryWriter;
import nqueens.dictionary.Run;
import nqueens.format.Format;
import nqueens.list.Printer;
import nqueens.list.TextEncoder;
import nqueens.parallel.Plan;
import nqueens.parallel.Runner;
import nqueens.parallel.Shard;
import nqueens.parallel.Sums;
import org.jspecify.annotations.Nullable;

/**
 * One run of the three stages into channels: printed solutions, a saved dictionary, or both. It is
 * public for the command line, and is not part of the API.
 */
public final class Outputs {
  /** The largest board whose dictionary can be saved. */
  public static final int MAX_SAVED_SIZE = DictionaryWriter.MAX_SIZE;

  private final Query query;
  private Printer<BooleanSupplier> printer = Printer.silent();
  private @Nullable Sink<?> sink;
  private @Nullable DictionaryWriter dictionary;

  public Outputs(Query query) {
    this.query = query;
  }

  /** A listing that spells its text, but emits only how many bytes that takes. */
  public static Plan<Integer> weighing(Query query, Selection selection, Format format) {
    TextEncoder encoder = new TextEncoder(query.size(), format, !selection.wholeClasses());
    return query.listing(
        selection.printer(
            (prefix, keys, sizes) ->
                encoder.encode(
                    prefix,
                    keys,
                    chunk -> {
                      sizes.accept(chunk.bytes().remaining());
                      encoder.recycle(chunk);
                    })));
  }

  /** Prints from a saved dictionary, without searching. */
  public static void replay(
      SavedDictionary saved,
      Selection selection,
      Format format,
      WritableByteChannel channel,
      long skip,
      long limit)
      throws IOException, InterruptedException {
    saved.print(selection, Sink.of(saved.size(), selection, format, channel, limit), skip, limit);
  }

  /** Adds the printed solutions, before any {@link #save}. */
  public Outputs print(
      Selection selection, Format format, WritableByteChannel channel, long limit) {
    sink = Sink.of(query.size(), selection, format, channel, limit);
    printer = selection.printer(sink.addressed());
    return this;
  }

  /** Adds the dictionary, which is complete only if the run is. */
  public Outputs save(WritableByteChannel channel) throws IOException {
    if (query.isConstrained()) {
      throw new IllegalStateException(Query.NO_SYMMETRY);
    }
    Range.check("N for a saved dictionary", query.size(), MAX_SAVED_SIZE);
    DictionaryWriter writer = new DictionaryWriter(query.size(), channel);
    printer = printer.alsoSaving(Printer.<Run>addressed(Run::pack, run -> add(run, writer)));
    dictionary = writer;
    return this;
  }

  private static boolean add(Run run, DictionaryWriter writer) {
    try {
      writer.add(run);
      return true;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The shard's sums, or nothing if the limit stopped the search. */
  public Optional<Sums> run(Runner runner, Shard shard, DoubleConsumer progress)
      throws IOException, InterruptedException {
    Plan<BooleanSupplier> plan = shard.of(query.listing(printer));
    Optional<Sums> sums;
    try {
      sums = runner.stream(plan, progress, BooleanSupplier::getAsBoolean);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    if (sink != null) {
      sink.finish();
    }
    if (dictionary != null && sums.isPresent()) {
      dictionary.finish();
    }
    return sums;
  }
}
