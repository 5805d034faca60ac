package nqueens.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.FilterReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextInputTest {
  private static List<String> lines(TextInput input) throws BadInputException {
    List<String> lines = new ArrayList<>();
    try (input) {
      for (; input.peek(0) != TextInput.END; input.endLine()) {
        lines.add(input.peekLine());
      }
    }
    return lines;
  }

  @Test
  void linesEndAsTheJdkEndsThemHoweverTheTextArrives() throws Exception {
    Random random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(12), 0, 4).forEach(i -> text.append("ab\r\n".charAt(i)));
      FilterReader trickle =
          new FilterReader(new StringReader(text.toString())) {
            @Override
            public int read(char[] into, int from, int most) throws IOException {
              return super.read(into, from, 1 + random.nextInt(3));
            }
          };
      assertThat(lines(new TextInput("text", trickle))).isEqualTo(text.toString().lines().toList());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
  void aByteOrderMarkNamesTheEncoding(String encoding, @TempDir Path folder) throws Exception {
    Path file = Files.write(folder.resolve("text"), "\ufeffQ.\r\n.é".getBytes(encoding));
    assertThat(lines(TextInput.open(file))).containsExactly("Q.", ".é");
  }

  @Test
  void skippedTextIsCountedAndItsFirstLineIsQuotedSafely() {
    TextInput input = new TextInput("text", new StringReader(""));
    assertThat(input.skippedText()).isNull();
    input.skip("\033[1mTitle");
    assertThat(input.skippedText()).isEqualTo("1 line of text, line 1: '?[1mTitle'");
    input.skip("Total");
    assertThat(input.skippedText()).isEqualTo("2 lines of text, first line 1: '?[1mTitle'");
  }

  @Test
  void faultsNameThePlace(@TempDir Path folder) {
    assertThatThrownBy(
            () -> lines(new TextInput("text", new StringReader("\n" + "x".repeat(3_000_000)))))
        .hasMessage("text, line 2: the line is longer than 1000000 characters");
    assertThatThrownBy(() -> lines(TextInput.open(folder))).hasMessageEndingWith("Is a directory");
  }
}
