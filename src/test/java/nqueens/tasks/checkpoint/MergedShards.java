package nqueens.tasks.checkpoint;

import java.nio.file.Path;
import java.util.List;
import nqueens.io.BadInputException;
import nqueens.tasks.PortablePlan;
import nqueens.tasks.Sums;

/** The files of one finished count, read as {@code nqueens merge} reads them. */
public record MergedShards(ShardFiles files) {
  public static MergedShards of(List<Path> paths) throws BadInputException {
    ShardFiles files = ShardFiles.read(paths).get(0);
    ShardFiles.checkFinished(List.of(files));
    return new MergedShards(files);
  }

  public <T extends PortablePlan<Void>> T plan(Class<T> type) throws BadInputException {
    return files.plan(type);
  }

  public Sums sums() {
    return files.sums();
  }
}
