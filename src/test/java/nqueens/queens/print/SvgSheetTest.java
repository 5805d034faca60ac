package nqueens.queens.print;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nqueens.io.Svg;
import nqueens.queens.board.ArrayPlacement;
import nqueens.queens.board.Constraints;
import org.junit.jupiter.api.Test;

class SvgSheetTest {
  @Test
  void aSheetLinksToItsQueenAsSvg11Requires() throws Exception {
    String sheet =
        SvgSheet.svg(
            new Constraints.Builder(4).build(), List.of(ArrayPlacement.of(new int[] {1, 3, 0, 2})));
    assertThat(Svg.parse(sheet).all("use"))
        .extracting(use -> use.getAttributeNS("http://www.w3.org/1999/xlink", "href"))
        .containsExactly("#queen", "#queen", "#queen", "#queen");
  }

  @Test
  void aSheetMarksGivenQueensAndBlockedSquaresUnderEveryBoard() throws Exception {
    Constraints board = new Constraints.Builder(4).queen(0, 1).block(2, 3).block(3, 0).build();
    ArrayPlacement solution = ArrayPlacement.of(new int[] {1, 3, 0, 2});
    Svg sheet = Svg.parse(SvgSheet.svg(board, List.of(solution, solution)));
    assertThat(sheet.all("path"))
        .extracting(path -> path.getAttribute("id") + " " + path.getAttribute("d"))
        .contains("given M1 0h1v1h-1z")
        .anyMatch(path -> path.matches("blocked M3 2[^M]+M0 3[^M]+"));
    assertThat(sheet.all("use"))
        .extracting(use -> use.getAttributeNS("http://www.w3.org/1999/xlink", "href"))
        .startsWith("#given", "#blocked", "#queen")
        .containsSequence("#queen", "#given", "#blocked", "#queen");
  }
}
