package nqueens.dictionary;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.Closeable;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import nqueens.board.Prefix;
import nqueens.dictionary.Layout.Mark;
import nqueens.io.BadInputException;

/**
 * Reads a saved dictionary at any place, from any number of threads. It reads no more than it
 * needs, and uses no byte before its checksum has matched.
 */
public final class DictionaryReader implements Closeable {
  private final Path path;
  private final FileChannel channel;
  private final int size;
  private final long indexOffset;
  private final long blocks;
  private final Census census;

  private DictionaryReader(Path path, FileChannel channel) throws IOException {
    this.path = path;
    this.channel = channel;
    size = readHeader();
    long length = channel.size();
    indexOffset = read(Math.max(0, length - Mark.BYTES), Long.BYTES, 0).getLong();
    long indexBytes = length - indexOffset;
    if (indexOffset < Layout.HEADER_BYTES || indexBytes <= 0 || indexBytes % Mark.BYTES != 0) {
      throw bad("is cut short or damaged: it has no index");
    }
    blocks = indexBytes / Mark.BYTES - 1;
    census = before(blocks);
  }

  public static DictionaryReader open(Path path) throws BadInputException {
    // Opening a named pipe would wait for a writer.
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new BadInputException(path + " is not a regular file, as a saved dictionary must be");
    }
    try {
      FileChannel channel = FileChannel.open(path);
      try {
        return new DictionaryReader(path, channel);
      } catch (IOException e) {
        channel.close();
        throw e;
      }
    } catch (IOException e) {
      throw BadInputException.cannotRead(path, e);
    }
  }

  private int readHeader() throws IOException {
    if (channel.size() < Long.BYTES || read(0, Long.BYTES, 0).getLong() != Layout.MAGIC) {
      throw bad("is not a dictionary that --save wrote");
    }
    ByteBuffer header = read(0, Layout.HEADER_BYTES, 0);
    int version = header.getChar(Long.BYTES);
    int size = header.getChar(Long.BYTES + Short.BYTES);
    if (!header.equals(Layout.header(version, size)) || size < 1 || size > Prefix.MAX_SIZE) {
      throw bad("is damaged in its header");
    }
    if (version != Layout.VERSION) {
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
  public Census census() {
    return census;
  }

  /** The classes in the blocks before this one. */
  public Census before(long block) throws BadInputException {
    return mark(block).before();
  }

  /** Passes on each run of a block: its prefix, and entries that are valid during the call. */
  public void readBlock(long block, BiConsumer<Prefix, LongArrayList> runs)
      throws BadInputException {
    Mark mark = mark(block);
    long length = mark(block + 1).offset() - mark.offset();
    if (mark.offset() < 0 || length < 1 || length > Layout.MAX_BLOCK_BYTES) {
      throw bad("is damaged in its index");
    }
    ByteBuffer bytes = read(mark.offset(), (int) length, Run.SLACK);
    if (Layout.checksum(bytes, (int) length) != mark.blockChecksum()) {
      throw damaged(mark);
    }
    LongArrayList entries = new LongArrayList();
    while (bytes.position() < length) {
      Prefix prefix;
      try {
        prefix = Run.unpack(size, bytes, entries);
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

  private ByteBuffer read(long offset, int length, int slack) throws BadInputException {
    ByteBuffer bytes = Layout.allocate(length + slack).limit(length);
    try {
      while (bytes.hasRemaining()) {
        if (channel.read(bytes, offset + bytes.position()) < 0) {
          throw bad("is cut short");
        }
      }
    } catch (IOException e) {
      throw BadInputException.cannotRead(path, e);
    }
    return bytes.clear();
  }

  private BadInputException damaged(Mark mark) {
    return bad("is damaged in the block at byte " + mark.offset());
  }

  private BadInputException bad(String fault) {
    return new BadInputException(path + " " + fault);
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
