package nqueens.tasks;

/**
 * A task found that a device computes wrongly. The sums of earlier tasks on that device may then be
 * wrong too, so none of them may be used.
 */
public final class WrongResultException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String device;
  private final boolean inUse;
  private final Machine machine = Machine.LOCAL;

  /**
   * Reports a mismatch.
   *
   * @param device as given to {@link TaskOutput#addDevice}
   * @param inUse false if the device failed before this run gave it any task
   */
  public WrongResultException(String message, String device, boolean inUse) {
    super(message);
    this.device = device;
    this.inUse = inUse;
  }

  public String device() {
    return device;
  }

  /** The machine of the device, which on a cluster is an executor's. */
  public Machine machine() {
    return machine;
  }

  /** Whether this run had given the device a task. */
  public boolean wasInUse() {
    return inUse;
  }
}
