package nqueens.queens.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.StringReader;
import java.util.Random;
import nqueens.io.BadInputException;
import nqueens.io.TextInput;
import nqueens.queens.board.Constraints;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardReaderTest {
  private static Constraints read(String text) throws BadInputException {
    return BoardReader.read(new TextInput("b", new StringReader(text.replace('/', '\n'))), 5)
        .build();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#Q../..../..x./..../",
        "4/xQ--/----/--x-/----/Made in 2026",
        "x,Q,,/,,,/,,x,/,,,",
        ",x,Q,.,./,.,.,.,./,.,.,x,./,.,.,.,./,,,,",
        " _ _ _ _/|x|Q|_|_|/|_|_|_|_|/|_|_|x|_|/|_|_|_|_|",
        "┌─┬─┬─┬─┐/│x│♛│ │ │/│ │ │ │ │/│ │ │x│ │/│ │ │ │ │/└─┴─┴─┴─┘",
        "[\"xQ..\", \"....\", \"..x.\", \"....\"]",
        "[x][Q][ ][ ]/[ ][ ][ ][ ]/[ ][ ][x][ ]/[ ][ ][ ][ ]",
        "# Q . ./. . . ./. . x ./. . . .",
        "/My board, no. 7//X,q,.,.\r/.,.,.,.//.,.,#,.\r/.,.,.,./,,,/",
        "# 2 4 1 3, class of 2/|x|Q|.|.|/|.|.|.|.|/|.|.|x|.|/|.|.|.|.|"
      })
  void spellingsGiveTheSameBoard(String text) throws Exception {
    assertThat(read(text))
        .isEqualTo(new Constraints.Builder(4).block(0, 0).queen(0, 1).block(2, 2).build());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          .../../...   | b, line 2: the row has 2 squares, but the first has 3
          .../.?./...  | b, line 2: '.?.' is no row: '?' in column 2 is no square
          .*./.../...  | b, line 1: both '.' and '*' stand for a free square; write x for a blocked one
          □□□/□□□/■□□  | b, line 3: both '□' and '■' stand for a free square
          01/10        | b, line 2: the queens at 1,2 and 2,1 attack
          ../../..     | b, line 1: the grid is 2 squares wide and 3 high
          Title/.../...| b, line 2: the grid is 3 squares wide and 2 high
          Q../.../..Q  | b, line 3: the queens at 1,1 and 3,3 attack
          Q.?/.../...  | b, line 1: 'Q.?' is no row
          letting n = 4| must have 'letting blocks'
          ......       | b, line 1: the board has 6 columns, but N must be from 1 to 5
          //           | b has no board
          """)
  void faultsNameTheirPlace(String text, String message) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aFirstLineOfZerosAndOnesIsTheSizeOnlyAboveLongerRows() throws Exception {
    assertThat(read("100/000/000")).isEqualTo(new Constraints.Builder(3).queen(0, 0).build());
    TextInput ten = new TextInput("b", new StringReader("10\n" + "..........\n".repeat(10)));
    assertThat(BoardReader.read(ten, 10).build().size()).isEqualTo(10);
  }

  @Test
  void randomTextGivesABoardOrAMessage() {
    Random random = new Random(1);
    int boards = 0;
    for (int trial = 0; trial < 3000; trial++) {
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(9), 0, 10).forEach(i -> text.append("...Qx# //?".charAt(i)));
      try {
        assertThat(read(text.toString()).size()).isBetween(1, 2);
        boards++;
      } catch (BadInputException e) {
        assertThat(e.getMessage()).startsWith("b").hasLineCount(1);
      }
    }
    assertThat(boards).isPositive();
  }
}
