package nqueens.io;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Where data goes. A regular file is replaced only by {@link #commit}; anything else, such as a
 * pipe, a device or an inherited descriptor, is written in place.
 */
public final class Destination implements Closeable {
  private static final Destination STANDARD_OUTPUT = standard(FileDescriptor.out);
  private static final Destination STANDARD_ERROR = standard(FileDescriptor.err);

  /** In a folder with this mode bit, only root and the owners may rename over a file. */
  private static final int STICKY = 1 << 9;

  /** A hidden sibling takes the data, and is then renamed to the target. */
  private record Rename(Path temporary, Path target) {
    static Rename to(Path target) {
      String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
      return new Rename(target.resolveSibling(".nqueens-" + unique + ".tmp"), target);
    }
  }

  private final FileChannel channel;
  private final @Nullable Rename rename;

  private Destination(FileChannel channel, @Nullable Rename rename) {
    this.channel = channel;
    this.rename = rename;
  }

  private static Destination standard(FileDescriptor descriptor) {
    return new Destination(new FileOutputStream(descriptor).getChannel(), null);
  }

  public FileChannel channel() {
    return channel;
  }

  /**
   * After a write has failed, whether that was because nobody reads any more. The failure's text
   * depends on the locale; but pipes, sockets and terminals, which have no position, fail only when
   * their other end is gone.
   */
  public boolean lostItsReader() {
    try {
      // Only setting the position is sure to seek: a channel that appends gives its size for it.
      channel.position(channel.position());
      return false;
    } catch (IOException e) {
      return true;
    }
  }

  /** Unlike {@code System.out}, this reports a full disk and a closed pipe. */
  public static Destination standardOutput() {
    return STANDARD_OUTPUT;
  }

  /** Opens a path now, so that one that cannot be written is found before any work is done. */
  public static Destination open(Path path) throws IOException {
    Path target = SymbolicLinks.follow(path);
    if (Files.isDirectory(target)) {
      throw new FileSystemException(path.toString(), null, "Is a directory");
    }
    if (SymbolicLinks.isDescriptor(target)) {
      return openDescriptor(target);
    }
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      return new Destination(FileChannel.open(target, WRITE), null);
    }
    Rename rename = Rename.to(target);
    // Ctrl-C ends the JVM without unwinding this thread.
    rename.temporary.toFile().deleteOnExit();
    return replacing(rename);
  }

  /** Replacing or truncating the file behind a descriptor would destroy {@code >> log}. */
  private static Destination openDescriptor(Path path) throws IOException {
    if (path.endsWith("1")) {
      return standardOutput();
    }
    if (path.endsWith("2")) {
      return STANDARD_ERROR;
    }
    // A descriptor that is open only for reading may be one of the JVM's own files.
    if (!Files.getPosixFilePermissions(path, LinkOption.NOFOLLOW_LINKS)
        .contains(PosixFilePermission.OWNER_WRITE)) {
      throw new AccessDeniedException(path.toString());
    }
    return new Destination(FileChannel.open(path, WRITE, APPEND), null);
  }

  /** Replaces a regular file, which is no link, with bytes that are on the disk by then. */
  public static void replace(Path target, byte[] bytes) throws IOException {
    try (Destination replacement = replacing(Rename.to(target))) {
      ChannelWrites.fully(replacement.channel, ByteBuffer.wrap(bytes));
      replacement.commit(/* alwaysSync= */ true);
    }
  }

  private static Destination replacing(Rename rename) throws IOException {
    Path target = rename.target;
    boolean exists = Files.exists(target);
    // A rename would get past the permissions of a read-only file.
    if (exists && !Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    }
    if (!exists || !target.getFileSystem().supportedFileAttributeViews().contains("unix")) {
      return new Destination(FileChannel.open(rename.temporary, CREATE_NEW, WRITE), rename);
    }
    // Nobody else may open the new file before it has the old one's permissions.
    FileChannel channel =
        FileChannel.open(
            rename.temporary,
            Set.of(CREATE_NEW, WRITE),
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    Destination replacement = new Destination(channel, rename);
    try {
      copyAccess(
          Files.readAttributes(target, PosixFileAttributes.class),
          Files.getFileAttributeView(rename.temporary, PosixFileAttributeView.class));
      checkStickyFolder(rename.temporary, target);
      return replacement;
    } catch (IOException e) {
      replacement.close();
      throw e;
    }
  }

  /**
   * Gives a file the group, permissions and owner of an older one, as far as it may. Only root can
   * give a file away, only a member can choose a group, and FAT and SMB refuse all three.
   */
  static void copyAccess(PosixFileAttributes old, PosixFileAttributeView file) {
    String mode = PosixFilePermissions.toString(old.permissions());
    boolean sameGroup = succeeds(() -> file.setGroup(old.group()));
    // A different group must not gain the rights of the old one, so it gets those of everybody.
    String safeMode = sameGroup ? mode : mode.substring(0, 3) + mode.substring(6).repeat(2);
    succeeds(() -> file.setPermissions(PosixFilePermissions.fromString(safeMode)));
    succeeds(() -> file.setOwner(old.owner()));
  }

  private interface AttributeChange {
    void apply() throws IOException;
  }

  private static boolean succeeds(AttributeChange change) {
    try {
      change.apply();
      return true;
    } catch (IOException refused) {
      return false;
    }
  }

  /** Foresees a refused rename. Under root, the new file has the old one's owner by now. */
  private static void checkStickyFolder(Path temporary, Path target) throws IOException {
    Path folder = target.resolveSibling(".");
    if (((int) Files.getAttribute(folder, "unix:mode") & STICKY) != 0
        && !Files.getOwner(temporary).equals(Files.getOwner(target))
        && !Files.getOwner(temporary).equals(Files.getOwner(folder))) {
      throw new FileSystemException(
          target.toString(), null, "It is another user's file, in a sticky folder");
    }
  }

  /** Makes what was written final. Closing without this discards it, where that is possible. */
  public void commit() throws IOException {
    commit(/* alwaysSync= */ false);
  }

  private void commit(boolean alwaysSync) throws IOException {
    if (rename != null) {
      // Waiting for the disk is slow, and needed only where a crash could lose an older file.
      if (alwaysSync || Files.exists(rename.target)) {
        channel.force(/* metaData= */ false);
      }
      channel.close();
      Files.move(rename.temporary, rename.target, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  /** The standard streams stay open. */
  @Override
  public void close() throws IOException {
    if (rename != null) {
      try (channel) {
        Files.deleteIfExists(rename.temporary);
      }
    } else if (this != STANDARD_OUTPUT && this != STANDARD_ERROR) {
      channel.close();
    }
  }
}
