package nqueens.queens.sample;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.SplittableRandom;
import nqueens.SolutionSampler.Approximation;
import nqueens.tasks.Deadline;
import nqueens.tasks.Part;
import nqueens.tasks.Plan;
import nqueens.tasks.Worker;

/**
 * Estimates the number of solutions by Neal's annealed importance sampling. Each task is a
 * <em>run</em>, which cools a {@link SwapWalk} from a random placement, and emits the logarithm of
 * its <em>weight</em>. The weights' expected value is the share of the N! placements that are
 * solutions, however fast the runs cool.
 */
public final class Annealing {
  /** Slower cooling gives fewer and more even weights. With this, their variance is about 0.2. */
  private static final int SWEEPS_PER_ROW = 100;

  /** On a small board, shorter runs would often end without meeting a solution. */
  private static final int MIN_SWEEPS = 8000;

  /** The interval is trusted once the runs are worth this many of equal weight. */
  private static final int MIN_EFFECTIVE_RUNS = 20;

  private final int size;
  private final boolean amazons;

  // The sums of the weights are scaled, to stay within the range of a double.
  private double logScale = -Double.MAX_VALUE;
  private double sum;
  private double squares;
  private long runs;

  public Annealing(int size, boolean amazons) {
    this.size = size;
    this.amazons = amazons;
  }

  /** The runs, for a reader to {@link #add}. They never end, so the deadline or the reader must. */
  public Plan<Double> plan(long seed, Deadline deadline) {
    Worker<Double> worker =
        (task, output) -> {
          Runnable check =
              () -> {
                output.checkCancelled();
                deadline.check();
              };
          output.emit(run(SwapWalk.randomOf(seed, task), check));
        };
    return new Part.EvenTasks<>(Long.MAX_VALUE, 0, () -> worker);
  }

  private double run(SplittableRandom random, Runnable check) {
    int sweeps = Math.max(MIN_SWEEPS, SWEEPS_PER_ROW * size);
    // At this tolerance, about a fifth of a walk of queens is spent on solutions.
    double logRatio = Math.log(0.7 / size) / sweeps;
    double ratio = Math.exp(logRatio);
    SwapWalk walk = new SwapWalk(size, amazons, random, check);
    double tolerance = 1;
    long energies = 0;
    for (int sweep = 0; sweep < sweeps; sweep++) {
      energies += walk.energy();
      tolerance *= ratio;
      walk.setTolerance(tolerance);
      walk.sweep();
    }
    // The last factor is the share of the cold walk that is on solutions. The larger the board,
    // the less of the variance comes from here.
    int looks = (int) (3 * sweeps / Math.sqrt(size));
    int solved = 0;
    for (int look = 0; look < looks; look++) {
      walk.sweep();
      solved += walk.energy() == 0 ? 1 : 0;
    }
    return energies * logRatio + Math.log((double) solved / looks);
  }

  public void add(double logWeight) {
    if (logWeight > logScale) {
      double shrink = Math.exp(logScale - logWeight);
      sum *= shrink;
      squares *= shrink * shrink;
      logScale = logWeight;
    }
    double weight = Math.exp(logWeight - logScale);
    sum += weight;
    squares += weight * weight;
    runs++;
  }

  /** Whether enough runs carry the weight for an interval to be trusted. */
  public boolean areEnough() {
    return sum > 0 && sum * sum / squares >= MIN_EFFECTIVE_RUNS;
  }

  /** The estimate, once the runs {@link #areEnough}. */
  public Approximation estimate() {
    double logCount = logScale + Math.log(sum / runs);
    for (int factor = 2; factor <= size; factor++) {
      logCount += Math.log(factor);
    }
    double effectiveRuns = sum * sum / squares;
    double relativeError = Math.sqrt(Math.max(0, runs / effectiveRuns - 1) / (runs - 1));
    // These are the first two terms of the 97.5% quantile of Student's t.
    double margin = (1.96 + 2.37 / (effectiveRuns - 1)) * relativeError;
    // With this many digits, rounding moves an end by less than a sixth of the margin.
    int digits = margin == 0 ? 3 : Math.max(3, 1 + (int) Math.ceil(Math.log10(3 / margin)));
    return new Approximation(
        exp(logCount, digits),
        exp(logCount - margin, digits),
        exp(logCount + margin, digits),
        runs);
  }

  private static BigDecimal exp(double log, int digits) {
    double decimalLog = log / Math.log(10);
    int exponent = (int) Math.floor(decimalLog);
    return BigDecimal.valueOf(Math.pow(10, decimalLog - exponent))
        .setScale(digits - 1, RoundingMode.HALF_EVEN)
        .scaleByPowerOfTen(exponent);
  }
}
