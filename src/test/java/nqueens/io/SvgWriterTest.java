package nqueens.io;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SvgWriterTest {
  @Test
  void textStaysText() throws Exception {
    String markup = "\"</svg> & <script>größe";
    SvgWriter writer = new SvgWriter(1, 1, 1, "#fff");
    writer.text(0, 0).with("class", markup).close(markup);
    Svg svg = Svg.parse(writer.finish());
    assertThat(svg.texts()).containsExactly(markup);
    assertThat(svg.all("text").get(0).getAttribute("class")).isEqualTo(markup);
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "-0.001, 0", "0.08, 0.08", "2.5, 2.5", "-1.236, -1.24", "1e7, 10000000"})
  void numbersAreShortAndPlain(double value, String text) {
    assertThat(SvgWriter.number(value)).isEqualTo(text);
  }
}
