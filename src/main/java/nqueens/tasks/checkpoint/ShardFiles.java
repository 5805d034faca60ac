package nqueens.tasks.checkpoint;

import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import nqueens.io.BadInputException;
import nqueens.tasks.PortablePlan;
import nqueens.tasks.Sums;
import nqueens.tasks.checkpoint.Checkpoint.Fault;
import org.jspecify.annotations.Nullable;

/**
 * Files that should be checkpoints of different shards of one plan, and the faults found in them.
 * The plan that most of them have is taken for the right one. Reading takes no lock, and so never
 * disturbs a run.
 *
 * <p>A device that any file records as caught taints every file that it added to. Such a file stays
 * as evidence beside the one that counts its shard again.
 */
public final class ShardFiles {
  static final String SEE_STATUS = "; 'nqueens status' tells how to count again";

  /** Keeps a message to a readable length. */
  private static final int MAX_NAMED = 20;

  /**
   * One shard's file.
   *
   * @param distrusted why it gives no count, by its own mark or by another file's; null if it may
   */
  public record Member(Path file, Checkpoint checkpoint, @Nullable String distrusted) {
    int index() {
      return checkpoint.shard().index();
    }

    public boolean isDoubleCheck() {
      return checkpoint.plan().has("double_check");
    }

    public String shardInFile() {
      return "shard " + checkpoint.shard() + " in " + file;
    }

    public String describe() {
      return file + " (nqueens " + checkpoint.program() + " " + checkpoint.command() + ")";
    }

    private boolean differsOnlyInPlan(Member other) {
      return checkpoint.counts(other.checkpoint.request())
          && checkpoint.shard().count() == other.checkpoint.shard().count()
          && !checkpoint.plan().equals(other.checkpoint.plan());
    }

    private Member judgedBy(Member witness) {
      // A run has judged its own file when it caught the device.
      for (Fault fault :
          witness.file.equals(file) ? List.<Fault>of() : witness.checkpoint.faults()) {
        if (distrusted == null && checkpoint.contributions().stream().anyMatch(fault::taints)) {
          String device = fault.device() + (fault.host() == null ? "" : " of " + fault.host());
          String reason = "device " + device + " added to it, and erred in " + witness.file;
          return new Member(file, checkpoint, reason);
        }
      }
      return this;
    }
  }

  /** What shards must agree on. */
  private record Family(String kind, JsonObject plan, long tasks, int shards) {}

  private final SortedMap<Integer, Member> members = new TreeMap<>();
  private final List<Member> distrusted = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();

  /**
   * Reads files, and notes those that are unreadable, repeated or of another run. It gives one run,
   * or else a count and then its double check.
   */
  public static List<ShardFiles> read(List<Path> files) {
    List<String> unreadable = new ArrayList<>();
    List<Member> all = new ArrayList<>();
    for (Path file : files) {
      try {
        Checkpoint checkpoint = Checkpoint.read(file);
        all.add(new Member(file, checkpoint, checkpoint.distrusted()));
      } catch (BadInputException e) {
        unreadable.add(String.valueOf(e.getMessage()));
      }
    }
    List<Member> evidence = all.stream().filter(one -> !one.checkpoint.faults().isEmpty()).toList();
    evidence.forEach(witness -> all.replaceAll(member -> member.judgedBy(witness)));
    List<Member> first = all.stream().filter(one -> !one.isDoubleCheck()).toList();
    List<Member> second = all.stream().filter(Member::isDoubleCheck).toList();
    return first.isEmpty() || second.isEmpty()
        ? List.of(new ShardFiles(all, unreadable))
        : List.of(new ShardFiles(first, unreadable), new ShardFiles(second, List.of()));
  }

  private ShardFiles(List<Member> all, List<String> unreadable) {
    addFault("", unreadable);
    Map<Family, List<Member>> families = new LinkedHashMap<>();
    for (Member member : all) {
      Checkpoint its = member.checkpoint;
      Family family = new Family(its.kind(), its.plan(), its.tasks(), its.shard().count());
      families.computeIfAbsent(family, key -> new ArrayList<>()).add(member);
    }
    if (!all.isEmpty()) {
      List<Member> commonest = Collections.max(families.values(), Comparator.comparing(List::size));
      families.values().remove(commonest);
      takeOneForEachShard(commonest);
      noteMismatched(families.values().stream().flatMap(List::stream).toList());
    }
  }

