package nqueens.queens.store;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.function.BiConsumer;
import nqueens.io.BadInputException;
import nqueens.queens.board.Prefix;
import nqueens.queens.store.DictionaryFormat.ClassCounts;
import nqueens.queens.store.DictionaryFormat.Mark;

/**
 * Reads a saved dictionary at any place, from any number of threads. It reads no more than it
 * needs, and uses no byte before its checksum has matched.
 */
public final class DictionaryReader implements Closeable {
  private final Path path;

  /** This is not a channel, because an interrupt would close that for every later call too. */
  private final RandomAccessFile file;

  private final int size;
  private final long indexOffset;
  private final long blocks;
  private final ClassCounts classes;

  private DictionaryReader(Path path, RandomAccessFile file) throws IOException {
    this.path = path;
    this.file = file;
    size = readHeader();
    long length = file.length();
    indexOffset = read(Math.max(0, length - Mark.BYTES), Long.BYTES, 0).getLong();
    long indexBytes = length - indexOffset;
    if (indexOffset < DictionaryFormat.HEADER_BYTES
        || indexBytes <= 0
        || indexBytes % Mark.BYTES != 0) {
      throw bad("is cut short or damaged: it has no index");
    }
    blocks = indexBytes / Mark.BYTES - 1;
    classes = before(blocks);
  }

  public static DictionaryReader open(Path path) throws BadInputException {
    try {
      // Opening a named pipe would wait for a writer.
      if (!Files.readAttributes(path, BasicFileAttributes.class).isRegularFile()) {
        throw new BadInputException(path + " is not a regular file, as a saved dictionary must be");
      }
      RandomAccessFile file = new RandomAccessFile(path.toFile(), "r");
      try {
        return new DictionaryReader(path, file);
      } catch (IOException e) {
        file.close();
        throw e;
      }
    } catch (IOException e) {
      throw BadInputException.cannotRead(path, e);
    }
  }

  private int readHeader() throws IOException {
    if (file.length() < Long.BYTES || read(0, Long.BYTES, 0).getLong() != DictionaryFormat.MAGIC) {
      throw bad("is not a dictionary that --save wrote");
    }
    ByteBuffer header = read(0, DictionaryFormat.HEADER_BYTES, 0);
    int version = header.getChar(Long.BYTES);
    int size = header.getChar(Long.BYTES + Short.BYTES);
    if (!header.equals(DictionaryFormat.header(version, size))
        || size < 1
        || size > Prefix.MAX_SIZE) {
      throw bad("is damaged in its header");
    }
    if (version != DictionaryFormat.VERSION) {
      throw bad("has format version " + version + ", which needs a newer nqueens");
    }
    return size;
  }

  /** The size of the board. */
  public int size() {
    return size;
  }

  public long blocks() {
    return blocks;
  }

  /** The classes of the whole dictionary. */
  public ClassCounts classes() {
    return classes;
  }

  /** The classes in the blocks before this one. */
  public ClassCounts before(long block) throws BadInputException {
    return mark(block).before();
  }

  /**
   * Passes on each {@link PackedEntries} of a block: its prefix, and entries that are valid during
   * the call.
   */
  public void readBlock(long block, BiConsumer<Prefix, LongArrayList> runs)
      throws BadInputException {
    Mark mark = mark(block);
    long length = mark(block + 1).offset() - mark.offset();
    if (mark.offset() < 0 || length < 1 || length > DictionaryFormat.MAX_BLOCK_BYTES) {
      throw bad("is damaged in its index");
    }
    ByteBuffer bytes = read(mark.offset(), (int) length, PackedEntries.SLACK);
    if (DictionaryFormat.checksum(bytes, (int) length) != mark.blockChecksum()) {
      throw damaged(mark);
    }
    LongArrayList entries = new LongArrayList();
    while (bytes.position() < length) {
      Prefix prefix;
      try {
        prefix = PackedEntries.unpack(size, bytes, entries);
      } catch (IllegalArgumentException | IndexOutOfBoundsException | BufferUnderflowException e) {
        throw damaged(mark);
      }
      runs.accept(prefix, entries);
    }
  }

  private Mark mark(long number) throws BadInputException {
    ByteBuffer bytes = read(indexOffset + number * Mark.BYTES, Mark.BYTES, 0);
    Mark mark = Mark.read(bytes);
    if (!bytes.rewind().equals(mark.toBytes(number))) {
      throw bad("is cut short or damaged in its index");
    }
    return mark;
  }

  private synchronized ByteBuffer read(long offset, int length, int slack)
      throws BadInputException {
    byte[] bytes = new byte[length + slack];
    try {
      file.seek(offset);
      file.readFully(bytes, 0, length);
    } catch (EOFException e) {
      throw bad("is cut short");
    } catch (IOException e) {
      throw BadInputException.cannotRead(path, e);
    }
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private BadInputException damaged(Mark mark) {
    return bad("is damaged in the block at byte " + mark.offset());
  }

  private BadInputException bad(String fault) {
    return new BadInputException(path + " " + fault);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
