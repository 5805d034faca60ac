package nqueens;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses PRODUCT = new ClassFileImporter().importPath("target/classes");

  /** What each package may use; the empty name is the root. */
  private static final Map<String, List<String>> USES =
      Map.of(
          ".board", List.of(),
          ".parallel", List.of(),
          ".io", List.of(),
          ".pairs", List.of(),
          ".search", List.of(".board", ".pairs"),
          ".dictionary", List.of(".board"),
          ".list", List.of(".search", ".dictionary", ".board", ".parallel"),
          ".count", List.of(".pairs", ".board", ".parallel"),
          "", List.of(".count", ".list", ".search", ".dictionary", ".board", ".parallel"),
          ".cli", List.of("", ".io"));

  @Test
  void everyPackageHasARule() {
    classes().should().resideInAnyPackage(named(USES.keySet().stream())).check(PRODUCT);
  }

  @Test
  void arrowsPointOneWay() {
    USES.forEach(
        (user, used) -> {
          Stream<String> forbidden =
              USES.keySet().stream().filter(other -> !other.equals(user) && !used.contains(other));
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
