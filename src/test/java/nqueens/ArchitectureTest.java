package nqueens;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.util.Map.entry;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses PRODUCT = new ClassFileImporter().importPath("target/classes");

  /** What each package may use; the empty name is the root. The command line may use any. */
  private static final Map<String, List<String>> USES =
      Map.ofEntries(
          entry(".board", List.of()),
          entry(".parallel", List.of()),
          entry(".io", List.of()),
          entry(".pairs", List.of()),
          entry(".search", List.of(".board", ".pairs")),
          entry(".dictionary", List.of(".board", ".io")),
          entry(
              ".list",
              List.of(".format", ".search", ".dictionary", ".board", ".pairs", ".parallel", ".io")),
          entry(".count", List.of(".pairs", ".board", ".parallel")),
          entry(".format", List.of(".board", ".io")),
          entry(".find", List.of(".board", ".parallel")),
          entry(".check", List.of("", ".format", ".board", ".io")),
          entry(".checkpoint", List.of(".parallel", ".io")),
          entry(".puzzles.sudoku.grid", List.of()),
          entry(".puzzles.sudoku.sat", List.of()),
          entry(".puzzles.sudoku.text", List.of(".puzzles.sudoku.grid", ".io")),
          entry(".puzzles.sudoku.genetic", List.of(".puzzles.sudoku.grid", ".parallel")),
          entry(
              ".puzzles.sudoku.exact",
              List.of(".puzzles.sudoku.grid", ".puzzles.sudoku.sat", ".parallel")),
          entry(
              ".puzzles.sudoku",
              List.of(
                  ".puzzles.sudoku.grid",
                  ".puzzles.sudoku.text",
                  ".puzzles.sudoku.exact",
                  ".puzzles.sudoku.genetic",
                  ".parallel",
                  ".io")),
          entry(".spark", List.of(".parallel")),
          entry(".speedup", List.of(".parallel")),
          entry(".puzzles.squares", List.of(".parallel", ".io")),
          entry(
              "",
              List.of(
                  ".format",
                  ".count",
                  ".list",
                  ".search",
                  ".dictionary",
                  ".board",
                  ".parallel",
                  ".io")));

  @Test
  void everyPackageHasARule() {
    classes()
        .that()
        .resideOutsideOfPackage("nqueens.cli")
        .should()
        .resideInAnyPackage(named(USES.keySet().stream()))
        .check(PRODUCT);
  }

  @Test
  void arrowsPointOneWay() {
    USES.forEach(
        (user, used) -> {
          Stream<String> forbidden =
              Stream.concat(USES.keySet().stream(), Stream.of(".cli"))
                  .filter(other -> !other.equals(user) && !used.contains(other));
          noClasses()
              .that()
              .resideInAPackage("nqueens" + user)
              .should()
              .dependOnClassesThat()
              .resideInAnyPackage(named(forbidden))
              .check(PRODUCT);
        });
  }

  @Test
  void onlyTheCommandLinePrintsOrExits() {
    noClasses()
        .that()
        .resideOutsideOfPackage("nqueens.cli")
        .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .orShould()
        .dependOnClassesThat()
        .resideInAPackage("picocli..")
        .check(PRODUCT);
  }

  private static String[] named(Stream<String> suffixes) {
    return suffixes.map(suffix -> "nqueens" + suffix).toArray(String[]::new);
  }
}
