package dev.vkglue.runtime.pipeline;

import java.util.stream.Stream;

/**
 * How a fragment's colour, the source, joins the target's, the destination.
 *
 * @param sourceColor the weight of the source's red, green and blue
 * @param destinationColor the weight of the destination's
 * @param colorOp how those are joined
 * @param sourceAlpha the weight of the source's alpha
 * @param destinationAlpha the weight of the destination's
 * @param alphaOp how those are joined
 */
public record Blend(
    BlendFactor sourceColor,
    BlendFactor destinationColor,
    BlendOp colorOp,
    BlendFactor sourceAlpha,
    BlendFactor destinationAlpha,
    BlendOp alphaOp) {
  /** The source replaces the destination. */
  public static final Blend NONE = of(BlendFactor.ONE, BlendFactor.ZERO, BlendOp.ADD);

  /** The source covers the destination as far as its alpha says. */
  public static final Blend ALPHA =
      new Blend(
          BlendFactor.SRC_ALPHA,
          BlendFactor.ONE_MINUS_SRC_ALPHA,
          BlendOp.ADD,
          BlendFactor.ONE,
          BlendFactor.ONE_MINUS_SRC_ALPHA,
          BlendOp.ADD);

  /** As {@link #ALPHA}, for a source that is already multiplied by its alpha. */
  public static final Blend PREMULTIPLIED =
      of(BlendFactor.ONE, BlendFactor.ONE_MINUS_SRC_ALPHA, BlendOp.ADD);

  /** The sum of both. */
  public static final Blend ADD = of(BlendFactor.ONE, BlendFactor.ONE, BlendOp.ADD);

  /** The product of both. */
  public static final Blend MULTIPLY = of(BlendFactor.DST_COLOR, BlendFactor.ZERO, BlendOp.ADD);

  boolean weighsBySourceAlpha() {
    return Stream.of(sourceColor, destinationColor)
        .anyMatch(factor -> factor.name().contains("SRC_ALPHA"));
  }

  /** The same for colour and for alpha. */
  public static Blend of(BlendFactor source, BlendFactor destination, BlendOp op) {
    return new Blend(source, destination, op, source, destination, op);
  }
}
