package nqueens.tasks.checkpoint;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import nqueens.tasks.Part;
import nqueens.tasks.WrappedPart;

/** A set of task numbers, as ranges that do not touch. Each runs from a number to before an end. */
final class TaskRanges implements Serializable {
  private static final long serialVersionUID = 1;

  private final NavigableMap<Long, Long> ends = new TreeMap<>();

  TaskRanges(List<List<Long>> pairs) {
    for (List<Long> pair : pairs) {
      add(pair.get(0), pair.get(1));
    }
  }

  void add(long from, long to) {
    long end = firstOutside(to);
    Map.Entry<Long, Long> before = ends.floorEntry(from);
    long start = before != null && before.getValue() >= from ? before.getKey() : from;
    ends.subMap(start, true, end, true).clear();
    ends.put(start, end);
  }

  /** The first number from this one on that the set lacks. */
  long firstOutside(long number) {
    Map.Entry<Long, Long> range = ends.floorEntry(number);
    return range == null ? number : Math.max(number, range.getValue());
  }

  List<List<Long>> pairs() {
    return ends.entrySet().stream()
        .map(range -> List.of(range.getKey(), range.getValue()))
        .toList();
  }

  /** The tasks of a part that are not in this set. */
  Part<Void> leaveOutOf(Part<Void> tasks) {
    return new WrappedPart<>(tasks) {
      @Override
      public long firstFrom(long number) {
        long task = super.firstFrom(number);
        while (firstOutside(task) != task) {
          task = super.firstFrom(firstOutside(task));
        }
        return task;
      }

      @Override
      public double work(long from, long to) {
        double work = 0;
        for (long start = firstOutside(from); start < to; ) {
          long end = Math.min(to, Objects.requireNonNullElse(ends.higherKey(start), to));
          work += super.work(start, end);
          start = firstOutside(end);
        }
        return work;
      }
    };
  }
}