  private void takeOneForEachShard(List<Member> family) {
    List<String> repeated = new ArrayList<>();
    family.sort(Comparator.comparing(Member::index));
    for (Member member : family) {
      if (member.distrusted != null) {
        distrusted.add(member);
      } else if (members.containsKey(member.index())) {
        repeated.add(members.get(member.index()).shardInFile() + " and " + member.file);
      } else {
        members.put(member.index(), member);
      }
    }
    distrusted.forEach(member -> members.putIfAbsent(member.index(), member));
    addFault("repeated: ", repeated);
  }

  private void noteMismatched(List<Member> others) {
    Member first = first();
    addFault(
        "mismatched with " + first.describe() + ": ",
        others.stream().map(Member::describe).toList());
    if (others.stream().anyMatch(first::differsOnlyInPlan)) {
      faults.add(
          "the same count has two plans, so run the mismatched shards again with --plan "
              + first.file());
    }
  }

  /** Notes a fault, unless nothing has it. */
  private void addFault(String label, List<String> names) {
    if (!names.isEmpty()) {
      faults.add(label + abridge(names));
    }
  }

  /** Joins the first names, and says how many more there are. */
  public static String abridge(List<String> names) {
    int more = names.size() - MAX_NAMED;
    String named = String.join(", ", names.subList(0, Math.min(MAX_NAMED, names.size())));
    return named + (more > 0 ? " and " + more + " more" : "");
  }

  /** Throws one message that names every fault, if there is any. */
  public void refuseFaults() throws BadInputException {
    if (!faults.isEmpty()) {
      throw new BadInputException(String.join("; ", faults));
    }
  }

  /** Throws one message that names all that keeps these runs from giving their counts. */
  public static void checkFinished(List<ShardFiles> runs) throws BadInputException {
    List<String> faults = new ArrayList<>();
    for (ShardFiles run : runs) {
      run.noteUnfinished();
      String which =
          runs.size() == 1 || run.faults.isEmpty()
              ? ""
              : "in '" + run.first().checkpoint.request() + "', ";
      run.faults.forEach(fault -> faults.add(which + fault));
    }
    if (!faults.isEmpty()) {
      throw new BadInputException("cannot merge: " + String.join("; ", faults));
    }
  }

  private void noteUnfinished() {
    StringJoiner tainted = new StringJoiner("; ", "", SEE_STATUS).setEmptyValue("");
    List<String> unfinished = new ArrayList<>();
    for (Member member : members()) {
      if (member.distrusted != null) {
        tainted.add(member.shardInFile() + " gives no count, because " + member.distrusted);
      } else if (!member.checkpoint.isFinished()) {
        unfinished.add(member.shardInFile());
      }
    }
    addFault("", tainted.length() == 0 ? List.of() : List.of(tainted.toString()));
    BitSet missing = missing();
    List<String> ranges = new ArrayList<>();
    for (int from = missing.nextSetBit(0), end; from > 0; from = missing.nextSetBit(end)) {
      end = missing.nextClearBit(from);
      String of = "/" + shardCount();
      ranges.add(
          end == from + 1 ? "shard " + from + of : "shards " + from + of + " to " + (end - 1) + of);
    }
    addFault("missing: ", ranges);
    addFault("unfinished: ", unfinished);
  }

  /** A file for each shard that has any, in order. It is distrusted only if all of them are. */
  public List<Member> members() {
    return List.copyOf(members.values());
  }

  /** Every file that gives no count, whether or not its shard has another. */
  public List<Member> distrusted() {
    return distrusted;
  }

  /** The file of the first shard. There is none only if there are faults. */
  public Member first() {
    return members.values().iterator().next();
  }

  /** The number of shards that the plan is cut into, or 0 if no file tells. */
  public int shardCount() {
    return members.isEmpty() ? 0 : first().checkpoint.shard().count();
  }

  /** The indexes of the shards that have no file. */
  public BitSet missing() {
    BitSet missing = new BitSet();
    missing.set(1, shardCount() + 1);
    members.keySet().forEach(missing::clear);
    return missing;
  }

  public <T extends PortablePlan<Void>> T plan(Class<T> type) throws BadInputException {
    return first().checkpoint.readPlan(first().file, type);
  }

  /** The sums of the count, after {@link #checkFinished}. */
  public Sums sums() {
    Sums sums = new Sums();
    members().forEach(member -> sums.addAll(member.checkpoint.subtotals()));
    return sums;
  }

  public BigDecimal cpuSeconds() {
    return members().stream()
        .map(one -> one.checkpoint.cpuSeconds())
        .reduce(BigDecimal.ZERO, BigDecimal::add);
  }
}
