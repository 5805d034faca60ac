package nqueens.queens;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.WritableByteChannel;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import nqueens.Selection;
import nqueens.queens.pipeline.Listing.OutputSpec;
import nqueens.queens.pipeline.SolutionEncoder;
import nqueens.queens.print.SolutionPrinter;
import nqueens.queens.print.SolutionPrinter.Sink;
import nqueens.queens.store.DictionaryWriter;
import nqueens.queens.store.PackedEntries;
import nqueens.tasks.Plan;
import nqueens.tasks.Runner;
import nqueens.tasks.Runner.FinishedRange;
import nqueens.tasks.Runner.RunReport;
import nqueens.tasks.Shard;
import org.jspecify.annotations.Nullable;

/**
 * One run of the three stages into channels: printed solutions, a saved dictionary, or both. The
 * two share one ordered stream, whose pieces are the writes that the calling thread is to make.
 *
 * @param printer null to print nothing
 * @param dictionary null to save nothing; what it gets is complete only if the run finishes
 */
public record ChannelListing(
    QueryPlan plan, @Nullable SolutionPrinter printer, @Nullable WritableByteChannel dictionary) {
  public RunReport run(Runner runner, Shard shard, Consumer<FinishedRange> listener)
      throws IOException, InterruptedException {
    int size = plan.query().size();
    OutputSpec<BooleanSupplier> output = OutputSpec.silent(Selection.UNIQUE);
    Sink<?> sink = null;
    if (printer != null) {
      sink = printer.newSink(plan.query().board());
      output = new OutputSpec<>(printer.selection(), writesTo(sink));
    }
    DictionaryWriter writer = dictionary == null ? null : new DictionaryWriter(size, dictionary);
    if (writer != null) {
      SolutionEncoder<BooleanSupplier> saver =
          deferred(PackedEntries::pack, (PackedEntries entries) -> save(entries, writer));
      output = new OutputSpec<>(output.selection(), output.encoder(), saver);
    }
    Plan<BooleanSupplier> tasks = (shard.isWhole() ? plan : plan.withoutCounts()).listing(output);
    RunReport result;
    try {
      result = runner.run(shard.of(tasks), listener, BooleanSupplier::getAsBoolean);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    if (sink != null) {
      sink.finish();
    }
    if (writer != null && result.finished()) {
      writer.finish();
    }
    return result;
  }

  private static <P> SolutionEncoder<BooleanSupplier> writesTo(Sink<P> sink) {
    return deferred(sink.encoder(), sink);
  }

  private static boolean save(PackedEntries entries, DictionaryWriter writer) {
    try {
      writer.add(entries);
      return true;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Encodes on a task's thread, and leaves it to the calling thread to write each piece. */
  private static <P> SolutionEncoder<BooleanSupplier> deferred(
      SolutionEncoder<P> encoder, Predicate<P> write) {
    return (prefix, keys, writes) ->
        encoder.encode(prefix, keys, piece -> writes.accept(() -> write.test(piece)));
  }
}
