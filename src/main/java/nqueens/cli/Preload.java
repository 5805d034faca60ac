package nqueens.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.apache.commons.io.file.PathUtils;

/**
 * The launcher's training run. The classes that it loads go into the class-data archive, so it
 * loads those of every command. A lambda is archived only once it has been called, so it also runs
 * the commands that are often over in a moment.
 */
public final class Preload {
  private static final String WANTED = "nqueens/(?!tasks/spark/|shaded/(?!gson|picocli)).*\\.class";

  private Preload() {}

  public static void main(String[] args)
      throws IOException, ClassNotFoundException, InterruptedException {
    try (JarFile jar = new JarFile(System.getProperty("java.class.path"))) {
      for (JarEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().matches(WANTED)) {
          String name = entry.getName().replace(".class", "").replace('/', '.');
          Class.forName(name, /* initialize= */ false, Preload.class.getClassLoader());
        }
      }
    }
    Path folder = Files.createTempDirectory("nqueens");
    try {
      runShortCommands(folder);
    } finally {
      PathUtils.deleteDirectory(folder);
    }
    Main.main(args);
  }

  private static void runShortCommands(Path folder) throws IOException, InterruptedException {
    String checkpoint = folder.resolve("count.json").toString();
    String solution = folder.resolve("solution.txt").toString();
    String grid = Files.writeString(folder.resolve("grid.txt"), "11111\n11111\n11101\n").toString();
    Main.run("-n", "8", "--engine", "tables", "--checkpoint", checkpoint);
    Main.run("merge", checkpoint);
    Main.run("-n", "4", "--print", "all", "-o", folder.resolve("boards.svg").toString());
    Main.run("find", "-n", "8", "-o", solution);
    Main.run("check", solution);
    Main.run("sample", "-n", "20", "-o", solution);
    Main.run("squares", grid, "-o", folder.resolve("cover.txt").toString());
  }
}
