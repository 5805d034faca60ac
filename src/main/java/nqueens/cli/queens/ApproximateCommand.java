package nqueens.cli.queens;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import nqueens.SolutionSampler;
import nqueens.SolutionSampler.Approximation;
import nqueens.cli.options.Subcommand;
import nqueens.cli.queens.SampleCommand.SamplerOptions;
import nqueens.cli.terminal.Failure;
import nqueens.cli.terminal.ProgressDisplay;
import nqueens.cli.terminal.ProgressDisplay.ProgressOptions;
import nqueens.cli.terminal.Summary;
import nqueens.tasks.Runner.ThreadCount;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code nqueens approximate}: estimates a count. */
@Command(
    name = "approximate",
    abbreviateSynopsis = true,
    header = "Estimate the number of solutions, for N up to 1,000.",
    description =
        "Gives an interval that holds the true number about 95 times in 100. Four times as long"
            + " halves its width.",
    exitCodeList = {
      "0:An estimate was printed",
      "1:There is no solution",
      "2:Bad usage",
      "3:The time was too short for an interval that can be trusted"
    },
    footer = {"  nqueens approximate -n 100", "  nqueens approximate -n 1000 --time 60 --json"})
public final class ApproximateCommand extends Subcommand {
  @Mixin private SamplerOptions options = new SamplerOptions();

  @Option(
      names = "--time",
      paramLabel = "SECONDS",
      description = "How long to sample for (default: 10).")
  private Duration time = Duration.ofSeconds(10);

  @Option(names = "--json", description = "Print the estimate as one JSON object.")
  private boolean json;

  @Mixin private ProgressOptions progress = new ProgressOptions();

  @Override
  public void run() throws InterruptedException {
    SolutionSampler sampler = options.sampler(SolutionSampler.MAX_APPROXIMATE_SIZE);
    Summary summary = new Summary().board(options.size);
    Approximation result;
    try (ProgressDisplay display = progress.display(/* linesOnStdout= */ false)) {
      result = sampler.onProgress(display).approximate(time).orElseThrow(options::noSolution);
    } catch (TimeoutException e) {
      throw Failure.of(e.getMessage() + "; give it more time with --time");
    }
    String estimate = scientific(result.estimate());
    String low = scientific(result.low());
    String high = scientific(result.high());
    String label = options.amazon ? "Amazon solutions" : "Solutions";
    summary
        .about("amazons", options.amazon, options.amazon ? "amazons" : "queens")
        .result("estimate", estimate, Summary.line(label, "about " + estimate))
        .result("low", low, Summary.line("95% interval", low + " to " + high))
        .result("high", high, "")
        .about("runs", result.runs(), "estimated from " + result.runs() + " runs")
        .about("seed", sampler.seed(), "seed " + sampler.seed())
        .threads(new ThreadCount(options.threads.pool().threads()))
        .seconds()
        .print(json, /* dataOnStdout= */ false);
  }

  /** Even a small number gets an exponent, so that it cannot pass for an exact count. */
  private static String scientific(BigDecimal number) {
    int exponent = number.precision() - number.scale() - 1;
    return number.scaleByPowerOfTen(-exponent).toPlainString() + "e" + exponent;
  }
}
