package nqueens.squares;

import java.io.StringReader;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import nqueens.io.BadInputException;
import nqueens.io.TextInput;
import nqueens.tasks.Deadline;

/** Grids for tests, and the obvious slow way to cover them. */
final class Grids {
  private Grids() {}

  static CellGrid full(int width, int height) {
    return new CellGrid(width, height, (x, y) -> true);
  }

  static CellGrid random(int width, int height, double holeShare, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    return new CellGrid(width, height, (x, y) -> random.nextDouble() >= holeShare);
  }

  /** Of any shape up to a side, with no holes to many. */
  static CellGrid small(int maxSide, long seed) {
    SplittableRandom random = new SplittableRandom(~seed);
    double holeShare = 0.5 * Math.pow(random.nextDouble(), 4);
    int width = maxSide - random.nextInt(random.nextBoolean() ? 3 : maxSide);
    return random(width, maxSide - random.nextInt(3), holeShare, seed);
  }

  static SquaresPuzzle read(String text) throws BadInputException {
    return GridReader.read(new TextInput("in", new StringReader(text)));
  }

  static WorkBudget budget(long work) {
    return new WorkBudget(work, Deadline.NEVER, () -> {});
  }

  /** Tries every square on the first bare cell, and remembers each picture that it has solved. */
  static int fewest(CellGrid grid) {
    return fewest(picture(grid), grid.width() + 1, new HashMap<>());
  }

  static String picture(CellGrid grid) {
    StringBuilder picture = new StringBuilder();
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        picture.append(grid.isOpen(x, y) ? '1' : '0');
      }
      picture.append('\n');
    }
    return picture.toString();
  }

  private static int fewest(String picture, int stride, Map<String, Integer> known) {
    int first = picture.indexOf('1');
    if (first < 0 || known.containsKey(picture)) {
      return known.getOrDefault(picture, 0);
    }
    int fewest = Integer.MAX_VALUE;
    for (int size = 1; ; size++) {
      char[] rest = picture.toCharArray();
      for (int i = 0; i < size * size; i++) {
        int cell = first + i / size * stride + i % size;
        if (cell >= rest.length || rest[cell] != '1') {
          known.put(picture, fewest);
          return fewest;
        }
        rest[cell] = '0';
      }
      fewest = Math.min(fewest, 1 + fewest(new String(rest), stride, known));
    }
  }
}
