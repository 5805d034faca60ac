package nqueens;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.CRC32C;
import nqueens.tasks.InterleavedPart;
import nqueens.tasks.Part;
import nqueens.tasks.Stratum;
import nqueens.tasks.Sums;
import nqueens.tasks.TaskOutput;
import nqueens.tasks.Worker;

/**
 * Spells out what tasks cover, where they are too long to run: the boxes of the tables, and the
 * cuts of the amazons. It reads them by reflection, so that it runs against a released jar too.
 */
final class TaskContents {
  private static final int SAMPLES = 12;

  /** Symmetry leaves most tasks of a large board empty. */
  private static final int MAX_DRAWS = 20_000;

  /** For each kind of task that is too long to run, the method that decodes its number. */
  private static final Map<String, String> DECODERS =
      Map.of("ColourTables", "block", "AmazonHalves", "cuts");

  private TaskContents() {}

  /** The CRC-32C of the numbers and the contents of a seeded sample of each kind of task. */
  static String checksum(Part<Void> part) throws ReflectiveOperationException {
    CRC32C crc = new CRC32C();
    Random random = new Random(1);
    List<Stratum> strata = part.strata();
    for (int kind = 0; kind < strata.size(); kind++) {
      int found = 0;
      for (int draws = 0; found < SAMPLES && draws < MAX_DRAWS; draws++) {
        long place = random.nextLong() >>> 1;
        long task = strata.get(kind).draw(place).map(Stratum.Draw::task).orElse(-1L);
        String contents = task < 0 ? "" : contents(part, kind, place, task);
        crc.update((task + " " + contents + "\n").getBytes(UTF_8));
        found += contents.length() > "[]".length() ? 1 : 0;
      }
    }
    return "%08x".formatted(crc.getValue());
  }

  private static String contents(Part<Void> part, int kind, long place, long task)
      throws ReflectiveOperationException {
    if (part instanceof InterleavedPart) {
      InterleavedPart.Tasks source =
          (InterleavedPart.Tasks) ((List<?>) field(part, "sources")).get(kind);
      String decoder = DECODERS.get(source.getClass().getSimpleName());
      if (decoder != null) {
        Method method = source.getClass().getDeclaredMethod(decoder, long.class);
        method.setAccessible(true);
        return spell(method.invoke(source, Stratum.pick(place, source.size())));
      }
      return sums(source.newWorker(), Stratum.pick(place, source.size()));
    }
    return sums(part.newWorker(), task);
  }

  /** The other tasks are short. */
  private static String sums(Worker<Void> worker, long task) {
    Sums sums = new Sums();
    worker.run(
        task,
        new TaskOutput<>() {
          @Override
          public void emit(Void piece) {}

          @Override
          public void add(String sum, BigInteger amount) {
            sums.add(sum, amount);
          }

          @Override
          public void checkCancelled() {}
        });
    return sums.byName().toString();
  }

  private static String spell(Object value) throws ReflectiveOperationException {
    List<Object> parts = new ArrayList<>();
    if (value instanceof List<?> list) {
      for (Object element : list) {
        parts.add(spell(element));
      }
    } else if (value.getClass().getSimpleName().equals("LineSets")) {
      return spell(field(value, "sets"));
    } else if (value instanceof Record) {
      for (RecordComponent component : value.getClass().getRecordComponents()) {
        parts.add(spell(field(value, component.getName())));
      }
    } else {
      return value instanceof int[] numbers ? Arrays.toString(numbers) : value.toString();
    }
    return parts.toString();
  }

  private static Object field(Object owner, String name) throws ReflectiveOperationException {
    Field field = owner.getClass().getDeclaredField(name);
    field.setAccessible(true);
    return field.get(owner);
  }
}
