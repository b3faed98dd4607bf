package dev.vkglue.runtime.resource;

/**
 * What a pass starts from: for colour and for depth, a value or what the target already holds.
 *
 * @param clearsColor whether every colour image is set to the colour
 * @param red linear, as a shader would write it
 * @param green linear
 * @param blue linear
 * @param alpha linear
 * @param clearsDepth whether depth and stencil are set
 * @param depth from 0 to 1
 * @param stencil from 0 to 255
 */
public record Clear(
    boolean clearsColor,
    float red,
    float green,
    float blue,
    float alpha,
    boolean clearsDepth,
    float depth,
    int stencil) {
  /** The default: colour (0, 0, 0, 1), depth 1 and stencil 0. */
  public static final Clear BLACK = color(0, 0, 0, 1);

  /** Keeps all that the target holds. */
  public static final Clear NOTHING = BLACK.keepColor().keepDepth();

  /** Checks the depth. */
  public Clear {
    if (!(depth >= 0 && depth <= 1)) {
      throw new IllegalArgumentException("Depth is from 0 to 1, not " + depth + ".");
    }
  }

  /** Clears to a colour, with depth 1 and stencil 0. */
  public static Clear color(float red, float green, float blue, float alpha) {
    return new Clear(true, red, green, blue, alpha, true, 1, 0);
  }

  /** This, clearing to another depth. */
  public Clear depth(float value) {
    return new Clear(clearsColor, red, green, blue, alpha, true, value, stencil);
  }

  /** This, clearing to another stencil value. */
  public Clear stencil(int value) {
    return new Clear(clearsColor, red, green, blue, alpha, true, depth, value);
  }

  /** This, keeping the colours. */
  public Clear keepColor() {
    return new Clear(false, red, green, blue, alpha, clearsDepth, depth, stencil);
  }

  /** This, keeping depth and stencil. */
  public Clear keepDepth() {
    return new Clear(clearsColor, red, green, blue, alpha, false, depth, stencil);
  }
}
