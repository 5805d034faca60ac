package nqueens;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedDictionaryTest {
  private static final Path FIXTURE = Path.of("src/test/resources/nqueens/format-1/9.nqd");

  private final Random random = new Random(5);
  private final Path file;

  SavedDictionaryTest(@TempDir Path folder) {
    file = folder.resolve("saved.nqd");
  }

  private static List<String> lines(Path file, Selection selection, long skip, long limit)
      throws IOException, InterruptedException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    try (SavedDictionary dictionary = SavedDictionary.open(file)) {
      dictionary.write(selection, Channels.newChannel(text), skip, limit);
    }
    return text.toString(US_ASCII).lines().toList();
  }

  private static void assertHoldsTheSolutions(Path file, int size) throws Exception {
    for (Selection selection : Selection.values()) {
      List<String> expected = Oracle.listing(size, selection).lines().toList();
      List<String> written = lines(file, selection, 0, Long.MAX_VALUE);
      if (selection.wholeClasses()) {
        assertThat(written.stream().sorted()).isEqualTo(expected.stream().sorted().toList());
      } else {
        assertThat(written).isEqualTo(expected);
      }
      List<String> listed = new ArrayList<>();
      try (SavedDictionary dictionary = SavedDictionary.open(file)) {
        dictionary.list(
            selection,
            0,
            s -> listed.add(s + (selection.wholeClasses() ? "" : "\t" + s.classSize())));
        assertThat(dictionary.counts().total()).isEqualTo(Oracle.solutions(size).size());
      }
      assertThat(listed).isEqualTo(written);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4, 5, 8, 10})
  void everyWayToSaveHoldsTheSolutions(int size) throws Exception {
    for (NQueens solver :
        List.of(
            new NQueens(size),
            new NQueens(size).depth(size),
            new NQueens(size).depth(Math.max(1, size - 1)).engine(Engine.JOIN),
            new NQueens(size).symmetry(false))) {
      solver.save(file);
      assertHoldsTheSolutions(file, size);
    }
  }

  @Test
  void anInterruptCancelsOneCallAndSpoilsNothing() throws Exception {
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> new NQueens(8).save(file)).isInstanceOf(InterruptedException.class);
    try (SavedDictionary dictionary = SavedDictionary.open(FIXTURE)) {
      List<Solution> listed = new ArrayList<>();
      Thread.currentThread().interrupt();
      assertThatThrownBy(() -> dictionary.list(Selection.UNIQUE, 0, listed::add))
          .isInstanceOf(InterruptedException.class);
      dictionary.list(Selection.UNIQUE, 0, listed::add);
      assertThat(listed).hasSize(46);
    }
  }

  @Test
  void aReleasedDictionaryOpens() throws Exception {
    assertHoldsTheSolutions(FIXTURE, 9);
  }

  @Test
  void fifteenOpenRowsSurviveTheTrip() throws Exception {
    NQueens solver = new NQueens(16).depth(1);
    solver.save(file);
    long[] hashes = new long[2];
    solver.list(Selection.UNIQUE, s -> (hashes[0] = 31 * hashes[0] + s.hashCode()) != 0);
    try (SavedDictionary dictionary = SavedDictionary.open(file)) {
      Published.check(16, dictionary.counts());
      dictionary.list(Selection.UNIQUE, 0, s -> (hashes[1] = 31 * hashes[1] + s.hashCode()) != 0);
    }
    assertThat(hashes[1]).isEqualTo(hashes[0]).isNotZero();
    assertThat(Files.size(file)).isLessThan(6 * 1_846_955);
  }

  @Test
  void skippingLandsOnTheRightLineInAnyBlock() throws Exception {
    new NQueens(15).save(file);
    for (Selection selection : Selection.values()) {
      List<String> all = lines(file, selection, 0, Long.MAX_VALUE);
      for (int round = 0; round < 12; round++) {
        int skip = round < 2 ? all.size() - round : random.nextInt(all.size());
        int limit = 1 + random.nextInt(1 + round * all.size() / 100);
        assertThat(lines(file, selection, skip, limit))
            .isEqualTo(all.subList(skip, Math.min(all.size(), skip + limit)));
      }
      assertThat(lines(file, selection, Long.MAX_VALUE, Long.MAX_VALUE)).isEmpty();
    }
  }

  @Test
  void everyFlippedBitAndEveryCutIsRefused() throws Exception {
    byte[] good = Files.readAllBytes(FIXTURE);
    for (int at = 0; at < good.length; at++) {
      byte[] flipped = good.clone();
      flipped[at] ^= (byte) (1 << random.nextInt(Byte.SIZE));
      for (byte[] damaged :
          List.of(flipped, Arrays.copyOf(good, at), Arrays.copyOf(good, good.length + 1 + at))) {
        Files.write(file, damaged);
        assertThatIOException()
            .isThrownBy(() -> lines(file, Selection.UNIQUE, 0, Long.MAX_VALUE))
            .withMessageStartingWith(file.toString());
      }
    }
  }

  @Test
  void theLinesBeforeADamagedBlockAreRight() throws Exception {
    new NQueens(15).save(file);
    List<String> all = lines(file, Selection.UNIQUE, 0, Long.MAX_VALUE);
    byte[] good = Files.readAllBytes(file);
    for (int round = 0; round < 10; round++) {
      byte[] flipped = good.clone();
      flipped[random.nextInt(good.length)] ^= (byte) (1 << random.nextInt(Byte.SIZE));
      Files.write(file, flipped);
      ByteArrayOutputStream text = new ByteArrayOutputStream();
      assertThatIOException()
          .isThrownBy(
              () -> {
                try (SavedDictionary dictionary = SavedDictionary.open(file)) {
                  dictionary.write(Selection.UNIQUE, Channels.newChannel(text), 0, Long.MAX_VALUE);
                }
              });
      List<String> written = text.toString(US_ASCII).lines().toList();
      assertThat(written).isEqualTo(all.subList(0, written.size()));
    }
  }
}
