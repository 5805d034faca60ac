package nqueens.cli.options;

import nqueens.cli.terminal.Failure;
import nqueens.cli.terminal.Summary;
import nqueens.tasks.Pool;
import nqueens.tasks.Runner;
import nqueens.tasks.Schedule;
import nqueens.tasks.spark.Cluster;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where and how a plan's tasks run. */
public final class RunnerOptions {
  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Option(
      names = "--schedule",
      paramLabel = "SCHEDULE",
      converter = EnumConverter.Schedules.class,
      completionCandidates = EnumConverter.Schedules.class,
      description = "How tasks get to threads: ${COMPLETION-CANDIDATES} (default: dynamic).")
  private @Nullable Schedule schedule;

  @Option(names = "--spark", description = "Run on Apache Spark, under spark-submit.")
  private boolean spark;

  public boolean onSpark() {
    return spark;
  }

  /** Says where the tasks ran, if Spark has a part in this process. */
  public Summary describe(Summary summary) {
    String where = spark ? "on Spark" : "on local threads, as --spark was not given";
    // spark-submit sets this property.
    return spark || Boolean.getBoolean("SPARK_SUBMIT")
        ? summary.about("spark", spark, where)
        : summary;
  }

  /** The local threads, for a run that is not {@link #onSpark}. */
  public Pool pool() {
    return threads.pool(schedule == null ? Schedule.DEFAULT : schedule);
  }

  /** The runner, for the caller to close. On Spark it takes only portable plans. */
  public Runner open() {
    if (!spark) {
      return pool();
    }
    Failure.refuseIf(threads.isGiven(), "-p has no effect with --spark, which picks its own cores");
    Failure.refuseIf(schedule != null, "--schedule has no effect with --spark");
    Failure.refuseIf(
        getClass().getClassLoader().getResource("org/apache/spark/SparkContext.class") == null,
        "--spark needs Apache Spark 4; run: spark-submit --master URL nqueens.jar ARGUMENTS");
    Failure.refuseIf(
        !Cluster.scalaVersion().startsWith("2.13."),
        "--spark needs Apache Spark 4, on Scala 2.13; this Spark is on Scala "
            + Cluster.scalaVersion());
    return new Cluster();
  }

  /** {@code -p}. */
  public static final class ThreadsOption {
    @Option(
        names = {"-p", "--threads"},
        paramLabel = "THREADS",
        description = "The number of threads (default: one for each processor).")
    private @Nullable Integer threads;

    public boolean isGiven() {
      return threads != null;
    }

    public Pool pool() {
      return pool(Schedule.DEFAULT);
    }

    public Pool pool(Schedule schedule) {
      int count = threads == null ? Pool.defaultThreads() : threads;
      return Failure.checking("-p", () -> new Pool(count, schedule));
    }
  }
}
