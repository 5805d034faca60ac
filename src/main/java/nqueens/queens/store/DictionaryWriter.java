package nqueens.queens.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.ArrayDeque;
import java.util.Deque;
import nqueens.io.ChannelWrites;
import nqueens.queens.store.DictionaryFormat.ClassCounts;
import nqueens.queens.store.DictionaryFormat.Mark;

/**
 * Streams {@link PackedEntries} into a saved dictionary. Only the index, 0.03% of the file, is held
 * in memory.
 */
public final class DictionaryWriter {
  /**
   * The largest board. Its dictionary takes nearly two terabytes, and its index half a gigabyte.
   */
  public static final int MAX_SIZE = 22;

  /**
   * A block is small enough to be read for a single solution, and large enough to be worth a task.
   */
  private static final int BLOCK_BYTES = 1 << 18;

  private static final int MARKS_PER_PAGE = 32;

  private final WritableByteChannel channel;
  private final ByteBuffer block = DictionaryFormat.allocate(2 * BLOCK_BYTES);
  private final Deque<ByteBuffer> indexPages = new ArrayDeque<>();
  private final ClassCounts written = new ClassCounts();
  private ClassCounts inBlock = new ClassCounts();
  private long marks;
  private long offset = DictionaryFormat.HEADER_BYTES;

  /** Writes the header, for a board of at most {@link #MAX_SIZE} rows. */
  public DictionaryWriter(int size, WritableByteChannel channel) throws IOException {
    this.channel = channel;
    ChannelWrites.fully(channel, DictionaryFormat.header(DictionaryFormat.VERSION, size));
  }

  /** Adds the next run in lexicographic order. */
  public void add(PackedEntries run) throws IOException {
    block.put(run.bytes());
    inBlock.add(run.classes());
    if (block.position() >= BLOCK_BYTES) {
      endBlock();
    }
  }

  /** Writes the index. No reader accepts the file before that. */
  public void finish() throws IOException {
    if (block.position() > 0) {
      endBlock();
    }
    mark();
    for (ByteBuffer page : indexPages) {
      ChannelWrites.fully(channel, page.flip());
    }
  }

  private void endBlock() throws IOException {
    mark();
    offset += block.position();
    written.add(inBlock);
    inBlock = new ClassCounts();
    ChannelWrites.fully(channel, block.flip());
    block.clear();
  }

  private void mark() {
    Mark mark = new Mark(offset, written, DictionaryFormat.checksum(block, block.position()));
    if (marks % MARKS_PER_PAGE == 0) {
      indexPages.add(ByteBuffer.allocate(MARKS_PER_PAGE * Mark.BYTES));
    }
    indexPages.getLast().put(mark.toBytes(marks++));
  }
}
