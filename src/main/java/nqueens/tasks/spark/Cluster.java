package nqueens.tasks.spark;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import nqueens.tasks.Part;
import nqueens.tasks.Plan;
import nqueens.tasks.PortablePlan;
import nqueens.tasks.Runner;
import nqueens.tasks.spark.Batch.Outcome;
import nqueens.tasks.spark.Batch.Result;
import org.apache.spark.FutureAction;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.collection.Iterator;
import scala.concurrent.ExecutionContext;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;
import scala.util.Properties;

/**
 * Runs {@link PortablePlan}s on Apache Spark, which starts with the first run and is set up by
 * {@code spark-submit}. Jobs overlap, so a core never waits for the end of one. Spark hands over
 * one result for each batch, however often it retried it or ran it speculatively.
 */
public final class Cluster implements Runner {
  private @Nullable JavaSparkContext context;
  private int threads;

  /** The version of Scala that Spark runs on, such as {@code 2.13.17}. */
  public static String scalaVersion() {
    return Properties.versionNumberString();
  }

  /** The most slots for tasks that Spark has had so far. */
  @Override
  public int threads() {
    return threads;
  }

  @Override
  public <P> RunReport run(
      Plan<P> plan, Consumer<FinishedRange> listener, @Nullable Predicate<P> reader)
      throws InterruptedException {
    JavaSparkContext spark = start();
    Broadcast<PortablePlan<P>> shipped = calling(() -> spark.broadcast((PortablePlan<P>) plan));
    Batcher<P> batcher = new Batcher<>((PortablePlan<P>) plan, shipped);
    BlockingQueue<Outcome<P>> arrivals = new LinkedBlockingQueue<>();
    double backlog = backlog(spark.getConf());
    Queue<Long> unread = new ArrayDeque<>();
    Map<Long, List<P>> early = new HashMap<>();
    try {
      while (batcher.hasNext() || !unread.isEmpty()) {
        int slots = calling(() -> slots(spark));
        threads = Math.max(threads, slots);
        if (batcher.hasNext() && unread.size() - early.size() <= backlog * slots) {
          List<Batch<P>> batches = new ArrayList<>();
          while (batches.size() < slots && batcher.hasNext()) {
            batches.add(batcher.next(slots));
          }
          batches.forEach(batch -> unread.add(batch.from()));
          calling(() -> submit(spark, batches, arrivals));
          continue;
        }
        Result<P> result = arrivals.take().get();
        FinishedRange range = batcher.finish(result);
        listener.accept(range);
        early.put(range.from(), result.pieces);
        for (List<P> pieces; (pieces = early.remove(unread.peek())) != null; unread.remove()) {
          if (reader != null && !pieces.stream().allMatch(reader)) {
            return new RunReport(/* finished= */ false, new ThreadCount(threads));
          }
        }
      }
      shipped.destroy();
      return new RunReport(/* finished= */ true, new ThreadCount(threads));
    } finally {
      if (!unread.isEmpty() && !spark.sc().isStopped()) {
        spark.cancelAllJobs();
      }
    }
  }

  private JavaSparkContext start() {
    if (context == null) {
      SparkConf settings = new SparkConf().setIfMissing("spark.app.name", "nqueens");
      // Kryo, which many sites make their default, cannot write records.
      settings.set("spark.serializer", "org.apache.spark.serializer.JavaSerializer");
      // Without this setting, the default parallelism is the number of the executors' cores.
      settings.remove("spark.default.parallelism");
      context = calling(() -> new JavaSparkContext(settings));
    }
    return context;
  }

  /**
   * More batches are sent when no more than this many are outstanding for each slot. Dynamic
   * allocation asks for as many slots as there are outstanding tasks, times a ratio. This backlog
   * lets it double the slots that it has.
   */
  private static double backlog(SparkConf settings) {
    return settings.getBoolean("spark.dynamicAllocation.enabled", false)
        ? 2 / settings.getDouble("spark.dynamicAllocation.executorAllocationRatio", 1)
        : 1;
  }

