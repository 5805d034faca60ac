package nqueens.queens.read;

import static java.util.stream.Collectors.joining;
import static nqueens.io.Damage.mark;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.io.BadInputException;
import nqueens.io.Damage;
import nqueens.io.TextInput;
import nqueens.queens.board.Verifier;
import nqueens.queens.check.Question;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolutionDamageTest {
  private static final String WRONG = "wrong";

  /** No solution is left if one of these loses a number or its end, except that of size 1. */
  private static final List<int[]> SOLUTIONS =
      List.of(
          new int[] {3, 6, 8, 1, 4, 7, 5, 2},
          new int[] {4, 2, 7, 3, 6, 8, 5, 1},
          new int[] {5, 2, 4, 7, 3, 8, 6, 1});

  /** A question mark in a form stands for the solution's number. */
  private static String file(
      String head, Function<int[], String> form, String between, String end) {
    return IntStream.range(0, SOLUTIONS.size())
        .mapToObj(i -> form.apply(SOLUTIONS.get(i)).replace("?", "" + (i + 1)))
        .collect(joining(between, head, end));
  }

  private static String file(Function<int[], String> form) {
    return file("", form, "\n", "\n");
  }

  private static String each(String separator, IntFunction<String> item) {
    return IntStream.range(0, 8).mapToObj(item).collect(joining(separator));
  }

  private static String columns(int[] queens, String separator) {
    return each(separator, row -> mark(queens[row]));
  }

  private static String pairs(int[] queens, String format, String separator) {
    return each(separator, row -> format.formatted(mark(row + 1), mark(queens[row])));
  }

  /** The signs are those of a queen and of a free square, and then the separator. */
  private static String grid(int[] queens, String rowFormat, String between, String... signs) {
    return each(
        between,
        row ->
            rowFormat.formatted(
                each(signs[2], column -> mark(signs[column == queens[row] - 1 ? 0 : 1]))));
  }

  static Stream<String> files() {
    String header = each(",", row -> "row" + (row + 1)) + ",class_size,amazon\n";
    Function<int[], String> csv = q -> columns(q, ",") + ",8,false";
    Function<int[], String> json =
        q -> "{\"columns\":[" + columns(q, ",") + "],\"class_size\":8,\"amazon\":false}";
    String rule = "+---".repeat(8) + "+\n";
    return Stream.of(
        file(q -> columns(q, " ")),
        file(q -> columns(q, " ") + "\t8"),
        file(q -> columns(q, ";")),
        file(q -> columns(q, "")),
        file(q -> "[" + each(", ", row -> mark(q[row] - 1)) + "]"),
        file(q -> "[" + columns(q, " ") + "]"),
        file("My queens\n", q -> "Solution ?: " + columns(q, " "), "\n", "\nTotal: 3\n"),
        file(q -> "Solution ?: " + columns(q, "")),
        file(q -> "Solution ?: [" + columns(q, ", ") + "]"),
        file(q -> "?) " + columns(q, " ")),
        file(q -> "#?: " + columns(q, ", ")),
        file("", q -> "Qs = [" + columns(q, ", ") + "] ;", "\n", "\nfalse.\n"),
        file("[", q -> "[" + columns(q, ", ") + "]", ", ", "]\n"),
        file("[\n", q -> " [\n  " + columns(q, ",\n  ") + "\n ]", ",\n", "\n]\n"),
        file(q -> "[" + pairs(q, "(%s, %s)", ", ") + "]"),
        file(q -> pairs(q, "%s %s", "\n") + "\n"),
        file("", q -> "Answer: ?\n" + pairs(q, "queen(%s,%s)", " "), "\n", "\nSATISFIABLE\n"),
        file(q -> each(" ", row -> "row_" + (row + 1) + "=" + mark(q[row]))),
        file(q -> each(" ", row -> mark((char) ('a' + q[row] - 1) + "" + (8 - row)))),
        file(q -> each("/", row -> mark(((q[row] - 1) + "Q" + (8 - q[row])).replace("0", "")))),
        file(q -> grid(q, "%s\n", "", "*", ".", " ")),
        file(csv),
        file(header, csv, "\n", "\n"),
        file("id,solution\n", q -> "?,\"" + columns(q, ",") + "\"", "\n", "\n"),
        file(json),
        file("[\n", json.andThen(text -> text.replace(",", ",\n  ")), ",\n", "\n]\n"),
        file("{\"solutions\": [", q -> "[" + columns(q, ", ") + "]", ",\n", "]}\n"),
        file(
            q ->
                "# "
                    + Damage.unmarked(columns(q, " "))
                    + ", class of 8\n"
                    + grid(q, "%s\n", "", "Q", ".", " ")),
        file(q -> "Solution ?:\n" + grid(q, "%s\n", "", "Q", "_", " ")),
        file(q -> grid(q, "%s", "\n", "Q", ".", "")),
        file(q -> grid(q, "%s\n", "", "Q", "-", "")),
        file(q -> grid(q, "%s\n", "", "Q", "-", " ")),
        file(q -> grid(q, "%s\n", "", "Q", "", ",")),
        file(q -> rule + grid(q, "| %s |\n" + rule, "", "♛", " ", " | ")),
        file(q -> grid(q, "%s\n", "", "1", "0", " ")),
        file(q -> grid(q, "%s\n", "", "1", "0", "")),
        file(q -> "[" + grid(q, "[%s]", ",\n ", "1", "0", ", ") + "]"),
        file(q -> "[" + grid(q, "\"%s\"", ", ", "Q", ".", "") + "]"));
  }

  /** Each claim's columns or {@link #WRONG}, and then the text that was skipped or the refusal. */
  private static List<String> read(Reader text) {
    return read(text, claim -> {});
  }

  private static List<String> read(Reader text, Consumer<ClaimedSolution> watcher) {
    List<String> claims = new ArrayList<>();
    TextInput input = new TextInput("f", text);
    try {
      SolutionReader.read(
          input,
          0,
          new SolutionReader.Judge() {
            @Override
            public void claim(ClaimedSolution claim) {
              watcher.accept(claim);
              int[] columns = Arrays.copyOf(claim.columns(), claim.size());
              Arrays.setAll(columns, row -> columns[row] + 1);
              boolean isRight =
                  new Question(null, false, null).fault(claim, new Verifier()) == null;
              claims.add(isRight ? Arrays.toString(columns) : WRONG);
            }

            @Override
            public void unreadable(long line, BadInputException fault) throws BadInputException {
              throw fault;
            }

            @Override
            public void text(long line, String skipped) {}
          });
      claims.add("skipped " + input.skippedText());
    } catch (BadInputException e) {
      claims.add("refused " + e.getMessage());
    }
    return claims;
  }

  /** A solution may be missing only if the damage has left nothing of it, note or no note. */
  @ParameterizedTest
  @MethodSource("files")
  void damageIsRefusedOrGetsTheVerdictItDeserves(String file) {
    List<String> solutions = SOLUTIONS.stream().map(Arrays::toString).toList();
    List<String> clean = read(new StringReader(Damage.unmarked(file)));
    String skippedIfClean = clean.remove(clean.size() - 1);
    assertThat(clean).as(skippedIfClean).isEqualTo(solutions);
    for (Damage damage : Damage.of(file, 1000)) {
      List<String> claims = read(new StringReader(damage.text()));
      String ending = claims.remove(claims.size() - 1);
      if (ending.startsWith("refused")) {
        assertThat(ending).as("%s", damage).startsWith("refused f").hasLineCount(1);
      } else if (!claims.contains(WRONG)) {
        // A file of one line may have been erased, or doubled.
        boolean wholeFile = damage.ofLine() && file.lines().count() == 1 && claims.size() % 6 == 0;
        // A number above the first solution is a title, so one may pass for it.
        boolean isTitle =
            damage.text().matches("(?s)\\d{1,3} ?\n.*") && claims.equals(solutions.subList(1, 3));
        assertThat(
                claims.equals(solutions)
                    || wholeFile
                    || isTitle
                    || damage.explains(solutions, claims))
            .as("%s\ngave %s, %s", damage, claims, ending)
            .isTrue();
      }
    }
  }

  /** The fast path leaves the last lines of an input alone, so only the padded file has it. */
  @ParameterizedTest
  @MethodSource("files")
  void theFastPathAgreesWithTheGeneralReaders(String file) {
    for (Damage damage : Damage.of(file, 300)) {
      Reader trickle =
          new FilterReader(new StringReader(damage.text().replace("\n", "\r\n") + "\r\n ")) {
            @Override
            public int read(char[] into, int from, int most) throws IOException {
              return super.read(into, from, 1);
            }
          };
      Reader padded = new StringReader(damage.text() + "\n" + " ".repeat(3000));
      assertThat(read(padded)).as("%s", damage).isEqualTo(read(trickle));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "C",
        "C\t8",
        "Solution ?: [C]",
        "Answer: 1352?\nC",
        "{\"id\": ?, \"columns\": [C]}",
        "{\"n\": 8, \"columns\": [C], \"amazon\": false}"
      })
  void likeLinesTakeTheFastPath(String form) {
    String file = file(queens -> form.replace("C", Damage.unmarked(columns(queens, ","))));
    Set<ClaimedSolution> objects = new HashSet<>();
    List<String> claims = read(new StringReader(file + " ".repeat(3000)), objects::add);
    assertThat(claims).startsWith(SOLUTIONS.stream().map(Arrays::toString).toArray(String[]::new));
    assertThat(objects).as("the fast path overwrites its model's claim").hasSize(1);
  }

  /** The first line is a model only for the numbers that are its solution. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"old\":[2,4,1,3],\"q\":[2,4,1,3]}/{\"old\":[3,1,4,2],\"q\":[2,4,3,1]}",
        "{\"n\":4,\"q\":[2,4,1,3]}/{\"n\":5,\"q\":[3,1,4,2]}",
        "{\"givens\":[[1,2]],\"q\":[2,4,1,3]}/{\"givens\":[[1,2]],\"q\":[3,1,4,2]}",
        "(1,2) (2,4) (3,1) (4,3)/(1,3) (1,1) (3,4) (4,2)",
        "2,4,1,3/q2,q1,q3,q4/2,4,1,3/2,4,1,3",
        "2 4 1 3\t2/3 1 4 2\t4"
      })
  void aLineThatOnlyLooksLikeTheModelIsWrong(String file) {
    assertThat(read(new StringReader(file.replace('/', '\n') + "\n" + " ".repeat(3000))))
        .startsWith("[2, 4, 1, 3]", WRONG);
  }
}
