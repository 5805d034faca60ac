package nqueens.cli.options;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import nqueens.cli.terminal.Failure;
import nqueens.io.SymbolicLinks;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/**
 * Turns an argument into a path, or refuses it if Java would take it for another file. Java decodes
 * arguments and the name of the current folder by the locale, and replaces the bytes that do not
 * fit it: in the C locale, every letter outside ASCII.
 */
public final class PathConverter implements ITypeConverter<Path> {
  private static final char REPLACEMENT = '\uFFFD';

  /** The extensions that promise a reader something other than plain text. */
  private static final Set<String> FORMATS =
      Set.of(
          ("gz bz2 xz zst lz4 zip 7z tar tgz json jsonl ndjson csv xml html yaml yml svg png jpg jpeg"
                  + " gif webp pdf eps parquet arrow feather npy npz h5 hdf5 mat pkl sqlite xls xlsx"
                  + " ods docx nqd")
              .split(" "));

  @Override
  public Path convert(String name) {
    // An unset shell variable must not stand for the current folder.
    if (name.isEmpty()) {
      throw new TypeConversionException("the name is empty");
    }
    refuseIf(name.indexOf(REPLACEMENT) >= 0, "the name");
    Path path = Path.of(name);
    if (!path.equals(OverwriteGuard.STANDARD)) {
      refuseIf(!path.isAbsolute() && isCurrentFolderMisread(), "the name of the current folder");
      refuseIf(Files.isSymbolicLink(path) && isTargetMisread(path), "the target of " + name);
    }
    return path;
  }

  /** What follows the last dot of a file's name, in lower case; empty for no file or no dot. */
  public static String extension(@Nullable Path file) {
    return file == null ? "" : FilenameUtils.getExtension(file.toString()).toLowerCase(Locale.ROOT);
  }

  /**
   * Refuses to write under the name of a format that the output will not have.
   *
   * @param formats says which there are, and how to ask for them
   * @param written the extensions that fit the output, with spaces between them
   */
  public static void refuseOtherFormat(@Nullable Path file, String formats, String written) {
    String extension = extension(file);
    Failure.refuseIf(
        FORMATS.contains(extension) && !List.of(written.split(" ")).contains(extension),
        "-o " + file + ": the output would not be in the ." + extension + " format; " + formats);
  }

  /** Whether Java takes the current folder for another, and so every relative path too. */
  public static boolean isCurrentFolderMisread() {
    if (System.getProperty("user.dir").indexOf(REPLACEMENT) < 0) {
      return false;
    }
    // The replacement character may really be in the name.
    return !SymbolicLinks.sameFile(Path.of("").toAbsolutePath(), Path.of("/proc/self/cwd"));
  }

  private static boolean isTargetMisread(Path link) {
    try {
      Path target = SymbolicLinks.follow(link);
      return !Path.of(target.toString()).equals(target);
    } catch (InvalidPathException e) {
      return true;
    } catch (IOException e) {
      // Opening the file will report this.
      return false;
    }
  }

  private static void refuseIf(boolean misread, String what) {
    if (misread) {
      throw new TypeConversionException(explainMisread(what));
    }
  }

  public static String explainMisread(String what) {
    return what
        + " is not in this locale's encoding, "
        + System.getProperty("native.encoding")
        + "; set LC_ALL to a locale that fits it, such as C.UTF-8";
  }
}
