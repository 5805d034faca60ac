package nqueens.tasks.checkpoint;

import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import nqueens.tasks.Machine;
import org.jspecify.annotations.Nullable;

/** What has worked on a count: one {@link Contribution} for each program, host and JVM. */
public final class WorkHistory {
  /** A batch system may give every resumed run a host of a new name. */
  static final int MAX_NAMED_HOSTS = 256;

  private record Contributor(String program, @Nullable String host, @Nullable String jvm) {}

  private final Map<Contributor, Contribution> entries = new LinkedHashMap<>();

  WorkHistory(Collection<Contribution> contributions) {
    contributions.forEach(this::add);
  }

  /**
   * All that is known to have worked on a count. The components are keys of the JSON of {@code
   * merge}.
   *
   * @param complete whether the host of all the work is known, and with it the JVM and the dates
   */
  public record Overview(
      List<String> versions,
      List<String> hosts,
      List<String> jvms,
      List<String> devices,
      @Nullable Instant first,
      @Nullable Instant last,
      boolean complete) {
    static Overview of(List<Contribution> work) {
      return new Overview(
          known(work.stream().map(Contribution::program)),
          known(work.stream().map(Contribution::host)),
          known(work.stream().map(Contribution::jvm)),
          known(work.stream().map(Contribution::devices).flatMap(List::stream)),
          known(work.stream().map(Contribution::first)).stream()
              .min(Instant::compareTo)
              .orElse(null),
          known(work.stream().map(Contribution::last)).stream()
              .max(Instant::compareTo)
              .orElse(null),
          work.stream().allMatch(entry -> entry.host() != null));
    }
  }

  /** What has worked on any of some checkpoints. */
  public static Overview of(List<Checkpoint> checkpoints) {
    return Overview.of(checkpoints.stream().flatMap(one -> one.contributions().stream()).toList());
  }

  private static <V> List<V> known(Stream<@Nullable V> values) {
    return values.filter(Objects::nonNull).distinct().sorted().toList();
  }

  void add(Contribution more) {
    entries.merge(
        new Contributor(more.program(), more.host(), more.jvm()), more, Contribution::plus);
  }

  /**
   * The entries for a file. Only the latest keep the names of their hosts, so the others merge.
   * Every version, JVM and device stays, as a fault that is found later may be traced to one.
   */
  List<Contribution> toStore() {
    Comparator<Contribution> byDate =
        Comparator.comparing(entry -> Objects.requireNonNullElse(entry.last(), Instant.MIN));
    long surplus = entries.keySet().stream().filter(key -> key.host != null).count();
    surplus -= MAX_NAMED_HOSTS;
    WorkHistory bounded = new WorkHistory(List.of());
    for (Contribution entry : entries.values().stream().sorted(byDate).toList()) {
      bounded.add(entry.host() != null && surplus-- > 0 ? entry.withoutHost() : entry);
    }
    return List.copyOf(bounded.entries.values());
  }

  /**
   * The work of one version of nqueens, on one host and JVM, over any number of runs. <b>Stored
   * format:</b> checkpoints hold the components, under these names. A null stands for what is not
   * known.
   *
   * @param first when it first finished a task
   * @param last when it last finished one
   */
  record Contribution(
      String program,
      @Nullable String host,
      @Nullable String jvm,
      List<String> devices,
      @Nullable Instant first,
      @Nullable Instant last) {
    public Contribution {
      Objects.requireNonNull(program, "a key is missing");
      devices = List.copyOf(Objects.requireNonNull(devices, "a key is missing"));
    }

    static Contribution of(
        String program, Machine machine, Collection<String> devices, Instant at) {
      return new Contribution(program, machine.host(), machine.jvm(), List.copyOf(devices), at, at);
    }

    /** The work of a release that recorded nothing but its version. */
    static Contribution unrecorded(String program) {
      return new Contribution(program, null, null, List.of(), null, null);
    }

    Contribution withoutHost() {
      return new Contribution(program, null, jvm, devices, first, last);
    }

    /** Adds more work of the same program, host and JVM. */
    Contribution plus(Contribution more) {
      return new Contribution(
          program,
          host,
          jvm,
          devices.containsAll(more.devices)
              ? devices
              : known(Stream.concat(devices.stream(), more.devices.stream())),
          least(first, more.first, Comparator.naturalOrder()),
          least(last, more.last, Comparator.reverseOrder()));
    }

    /** The time that comes first in an order, of those that are known. */
    private static @Nullable Instant least(
        @Nullable Instant one, @Nullable Instant other, Comparator<Instant> order) {
      return one == null || (other != null && order.compare(other, one) < 0) ? other : one;
    }
  }
}
