package nqueens.cli.queens;

import static nqueens.cli.terminal.Failure.refuseIf;

import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.stream.Stream;
import nqueens.Solution;
import nqueens.SolutionSampler;
import nqueens.cli.options.RunnerOptions.ThreadsOption;
import nqueens.cli.options.Subcommand;
import nqueens.cli.terminal.DataWriter;
import nqueens.cli.terminal.Failure;
import nqueens.cli.terminal.ProgressDisplay;
import nqueens.cli.terminal.ProgressDisplay.ProgressOptions;
import nqueens.queens.board.ArrayPlacement;
import nqueens.queens.board.Constraints;
import nqueens.queens.print.ColumnWriter;
import nqueens.queens.print.SolutionFormat;
import nqueens.queens.print.SvgSheet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code nqueens sample}: prints random solutions. */
@Command(
    name = "sample",
    abbreviateSynopsis = true,
    header = "Print uniformly random solutions, for N up to 100,000.",
    description =
        "The solutions are independent, so they may repeat, and each is verified. The same seed"
            + " gives the same ones at any number of threads. The draws are exactly uniform up to"
            + " N = 14 (16 for amazons), and come from a Metropolis walk beyond.",
    exitCodeList = {
      "0:The solutions were printed",
      "1:There is no solution",
      "2:Bad usage",
      "3:Failure: I/O or memory"
    },
    footer = {
      "  nqueens sample -n 50 --count 10000 --seed 7 -o fifty.csv",
      "  nqueens sample -n 20 --amazon --format board"
    })
public final class SampleCommand extends Subcommand {
  /** The options that {@link ApproximateCommand} has too. */
  static final class SamplerOptions {
    @Option(names = "-n", paramLabel = "N", required = true, description = "The size of the board.")
    int size;

    @Option(names = "--amazon", description = "Keep the queens from a knight's move apart too.")
    boolean amazon;

    @Option(
        names = "--seed",
        paramLabel = "S",
        description = "The seed (default: a new one, which is reported).")
    private @Nullable Long seed;

    @Mixin ThreadsOption threads = new ThreadsOption();

    SolutionSampler sampler(int maxSize) {
      refuseIf(size < 1 || size > maxSize, "-n: N must be from 1 to " + maxSize + ", not " + size);
      SolutionSampler sampler =
          new SolutionSampler(size).amazons(amazon).threads(threads.pool().threads());
      return seed == null ? sampler : sampler.seed(seed);
    }

    Failure noSolution() {
      return Failure.no("N = " + size + " has no " + (amazon ? "amazon " : "") + "solution");
    }
  }

  @Mixin private SamplerOptions options = new SamplerOptions();

  @Option(names = "--count", paramLabel = "K", description = "Print K solutions (default: 1).")
  private long count = 1;

  @Mixin private OutputOptions outputOptions = new OutputOptions();
  @Mixin private ProgressOptions progress = new ProgressOptions();

  @Override
  public void run() throws IOException, InterruptedException {
    SolutionSampler sampler = options.sampler(SolutionSampler.MAX_SIZE);
    SolutionFormat format = outputOptions.formatFor(options.size);
    refuseIf(count < 1, "--count must be at least 1, not " + count);
    refuseIf(
        format == SolutionFormat.SVG && count > SvgSheet.MAX_BOARDS,
        "--format svg draws at most " + SvgSheet.MAX_BOARDS + " boards, so lower --count");
    try (DataWriter output = outputOptions.open();
        ProgressDisplay display = progress.display(output.isStandardOutput());
        Stream<Solution> sample = sampler.onProgress(display).sample(count)) {
      Iterator<ArrayPlacement> solutions = sample.map(SampleCommand::placement).iterator();
      if (!solutions.hasNext()) {
        throw options.noSolution();
      }
      // The seed comes first, as a closed pipe or a signal may cut the output short.
      if (options.seed == null) {
        display.say("Repeat this sample with --seed " + sampler.seed());
      }
      ColumnWriter.print(new Constraints.Builder(options.size).build(), solutions, format, output);
      output.commit();
    }
  }

  private static ArrayPlacement placement(Solution solution) {
    int[] columns = solution.columns();
    Arrays.setAll(columns, row -> columns[row] - 1);
    return ArrayPlacement.of(columns);
  }
}
