package nqueens;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** The obvious solver, on arrays of columns counted from 1. It shares no code with the product. */
public final class Oracle {
  private Oracle() {}

  /** What the command line should print. */
  public static String listing(int size, Selection selection) {
    boolean amazonsOnly = selection == Selection.AMAZON || selection == Selection.AMAZON_ALL;
    boolean uniqueOnly = selection == Selection.UNIQUE || selection == Selection.AMAZON;
    StringBuilder text = new StringBuilder();
    for (int[] solution : solutions(size)) {
      if ((!amazonsOnly || isAmazon(solution)) && (!uniqueOnly || isCanonical(solution))) {
        text.append(Arrays.stream(solution).mapToObj(Integer::toString).collect(joining(" ")));
        text.append(uniqueOnly ? "\t" + images(solution).size() + "\n" : "\n");
      }
    }
    return text.toString();
  }

  static List<int[]> solutions(int size) {
    List<int[]> solutions = new ArrayList<>();
    extend(new int[size], 0, solutions);
    return solutions;
  }

  private static void extend(int[] columns, int row, List<int[]> solutions) {
    if (row == columns.length) {
      solutions.add(columns.clone());
      return;
    }
    for (columns[row] = 1; columns[row] <= columns.length; columns[row]++) {
      if (isSafe(columns, row)) {
        extend(columns, row + 1, solutions);
      }
    }
  }

  private static boolean isSafe(int[] columns, int row) {
    for (int above = 0; above < row; above++) {
      int across = Math.abs(columns[row] - columns[above]);
      if (across == 0 || across == row - above) {
        return false;
      }
    }
    return true;
  }

  static boolean isSolution(int[] columns) {
    for (int row = 0; row < columns.length; row++) {
      if (columns[row] < 1 || columns[row] > columns.length || !isSafe(columns, row)) {
        return false;
      }
    }
    return true;
  }

  static boolean isAmazon(int[] columns) {
    for (int row = 0; row < columns.length; row++) {
      for (int above = 0; above < row; above++) {
        if ((row - above) * Math.abs(columns[row] - columns[above]) == 2) {
          return false;
        }
      }
    }
    return true;
  }

  static boolean isCanonical(int[] columns) {
    return Arrays.equals(columns, images(columns).first());
  }

  static SortedSet<int[]> images(int[] columns) {
    int size = columns.length;
    TreeSet<int[]> images = new TreeSet<>(Arrays::compare);
    int[] turned = columns;
    for (int turn = 0; turn < 4; turn++) {
      int[] next = new int[size];
      for (int row = 0; row < size; row++) {
        next[turned[row] - 1] = size - row;
      }
      turned = next;
      images.add(turned);
      images.add(Arrays.stream(turned).map(column -> size + 1 - column).toArray());
    }
    return images;
  }
}
