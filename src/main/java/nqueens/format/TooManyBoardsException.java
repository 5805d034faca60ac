package nqueens.format;

/** There are more solutions than a {@link Sheet} holds. */
public final class TooManyBoardsException extends RuntimeException {
  private static final long serialVersionUID = 1;
}
