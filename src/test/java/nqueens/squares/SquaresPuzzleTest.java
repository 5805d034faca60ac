package nqueens.squares;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.SplittableRandom;
import nqueens.io.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SquaresPuzzleTest {
  private static final String PLAIN = "3 2\n1 1 0\n0 1 1\n";
  private static final String JSON =
      "{\"width\":3,\"height\":2,\"puzzle\":[[true,true,false],[false,true,true]],\"id\":\"a\"}";

  private static String picture(String text) throws BadInputException {
    return Grids.picture(Grids.read(text).grid());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        PLAIN,
        JSON,
        "1 1 0\n0 1 1",
        "110\n011\n",
        "[\"110\", \"011\"]",
        "{\"puzzle\": [\"1 1 0\", [\"0\", \"1\", \"1\"]]}",
        "True True False\nFalse True True",
        "[[1,1,0],[0,1,1]]",
        "1.0,1.0,0.0\n0.0,1.0,1.0\n",
        "[[1 1 0]\n [0 1 1]]",
        "\"1\",\"1\",\"0\"\n\"0\",\"1\",\"1\"\nTotal: 4",
        "Title\n[\n[true,\ntrue,\nfalse],\n[false,true,true]]",
        "Puzzle 1\n# made 2026-01-01\n\n" + PLAIN,
        "My grid,,\n1,1,0\n0,1,1",
        "3 2\n110\n011\n",
        "\r\n 3  2 \r\n\r\n1 1 0 \r\n0 1 1\r\n\r\n",
        "3,2,\n1, 1, 0\n,,\n0 ,1 ,1\n",
        "3;2\n1;1;0;\n0;1;1;\n",
        "1\t1\t0\n0\t1\t1\n",
        "\n {\"id\": null, \"more\": {\"a\": []},\n\"puzzle\": [[1, 1, 0], [0, 1, 1]]}\n"
      })
  void everySpellingGivesTheSameGrid(String text) throws Exception {
    assertThat(picture(text)).isEqualTo("110\n011\n");
  }

  @ParameterizedTest
  @CsvSource({
    "1 1/1, 1/",
    "1 1/0, 0/",
    "1 1, 11/",
    "1 1/1 0, 11/10/",
    "1 2/1/0, 1/0/",
    "0, 0/",
    "[[true]], 1/"
  })
  void aHeaderIsToldFromARow(String text, String grid) throws Exception {
    assertThat(picture(text.replace('/', '\n'))).isEqualTo(grid.replace('/', '\n'));
  }

  @Test
  void theIdIsKept() throws Exception {
    assertThat(Grids.read(JSON).id()).isEqualTo("a");
    assertThat(Grids.read(PLAIN).id()).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /                                 | in has no grid  | no grid
          3 2/1 1/1 1                       | in, line 1:       | width 3 disagrees with the rows
          2 3//1 1/1 1                      | in, line 1:       | the rows, which give 2
          2 1/1 1//1 1                      | in, line 1:       | height 1 disagrees with the rows
          1 1 1/1 1                         | in, line 2:       | the first has 3
          1 1 1/1 2 1                       | in, line 2:       | 2' is neither
          1 1 1/1 11                        | in, line 2:       | 11' is neither
          1 1 ./1 1 .                       | in, line 1:       | .' is neither
          1\t\t1/1\t1\t                      | in, line 1:       | an empty field is neither
          ,1,1/1,1,1                        | in, line 1:       | an empty field is neither
          1,,1/,1,1                         | in, line 1:       | is neither
          Only words/and more               | in has no grid    | first line 1
          x x 1/1 1 1                       | in, line 1:       | x' is neither
          1 yes 1/1 1 1                     | in, line 1:       | yes' is neither
          1 1 1/Next grid/1 1 1             | in, line 2:       | text stands between
          1001 5                            | in, line 1:       | disagrees with the rows
          /{"puzzle":[[true],/[true,true]]} | in, line 3:       | the first has 1
          {"puzzle":[[true],/["yes"]]}      | in, line 2:       | is neither
          {/"width":2,/"puzzle":[[true]]}   | in, line 2:       | disagrees with the rows
          {"puzzle":[[true]],"puzzle":[]}   | in, line 1:       | twice
          {"puzzle":[[true]]}/{"puzzle":[1]} | in, line 2:       | more data follows
          {"puzzle":[[true,                 | in, line 1:       | cut short
          {"puzzle":[[]]}                   | in, line 1:       | at least 1
          {"id":"a"}                        | in, line 1:       | no key such as "puzzle"
          """)
  void aFaultNamesItsLineAndCause(String text, String place, String cause) {
    assertThatThrownBy(() -> Grids.read(text.replace('/', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(place)
        .hasMessageContaining(cause);
  }

  @Test
  void theSizeLimitHoldsWithoutAHeader() throws Exception {
    assertThat(Grids.read("1".repeat(CellGrid.MAX_SIDE)).grid().width())
        .isEqualTo(CellGrid.MAX_SIDE);
    assertThatThrownBy(() -> Grids.read("1" + ",".repeat(300_000) + "1"))
        .hasMessageContaining("empty");
    assertThatThrownBy(() -> Grids.read("1".repeat(1001))).hasMessageContaining("at most 1000");
    assertThatThrownBy(() -> Grids.read("1\n".repeat(1001))).hasMessageContaining("line 1001");
  }

  @ParameterizedTest
  @ValueSource(strings = {PLAIN, JSON})
  void damageGivesAGridOrAMessage(String clean) {
    String alphabet = "0129 \n\t,;-.e\"\\[]{}:tn\0é";
    SplittableRandom random = new SplittableRandom(1);
    for (int trial = 0; trial < 5000; trial++) {
      StringBuilder text = new StringBuilder(clean);
      for (int edit = random.nextInt(3); edit >= 0; edit--) {
        int at = random.nextInt(text.length());
        int pick = random.nextInt(alphabet.length());
        text.replace(
            at, at + random.nextInt(3), alphabet.substring(pick, pick + random.nextInt(2)));
      }
      try {
        assertThat(picture(text.toString())).matches("([01]+\n)+");
      } catch (BadInputException e) {
        assertThat(e.getMessage()).startsWith("in").hasLineCount(1);
      }
    }
  }
}
