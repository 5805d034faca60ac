import java.io.IOException;
import java.nio.file.Path;
import nqueens.NQueens;
import nqueens.SavedDictionary;
import nqueens.Selection;
import nqueens.Solution;

/** A library user, for benchmarks/run to time: it reads the columns of every solution. */
public final class Library {
  private long lastColumns;

  private Library() {}

  /** Takes {@code count N}, {@code list N} or {@code saved FILE}. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Library user = new Library();
    switch (args[0]) {
      case "count" -> System.out.println(new NQueens(Integer.parseInt(args[1])).count().total());
      case "list" -> new NQueens(Integer.parseInt(args[1])).list(Selection.UNIQUE, user::read);
      default -> {
        try (SavedDictionary saved = SavedDictionary.open(Path.of(args[1]))) {
          saved.list(Selection.UNIQUE, 0, user::read);
        }
      }
    }
    System.out.println(user.lastColumns);
  }

  private boolean read(Solution solution) {
    int[] columns = solution.columns();
    lastColumns += columns[columns.length - 1];
    return true;
  }
}
