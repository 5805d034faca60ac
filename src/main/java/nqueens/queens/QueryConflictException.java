package nqueens.queens;

import java.util.List;
import java.util.function.Predicate;

/**
 * Two settings do not go together. The one table of such pairs is here, for the library and for the
 * command line.
 */
public final class QueryConflictException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  /** What a user can ask for, as an option and in the library's words. */
  public enum Setting {
    LISTING("--print", "a listing"),
    UNIQUE_LISTING("unique solutions; print all or amazon-all", "a listing of unique solutions"),
    SAVE("--save", "save()"),
    UNIQUE("--only unique", "Count.UNIQUE"),
    SYMMETRIC("--only symmetric", "countSymmetric()"),
    SYMMETRIC_ALONE("--only symmetric", "countSymmetric()"),
    PER_SQUARE("--per-square", "countPerSquare()"),
    CONSTRAINED("a board with given queens or blocked squares"),
    TABLES("--engine tables", "Engine.TABLES"),
    OTHER_ENGINE("another --engine", "another engine"),
    DEPTH("--depth", "a depth"),
    NO_SYMMETRY("--symmetry none", "symmetry(false)"),
    DEVICE("--device", "a device"),

    // Only the command line has the rest.
    DOUBLE_CHECK("--double-check"),
    OTHER_PLAN(
        "a checkpoint of another engine, or a shard for which auto picks another; give every shard --engine tables"),
    SIZE_LIST("a list for -n"),
    CSV_TABLE("--format csv without --print"),
    SQUARE_SHARD("a shard of --per-square"),
    OUTPUT("-o"),
    FORMAT("--format"),
    SVG("--format svg"),
    JSON("--json"),
    LIMIT("--limit"),
    ESTIMATE("--estimate"),
    CHECKPOINT("--checkpoint"),
    SHARD("--shard"),
    PLAN("--plan"),
    SPARK("--spark"),
    SCHEDULE("--schedule");

    private final String option;
    private final String inLibrary;

    Setting(String option, String inLibrary) {
      this.option = option;
      this.inLibrary = inLibrary;
    }

    Setting(String words) {
      this(words, words);
    }

    public String option() {
      return option;
    }

    /** Of several conflicts, the first here is reported. */
    private static final List<Rule> RULES =
        List.of(
            SIZE_LIST.because(
                "prints a table of counts",
                LISTING,
                SAVE,
                PER_SQUARE,
                ESTIMATE,
                SHARD,
                CHECKPOINT,
                PLAN),
            CSV_TABLE.because("prints a table of counts", SAVE, ESTIMATE, SHARD, JSON),
            DOUBLE_CHECK.because(
                "only counts by the tables",
                OTHER_ENGINE,
                DEPTH,
                NO_SYMMETRY,
                LISTING,
                SAVE,
                PER_SQUARE),
            DEVICE.because(
                "only counts by the tables",
                OTHER_ENGINE,
                OTHER_PLAN,
                DEPTH,
                NO_SYMMETRY,
                LISTING,
                SAVE,
                PER_SQUARE),
            TABLES.because(
                "counts without visiting solutions", DEPTH, NO_SYMMETRY, LISTING, SAVE, PER_SQUARE),
            CONSTRAINED.because(
                "has no symmetry", SYMMETRIC, UNIQUE, NO_SYMMETRY, UNIQUE_LISTING, SAVE),
            SYMMETRIC.because("only counts", LISTING, SAVE, PER_SQUARE),
            SYMMETRIC_ALONE.because("is counted on the processor", DEVICE),
            PER_SQUARE.because("only counts", LISTING, SAVE),
            PER_SQUARE.because("counts every member of a class", UNIQUE),
            SQUARE_SHARD.because("leaves the matrix to 'nqueens merge'", OUTPUT, FORMAT),
            CHECKPOINT.because("only counts", LISTING, SAVE),
            PLAN.because("only counts", LISTING, SAVE),
            SPARK.because("only counts", LISTING, SAVE),
            SAVE.because("needs every solution", LIMIT, SHARD),
            ESTIMATE.because(
                "only times a sample of the tasks",
                OUTPUT,
                LIMIT,
                SVG,
                SAVE,
                CHECKPOINT,
                PLAN,
                SPARK,
                SCHEDULE),
            NO_SYMMETRY.because(
                "holds one dictionary in memory", ESTIMATE, CHECKPOINT, PLAN, SHARD, SPARK));

    private Rule because(String reason, Setting... excluded) {
      return new Rule(this, " " + reason + ", so it cannot take ", List.of(excluded));
    }
  }

  private record Rule(Setting setting, String reason, List<Setting> excluded) {}

  private final String inOptions;

  private QueryConflictException(Rule rule, Setting other) {
    super(rule.setting.inLibrary + rule.reason + other.inLibrary);
    inOptions = rule.setting.option + rule.reason + other.option;
  }

  /** Throws for the first pair of given settings that exclude each other. */
  public static void check(Predicate<Setting> given) {
    for (Rule rule : Setting.RULES) {
      for (Setting other : given.test(rule.setting) ? rule.excluded : List.<Setting>of()) {
        if (given.test(other)) {
          throw new QueryConflictException(rule, other);
        }
      }
    }
  }

  /** The message in the words of the command line. */
  public String inOptions() {
    return inOptions;
  }
}
