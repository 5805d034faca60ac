package nqueens.tasks.speedup;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.IntUnaryOperator;
import nqueens.tasks.Schedule;
import nqueens.tasks.speedup.RunTrace.ThreadTrace;

/**
 * Predicts speedup from a run on one thread. It takes a task to last as long whatever runs beside
 * it, so it leaves out shared caches and memory. All times are seconds.
 *
 * @param serial setting up the plan and the pool, the end, and the collector's pauses
 * @param perTask the time between two tasks, which is spent under one lock
 * @param parts each part's task times in order, after the time to make a worker
 * @param emits whether the run is a listing, whose windows are short
 */
record SpeedupModel(double serial, double perTask, List<SpeedupModel.Tasks> parts, boolean emits) {
  record Tasks(double workerSetUp, DoubleList seconds) {}

  /** Where the pauses fell is not known, so each task gives up the same share of its time. */
  static SpeedupModel of(RunTrace oneThread, boolean emits) {
    double busy = Double.MIN_NORMAL;
    double between = 0;
    double inThreads = 0;
    long gaps = 0;
    for (ThreadTrace thread : oneThread.threadTraces()) {
      int last = thread.starts.size() - 1;
      long inTasks = thread.ends.longStream().sum() - thread.starts.longStream().sum();
      busy += inTasks;
      between += (double) (thread.ends.getLong(last) - thread.starts.getLong(0) - inTasks);
      inThreads += (double) (thread.ends.getLong(last) - thread.opened);
      gaps += last;
    }
    double paused = Math.min(busy, (double) oneThread.pauseNanos());
    double unpaused = 1 - paused / busy;
    return new SpeedupModel(
        (oneThread.nanos() - inThreads + paused) / 1e9,
        between / 1e9 / Math.max(1, gaps),
        oneThread.threadTraces().stream().map(thread -> tasksOf(thread, unpaused)).toList(),
        emits);
  }

  private static Tasks tasksOf(ThreadTrace thread, double unpaused) {
    DoubleList seconds = new DoubleArrayList(thread.starts.size());
    for (int task = 0; task < thread.starts.size(); task++) {
      seconds.add(unpaused * (thread.ends.getLong(task) - thread.starts.getLong(task)) / 1e9);
    }
    return new Tasks((thread.starts.getLong(0) - thread.opened) / 1e9, seconds);
  }

  long tasks() {
    return parts.stream().mapToLong(part -> part.seconds().size()).sum();
  }

  double longestTask() {
    return parts.stream().mapToDouble(SpeedupModel::longest).max().orElse(0);
  }

  /** Amdahl's law: no schedule does better. */
  double amdahl(int cores) {
    return (serial + work()) / (serial + work() / cores);
  }

  /**
   * Graham's bound ("Bounds on multiprocessing timing anomalies", 1969): a schedule that never
   * idles a core while a task waits does no worse.
   */
  double graham(int cores) {
    double tails = parts.stream().mapToDouble(SpeedupModel::longest).sum() * (cores - 1) / cores;
    return (serial + work()) / (serial + work() / cores + tails);
  }

  /** The speedup that a simulation of the schedule gives. */
  double speedup(Schedule schedule, int threads, int cores) {
    return seconds(schedule, 1, 1) / seconds(schedule, threads, cores);
  }

  private double seconds(Schedule schedule, int threads, int cores) {
    double seconds = serial;
    for (Tasks part : parts) {
      seconds += new ScheduleSimulation(schedule, emits, threads, cores, perTask).seconds(part);
    }
    return seconds;
  }

  /** All the time that threads can share: making workers, the tasks, and the gaps between them. */
  double work() {
    double work = perTask * tasks();
    for (Tasks part : parts) {
      work += part.workerSetUp() + part.seconds().doubleStream().sum();
    }
    return work;
  }

  private static double longest(Tasks part) {
    return part.seconds().doubleStream().max().orElse(0);
  }

  /**
   * Plays a {@link Schedule} over measured task times, one window after another.
   *
   * <p>It first gives each thread a core. Where threads outnumber cores, those that are busy slow
   * down alike, so events keep their order, and each stretch of time just grows by the ratio.
   */
  private record ScheduleSimulation(
      Schedule schedule, boolean emits, int threads, int cores, double perTask) {
    private static final int NONE = -1;

    private record Free(double time, int thread) {}

    private record Range(int from, int to) {}

    double seconds(Tasks part) {
      int count = part.seconds().size();
      int window = schedule == Schedule.DYNAMIC ? count : Schedule.window(threads, emits);
      double seconds = 0;
      for (int from = 0; from < count; from += window) {
        DoubleList tasks = part.seconds().subList(from, Math.min(count, from + window));
        seconds += onCores(endOfEachThread(tasks, from == 0 ? part.workerSetUp() : 0));
      }
      return seconds;
    }

    private double[] endOfEachThread(DoubleList tasks, double setUp) {
      IntUnaryOperator nextTask = dealer(tasks.size());
      Queue<Free> free = new PriorityQueue<>(Comparator.comparingDouble(Free::time));
      for (int thread = 0; thread < threads; thread++) {
        free.add(new Free(setUp, thread));
      }
      double[] ends = new double[threads];
      double lockFree = 0;
      for (Free first = free.poll(); first != null; first = free.poll()) {
        int task = nextTask.applyAsInt(first.thread());
        if (task != NONE) {
          lockFree = Math.max(lockFree, first.time()) + perTask;
          ends[first.thread()] = lockFree + tasks.getDouble(task);
          free.add(new Free(ends[first.thread()], first.thread()));
        }
      }
      return ends;
    }

    private double onCores(double[] ends) {
      Arrays.sort(ends);
      double seconds = 0;
      for (int ended = 0; ended < threads; ended++) {
        double stretch = ends[ended] - (ended == 0 ? 0 : ends[ended - 1]);
        seconds += stretch * Math.max(1, (threads - ended) / (double) cores);
      }
      return seconds;
    }

    /** Returns a function from a thread to its next task, or to {@link #NONE}. */
    private IntUnaryOperator dealer(int tasks) {
      return switch (schedule) {
        case DYNAMIC -> {
          int[] next = {0};
          yield thread -> next[0] < tasks ? next[0]++ : NONE;
        }
        case STATIC, SHUFFLED -> {
          List<Iterator<Integer>> blocks =
              schedule.blocks(tasks, threads).stream().map(List::iterator).toList();
          yield thread -> blocks.get(thread).hasNext() ? blocks.get(thread).next() : NONE;
        }
        case STEALING -> {
          List<Deque<Range>> deques = new ArrayList<>();
          for (int thread = 0; thread < threads; thread++) {
            deques.add(new ArrayDeque<>());
          }
          deques.get(0).add(new Range(0, tasks));
          yield thread -> popOrSteal(deques, thread);
        }
      };
    }

    /** A thread takes its own newest range, or else the oldest of the next thread that has one. */
    private int popOrSteal(List<Deque<Range>> deques, int thread) {
      Range range = deques.get(thread).pollLast();
      for (int other = 1; range == null && other < threads; other++) {
        range = deques.get((thread + other) % threads).pollFirst();
      }
      if (range == null) {
        return NONE;
      }
      for (int length = range.to() - range.from(); length > 1; length /= 2) {
        deques.get(thread).add(new Range(range.from() + length / 2, range.from() + length));
      }
      return range.from();
    }
  }
}