  /** How many tasks the executors can run at once now. A task may take a fraction of a core. */
  private static int slots(JavaSparkContext spark) {
    return slots(spark.defaultParallelism(), spark.sc().conf().get("spark.task.cpus", "1"));
  }

  static int slots(int cores, String coresPerTask) {
    BigDecimal each = new BigDecimal(coresPerTask.strip());
    return Math.max(1, BigDecimal.valueOf(cores).divideToIntegralValue(each).intValue());
  }

  /** Starts a job, which adds each batch's result to the arrivals, or else its own failure. */
  private static <P> FutureAction<BoxedUnit> submit(
      JavaSparkContext spark, List<Batch<P>> batches, Queue<Outcome<P>> arrivals) {
    List<Object> partitions = new ArrayList<>(IntStream.range(0, batches.size()).boxed().toList());
    JavaRDD<Outcome<P>> results = spark.parallelize(batches, batches.size()).map(Batch::execute);
    FutureAction<BoxedUnit> job =
        spark
            .sc()
            .submitJob(
                results.rdd(),
                new First<Outcome<P>>(),
                CollectionConverters.asScala(partitions).toSeq(),
                (partition, result) -> {
                  arrivals.add(result);
                  return BoxedUnit.UNIT;
                },
                () -> BoxedUnit.UNIT);
    job.onComplete(
        end -> end.isFailure() && arrivals.add(failure(end.failed().get())),
        ExecutionContext.global());
    return job;
  }

  /** Calls Spark, which is Scala and so throws checked exceptions without declaring them. */
  private static <T> T calling(Callable<T> spark) {
    try {
      return spark.call();
    } catch (Exception e) {
      throw new ClusterException(e);
    }
  }

  private static <P> Outcome<P> failure(Throwable cause) {
    return () -> {
      throw new ClusterException(cause);
    };
  }

  @Override
  public void close() {
    if (context != null) {
      context.close();
    }
  }

  /** A partition's one element. */
  private record First<T>() implements Function1<Iterator<T>, T>, Serializable {
    @Override
    public T apply(Iterator<T> partition) {
      return partition.next();
    }
  }

  /**
   * Cuts a plan into batches, by the pace of those that have finished. They are long enough to hide
   * Spark's cost for each and short enough for checkpoints, and they shrink towards the end, so
   * that the cores finish together.
   */
  private static final class Batcher<P> {
    private static final double LONGEST_NANOS = 3e9;
    private static final double SHORTEST_NANOS = 0.2e9;

    /** A batch has at most this many times the tasks that the pace was measured on. */
    private static final int GROWTH = 8;

    /**
     * Each result scales the weight of earlier ones by this, as some plans' later tasks are longer.
     */
    private static final double DECAY = 0.8;

    private final UUID run = UUID.randomUUID();
    private final Broadcast<PortablePlan<P>> plan;
    private final Part<P> part;
    private final double totalWork;
    private long next;
    private double measuredTasks;
    private double measuredNanos = 1;

    Batcher(PortablePlan<P> plan, Broadcast<PortablePlan<P>> broadcast) {
      this.plan = broadcast;
      part = plan.part();
      totalWork = part.work();
      next = part.firstFrom(0);
    }

    boolean hasNext() {
      return next < part.size();
    }

    Batch<P> next(int cores) {
      double tasksPerNano = measuredTasks / measuredNanos;
      double most = Math.min(LONGEST_NANOS * tasksPerNano, GROWTH * measuredTasks);
      double fairWork = part.work(next, part.size()) / (2 * cores);
      long from = next;
      long tasks = 0;
      do {
        next = part.firstFrom(next + 1);
        tasks++;
      } while (hasNext()
          && tasks < most
          && (tasks < SHORTEST_NANOS * tasksPerNano || part.work(from, next) < fairWork));
      return new Batch<>(run, plan, from, next);
    }

    /** Learns the pace from a result, and gives its range. */
    FinishedRange finish(Result<P> result) {
      measuredTasks = (DECAY * measuredTasks) + result.tasks;
      measuredNanos = (DECAY * measuredNanos) + result.nanos;
      return result.range(part, totalWork);
    }
  }
}
