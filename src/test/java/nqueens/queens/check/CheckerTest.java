package nqueens.queens.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.StringReader;
import java.nio.channels.Channels;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import nqueens.Oracle;
import nqueens.Selection;
import nqueens.io.BadInputException;
import nqueens.io.TextInput;
import nqueens.queens.board.ArrayPlacement;
import nqueens.queens.board.Constraints;
import nqueens.queens.check.Checker.CheckResult;
import nqueens.queens.check.Checker.Detail;
import nqueens.queens.check.Question.CompleteList;
import nqueens.queens.print.ColumnWriter;
import nqueens.queens.print.SolutionFormat;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these inputs, a slash stands for the end of a line, and ÷ for a slash. */
class CheckerTest {
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();

  private CheckResult check(String text, Question question, Detail detail) throws Exception {
    output.reset();
    ColumnWriter writer = new ColumnWriter(Channels.newChannel(output));
    TextInput input =
        new TextInput("f", new StringReader(text.replace('/', '\n').replace('÷', '/')));
    CheckResult result = new Checker(input, question, detail, writer).check(2);
    writer.flush();
    return result;
  }

  private CheckResult check(String text) throws Exception {
    return check(text, new Question(null, false, null), Detail.NONE);
  }

  private String explain(String text) throws Exception {
    assertThat(check(text, new Question(null, false, null), Detail.EXPLANATIONS).faults())
        .isEmpty();
    return output.toString(UTF_8);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3 1 4 2",
        "/  3  1 4 2\t2 \r/\r/",
        "\t3\t1\t4\t2\t",
        "[2, 0, 3, 1],",
        "#mine/```/(3;1;4;2)/```",
        "4 queens, 2026-01-01/Solution 1: {2, 0, 3, 1}/Solutions: 1",
        "row1,row2,row3,row4,class_size,amazon/3,1,4,2,2,false",
        "\"3\";\"1\";\"4\";\"2\";\"2\";\"FALSE\"",
        "{\"columns\":[3,1,4,2],\"class_size\":2,\"amazon\":false}",
        "{\"amazon\": false, \"class_size\": 2, \"n\": 4, \"columns\": [3, 1, 4, 2]}",
        "# 3 1 4 2, class of 2/. . Q ./Q . . ./. . . Q/. Q . .//",
        "#/#xq./Q.../#..Q/.Q..",
        "Solution 1:/+-+-+-+-+/|_|_|♛|_|/+-+-+-+-+/|♛|_|_|_|/|_|_|_|♛|/|_|♛|_|_|/=====",
        "5) 3 1 4 2",
        "3142",
        "solution/\"3,1,4,2\"",
        "c4 a3 d2 b1",
        "2Q1÷Q3÷3Q÷1Q2 w - - 0 1",
        "q_1=3 q_2=1 q_3=4 q_4=2",
        "q[0]=2/q[1]=0/q[2]=3/q[3]=1",
        "{1: 3, 2: 1, 3: 4, 4: 2}",
        "########/X X O X/O X X X/X X X O/X O X X",
        "  a b c d/4 . . Q . 4/3 Q . . . 3/2 . . . Q 2/1 . Q . . 1/  a b c d",
        "{\"solution\":\"(0,2) (1,0) (2,3) (3,1)\"}",
        "Qs = [3, 1, 4, 2].",
        "3 1 4 2/1/Done",
        "Solution 1: 3142/Total: 14200",
        "Seed: 2413/3 1 4 2/Total: 14,772,512/Size: 8 8/Time: 0.00 (92 found, 12 unique)",
        "0010/1000/0001/0100",
        "[[0. 0. 1. 0.]/ [1. 0. 0. 0.]/ [0. 0. 0. 1.]/ [0. 1. 0. 0.]]",
        "0.0 0.0 1.0 0.0/1.0 0.0 0.0 0.0/0.0 0.0 0.0 1.0/0.0 1.0 0.0 0.0",
        ",a,b,c,d/1,,,Q,/2,Q,,,/3,,,,Q/4,,Q,,",
        "Solutions,,,/3,1,4,2",
        "Solutions, N=4/3 1 4 2/Nodes: 1,234,567,890",
        "3 1 4 2//----//----//----//----",
        "1) 3142",
        "{\"columns\": [3, 1, 4, 2], \"solution\": true}",
        ",,1,/1,,,/,,,1/,1,,",
        "[\"..\\u265b.\", \"\\u265b...\", \"...\\u265b\", \".\\u265b..\"]",
        "{\"board\": [\"..Q.\", \"Q...\", \"...Q\", \".Q..\"], \"columns\": [3, 1, 4, 2]}",
        "{\"columns\": [3, 1, 4, 2], \"run\": {\"flags\": [\"fast\"]}}",
        "1\t3/2\t1/3\t4/4\t2",
        "queen(1,3)./queen(2,1)./queen(3,4)./queen(4,2).",
        "[3, 1, 4, 2]\t2",
        "[1] 3 1 4 2",
        "id,solution/7,3142",
        "array([2, 0, 3, 1])",
        ",q1,q2,q3,q4,seconds/0,3,1,4,2,0.5",
        "id,solution/7,\"[2, 0, 3, 1]\"",
        "{/\"columns\": [/3,/1,/4,/2/]/}",
        "Result:/{\"n\": 4, \"solution\": \"3 1 4 2\"}",
        "[[' ', ' ', 'Q', ' '], ['Q', ' ', ' ', ' '], [' ', ' ', ' ', 'Q'], [' ', 'Q', ' ', ' ']]",
        "5. 3 1 4 2",
        "5 [3, 1, 4, 2]",
        "#5: 3 1 4 2\t2",
        "# as in (a b c) [1 1 1]/[3][1][4][2]",
        "[(3, 1), (0, 2), (1, 0), (2, 3)]",
        "queens = (1,3) (2,1) (3,4) (4,2)",
        "[/  [/    2,\r/    0,\r    3,/    1/  ]/]",
        "[/\"3 1 4 2\",/]",
        "Output: [[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]",
        "[..Q., Q..., ...Q, .Q..]",
        "[.][.][Q][.]/[Q][.][.][.]/[.][.][.][Q]/[.][Q][.][.]",
        "board = [[0, 0, 1, 0], [1, 0, 0, 0], [0, 0, 0, 1], [0, 1, 0, 0]]",
        "[[0, 0, 1, 0],/ [1, 0, 0, 0],/ [0, 0, 0, 1],/ [0, 1, 0, 0]]"
      })
  void everyFormatGivesTheSameSolution(String text) throws Exception {
    assertThat(explain(text)).matches("line \\d: canonical form 2 4 1 3, class of 2, not amazon\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          2 4 1 3//1 3 4 2    | line 3: the queens at 2,3 and 3,4 attack each other along a diagonal
          1 1 1 1             | line 1: the queens at 1,1 and 2,1 attack each other along a column
          2 4 1 5             | the queen of row 4 is in column 5, off a board whose columns go from 1
          0 4 1 3             | the queen of row 2 is in column 4, off a board whose columns go from 0
          2 4 1 4294967299    | in column 999999999 or beyond
          1 3 5 7 2 4 6\t4    | the class size is 8, not 4
          2,4,1,3,8,false     | the class size is 2, not 8
          2,4,1,3,2,true      | the queens at 1,2 and 2,4 attack each other by a knight's move
          1,1,false           | this is an amazon solution, but
          -Q--/---Q/Q---/--Q-/----/----/----/---- | line 5: row 1 of the grid has 0 queens
          2431                | the queens at 2,4 and 3,3 attack
          # 3 1 4 2, class of 2/.Q../...Q/Q.../..Q. | the grid differs from its caption
          amazon,q2,q1,q3,q4/true,4,2,1,3 | attack each other by a knight's move
          {"columns":[]}      | there are no queens
          {"columns":[1],"class_size":2} | the class size is 1, not 2
          /.Q../..../Q.../..Q.| line 2: row 2 of the grid has 0 queens
          [[2,4,1,3],[1,2]]   | line 1, solution 2: the queens at 1,1 and 2,2
          /[2,/4,/3,/1]       | line 2: the queens at 2,4 and 3,3
          (1,2)(1,4)(3,1)(4,3)| no pair is in row 2 of 4
          (0,1)(1,3)(2,0)(4,2)| no pair is in row 4 of 4
          1 3 -1 2            | the queen of row 3 is in column -1
          1 2 3 4             | along a diagonal (read as N = 4)
          1 2 4 1 3           | (read as N = 5; if the first number counts the lines, give -n 4)
          1 2 2 4 3 1 4 3     | (read as N = 8; if the numbers are pairs, give -n 4)
          {"n":8,"solutions":[[2,4,1,3]]} | the solution is for N = 4, not N = 8
          n,solution/5,2413   | the solution is for N = 4, not N = 5
          {"givens":[[1,3]],"columns":[2,4,1,3]} | the given queen [1, 3] is missing
          {"givens":[[1,2]],"columns":[1,3,0,2]} | the given queen [1, 2] is missing
          .Q../...Q/Q..Q/..Q. | row 3 of the grid has 2 queens
          """)
  void aFalseClaimIsNamed(String text, String fault) throws Exception {
    assertThat(check(text).faults()).singleElement().asString().contains(fault);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
          2 4 x 3             ! line 1: '2 4 x 3' is in no known form; the known forms are
          hello               ! f has no solution in a known form, only 1 line of text, line 1
          Total: 14200        ! f has no solution in a known form
          A: none/A: 2 4 1 3  ! line 1: the line is written as the solutions are, but holds none
          1: 2 4 1 3/2:/3: 3 1 4 2 ! line 2: '2:' is in no known form
          2 4 1 3/1/3 1 4 2   ! line 2: '1' is in no known form
          [2, 4, 1, 3         ! line 1: the list is cut short
          [2, 4, , 1, 3]      ! line 1: an empty field stands where a whole number should
          [2, 4, 1, 3, ]      ! line 1: an empty field
          1,3,5,2,4,,,        ! line 1: '1,3,5,2,4,,,' is in no known form
          [2 4 1 3)           ! line 1: ')' closes no list
          (None, None, None)  ! is in no known form
          {"columns":[2,4,1,3],} ! the JSON is malformed
          {"sol":[2,4,1,3]}   ! line 1: the object has no key such as "columns"
          {"columns":[1]}/2 4 1 3 ! line 2: only JSON may follow JSON
          `#REF?,4,1,3,2,false` ! is in no known form
          {"columns":[1],"columns":[2]} ! the key 'columns' appears twice
          id,solution/1,"[2, 4, 1, 3"   ! line 2: the list is cut short
          id,solution/1,2413/2,none     ! line 3: 'none' is in no known form
          id,solution/1,2413/2,####     ! line 3: '####' is no solution
          id,solution/1,2413/2,         ! line 3: '' is no solution
          row1,row2,row3,row4,row5,class_size,amazon/2,4,1,3,2,false ! line 2: the row has 6 fields
          {"q":[1]}/{"q":["","","",""]} ! line 2: the grid is 4 squares wide and 1 high
          id,solution/1,2413/Total      ! line 3: the row has 1 fields, but the header has 2
          id,a,b,c,d/1,3,1,4,2          ! CSV with a header such as row1,row2
          {"runs":[{"columns":[1]},{"colums":[1,1]}]} ! only some items of the array have a known key
          0 0 1 0 1 0 0 0 0 0 0 1 0 1 0 0 ! is 16 squares wide and 1 high; write one row on each line
          .Q.. ...Q Q... ..Q. ! grids with a row on each line
          [1]/None 1 None 2   ! line 2: 'None 1 None 2' is in no known form
          [1]/Second: 3 1 ? 2 ! line 2: 'Second: 3 1 ? 2' is in no known form
          [1]/2 4 nan nan     ! line 2: '2 4 nan nan' is in no known form
          [1]/[None None None None] ! line 2:
          ..Q./.Q?.           ! line 2: '.Q?.' is no row: '?' in column 3 is no square
          .Q../..Q/Q.../..Q.  ! line 2: the row has 3 squares, but the first has 4
          .Q../...Q           ! line 1: the grid is 4 squares wide and 2 high
          .Q../Next:/Q        ! line 1: the grid is 4 squares wide and 1 high
          {"columns":[1],"amazon":1}        ! amazon must be true or false
          {"columns":[1],"class_size":"a"}  ! 'a' stands where a whole number should
          {"columns":[1],"givens":[1,1]}    ! "givens" must be an array of [row, column] pairs
          """)
  void anUnreadableLineIsNamed(String text, String message) {
    assertThatThrownBy(() -> check(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[[1, 3, 0, 2], [2, 0, 3, 1]]",
        "{\"n\": 4, \"solutions\": [[2,4,1,3],[3,1,4,2]]}",
        "[{\"columns\":[2,4,1,3],\"amazon\":false},{\"columns\":[3,1,4,2]}]",
        "[[(0,1),(1,3),(2,0),(3,2)],[(0,2),(1,0),(2,3),(3,1)]]",
        "[['.Q..','...Q','Q...','..Q.'],['..Q.','Q...','...Q','.Q..']]",
        "[[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]],[[0,0,1,0],[1,0,0,0],[0,0,0,1],[0,1,0,0]]]"
      })
  void oneLineMayHoldAllTheSolutions(String line) throws Exception {
    assertThat(faults(List.of(line), false, CompleteList.ALL)).isEmpty();
    assertThat(faults(List.of("", line), false, CompleteList.UNIQUE))
        .isEqualTo("f, line 2, solution 2: repeats the class of line 2");
  }

  @Test
  void aListCutShortToTheStatedSizeIsNotLost() {
    Question question = new Question(new Constraints.Builder(5).build(), false, null);
    assertThatThrownBy(() -> check("1 3 5 2 4/5/1 4 2 5 3", question, Detail.NONE))
        .hasMessageContaining("line 2: '5' is in no known form");
  }

  @Test
  void thisProgramsTablesMayBeJoined() throws Exception {
    String four = "row1,row2,row3,row4,class_size,amazon/2,4,1,3,2,false/";
    assertThat(check(four + "row1,class_size,amazon/1,1,true/" + four))
        .isEqualTo(new CheckResult(3, 0, 0, List.of(), 1, 4));
  }

  @Test
  void aListThatSwallowsTheRestIsGradedBeforeTheReadingStops() {
    String text = "[2, 4/" + "2 4 1 3/".repeat(200_000);
    Question question = new Question(null, false, null);
    ColumnWriter writer = new ColumnWriter(Channels.newChannel(output));
    TextInput input = new TextInput("f", new StringReader(text.replace('/', '\n')));
    assertThatThrownBy(() -> new Checker(input, question, Detail.GRADES, writer).check(1))
        .hasMessageContaining("line 1: the list is cut short");
    assertThatCode(writer::flush).doesNotThrowAnyException();
    assertThat(output.toString(UTF_8)).startsWith("{\"line\":1,\"verdict\":\"unreadable\"");
  }

  @Test
  void endlessBracketsAreRefused() {
    assertThatThrownBy(() -> check("[".repeat(100_000))).hasMessageContaining("is not closed");
  }

  @Test
  void aListMayWrapAtAnyPlaceInTheBuffer() throws Exception {
    for (int back = 0; back < 16; back++) {
      String text = " ".repeat((1 << 16) - back) + "[2,\r/4,1,3]\r/1 2";
      assertThat(check(text).faults()).singleElement().asString().startsWith("f, line 3: ");
    }
  }

  @ParameterizedTest
  @EnumSource
  void completeNamesTheFirstRepeatOrOmissionInAnyOrder(Selection selection) throws Exception {
    boolean amazons = selection == Selection.AMAZON || selection == Selection.AMAZON_ALL;
    boolean unique = selection == Selection.UNIQUE || selection == Selection.AMAZON;
    CompleteList complete = unique ? CompleteList.UNIQUE : CompleteList.ALL;
    List<String> sorted = Oracle.listing(amazons ? 11 : 9, selection).lines().toList();
    List<String> lines = new ArrayList<>(sorted);
    assertThat(faults(lines, amazons, complete)).isEmpty();
    Collections.shuffle(lines, new Random(1));
    assertThat(faults(lines, amazons, complete)).isEmpty();

    List<String> repeated = new ArrayList<>(lines);
    repeated.addAll(4, List.of("", lines.get(2), lines.get(0)));
    assertThat(faults(repeated, amazons, complete)).matches("f, line 6: repeats .*line 3");

    for (int missing : new int[] {sorted.size() - 1, 1}) {
      lines.remove(sorted.get(missing));
      assertThat(faults(lines, amazons, complete))
          .endsWith(" " + sorted.get(missing).split("\t", -1)[0] + " is missing");
    }
  }

  private String faults(List<String> lines, boolean amazons, CompleteList complete)
      throws Exception {
    Question question = new Question(null, amazons, complete);
    return String.join("/", check(String.join("/", lines), question, Detail.NONE).faults());
  }

  @Test
  void completeTakesAnyMemberOfAClassAndOneSizeOfBoard() throws Exception {
    assertThat(faults(List.of("3 1 4 2"), false, CompleteList.UNIQUE)).isEmpty();
    assertThat(faults(List.of("3 1 4 2", "2 4 1 3"), false, CompleteList.UNIQUE))
        .isEqualTo("f, line 2: repeats the class of line 1");
    assertThat(faults(List.of("3 1 4 2", "[1]"), false, CompleteList.UNIQUE))
        .contains("N is 1 here");
    assertThat(faults(List.of(steps(19, 2, 0)), false, CompleteList.UNIQUE)).endsWith("is missing");
    assertThatThrownBy(() -> faults(List.of(steps(19, 2, 0)), false, CompleteList.ALL))
        .hasMessage("--complete can index such a list for N up to 18, not 19");
    assertThatThrownBy(() -> faults(List.of(steps(23, 3, 0)), true, CompleteList.ALL))
        .hasMessageContaining("for N up to 20");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 3 5 2 4/1 4 2 5 3             | the queen at 2,3 is on a blocked square
          1 4 2 5 3/2 4 1 3 5             | the given queen at 1,1 is missing
          1 4 2 5 3/2 4 1 3               | the solution is for N = 4, not N = 5
          5/1 4 2/5                       | the solution is for N = 4, not N = 5
          /                               | 1 4 2 5 3 is missing
          1 4 2 5 3                       |
          1 1 4 2 5 3                     |
          1 1 2 4 3 2 4 5 5 3             |
          5/Q..../...Q./.Q.../....Q/..Q.. |
          5/1 4/2 5/3                     |
          {"n":5,"givens":[[1,3]],"q":[0,3,1,4,2]} |
          """)
  void aSolutionMustFitTheBoardThatWasAsked(String text, @Nullable String fault) throws Exception {
    Constraints board = new Constraints.Builder(5).queen(0, 0).block(1, 2).build();
    List<String> faults =
        check(text, new Question(board, false, CompleteList.ALL), Detail.NONE).faults();
    assertThat(faults).hasSize(fault == null ? 0 : 1).allMatch(found -> found.endsWith(fault));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Mé/2 4 1 3/2 4 ? 3/1 2 3 4/3 1 4 2 | 1 text 2 right 3 unreadable 4 wrong 5 right
          [2,4,1/[2,4,1,3]/[3,1]]/[1]        | 1 unreadable 2 right 3 unreadable 4 right
          {"q":[2,/{"q":[1]}/{"p":[1]}/no/{"q":[1,1]} | 1 unreadable 2 right 3 unreadable 4 unreadable 5 wrong
          id,solution/1,"2413/2,/3/4,1234/5,3142 | 2 unreadable 3 unreadable 4 unreadable 5 wrong 6 right
          [{"q":[1]},/{"q":"no"},/{"q":[1]}]  | 1 right 2 unreadable 3 right
          """)
  void everyRecordIsGradedWhateverCameBefore(String text, String grades) throws Exception {
    CheckResult result = check(text, new Question(null, false, null), Detail.GRADES);
    List<JsonObject> objects =
        output
            .toString(UTF_8)
            .lines()
            .map(line -> JsonParser.parseString(line).getAsJsonObject())
            .toList();
    assertThat(
            objects.stream()
                .map(o -> o.get("line") + " " + o.get("verdict").getAsString())
                .collect(joining(" ")))
        .isEqualTo(grades);
    assertThat(objects).allMatch(object -> !object.get("reason").getAsString().isEmpty());
    assertThat(result.unreadable()).isEqualTo(grades.split("unreadable", -1).length - 1);
  }

  /** A solution, counted from 1, where N is prime to the step and its neighbours. */
  private static String steps(int size, int step, int first) {
    return IntStream.range(0, size)
        .mapToObj(row -> Long.toString((first + (long) step * row) % size + 1))
        .collect(joining(" "));
  }

  @Test
  void aLineLongerThanAnyBufferIsExplained() throws Exception {
    int size = 100_003;
    // This is the mirror image of the solution that starts in the corner.
    assertThat(explain(steps(size, size - 3, size - 1) + "\t8\r\n"))
        .isEqualTo("line 1: canonical form " + steps(size, 3, 0) + ", class of 8, amazon\n");
    assertThat(explain(steps(size, 2, 5))).endsWith(", class of 8, not amazon\n");
    assertThat(explain(steps(size, 3, 1))).endsWith(", class of 4, amazon\n");
  }

  @Test
  void theCsvHeaderOfALargeBoardIsSkipped() throws Exception {
    int size = 500_009;
    ByteArrayOutputStream csv = new ByteArrayOutputStream();
    int[] columns = IntStream.range(0, size).map(row -> 2 * row % size).toArray();
    ColumnWriter.print(
        new Constraints.Builder(columns.length).build(),
        ArrayPlacement.of(columns),
        SolutionFormat.CSV,
        Channels.newChannel(csv));
    assertThat(check(csv.toString(UTF_8)))
        .isEqualTo(new CheckResult(1, 0, 0, List.of(), size, size));
  }

  @Test
  void randomTextGivesAVerdictOrAMessage() throws Exception {
    String[] pieces =
        "0~1~2 4 1 3~ ~\t~/~/~\r~Q~.~#~:~-~[~]~,~.Q..~true~columns:~class_size:~amazon:~row~İ~😀"
            .split("~", -1);
    Random random = new Random(1);
    long solutions = 0;
    for (int trial = 0; trial < 5000; trial++) {
      String text =
          random.ints(trial % 9, 0, pieces.length).mapToObj(i -> pieces[i]).collect(joining());
      try {
        CheckResult verdict = check(text);
        assertThat(verdict.faults()).hasSize((int) verdict.wrong());
        solutions += verdict.claims() - verdict.wrong();
      } catch (BadInputException e) {
        assertThat(e.getMessage()).startsWith("f").hasLineCount(1);
      }
    }
    assertThat(solutions).isPositive();
  }
}
