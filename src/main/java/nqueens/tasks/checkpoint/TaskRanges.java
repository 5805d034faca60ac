package nqueens.tasks.checkpoint;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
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

  /** The first number of the next range after this number, or the limit if that is less. */
  long nextInside(long number, long limit) {
    Long start = ends.higherKey(number);
    return start == null ? limit : Math.min(limit, start);
  }

  List<List<Long>> pairs() {
    List<List<Long>> pairs = new ArrayList<>();
    ends.forEach((from, to) -> pairs.add(List.of(from, to)));
    return pairs;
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
          long end = nextInside(start, to);
          work += super.work(start, end);
          start = firstOutside(end);
        }
        return work;
      }
    };
  }
}
