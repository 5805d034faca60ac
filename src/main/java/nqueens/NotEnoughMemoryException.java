package nqueens;

/** A job was refused before it started, because it cannot fit the heap. */
public final class NotEnoughMemoryException extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int MEBIBYTE = 1 << 20;

  private NotEnoughMemoryException(String message) {
    super(message);
  }

  static void check(String job, double bytes) {
    long heap = Runtime.getRuntime().maxMemory();
    if (bytes > heap) {
      throw new NotEnoughMemoryException(
          job + " needs about " + spell(bytes) + ", and the heap has " + spell((double) heap));
    }
  }

  private static String spell(double bytes) {
    long mebibytes = (long) Math.ceil(bytes / MEBIBYTE);
    return mebibytes < 10 << 10 ? mebibytes + " MiB" : (mebibytes >> 10) + " GiB";
  }
}
