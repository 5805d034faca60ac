package nqueens.list;

import java.util.function.Consumer;

/** An {@link Encoder} that can also list whole classes, whose members share no prefix. */
public interface MemberEncoder<P> extends Encoder<P> {
  void encode(Members members, Consumer<P> pieces);
}
