package dev.vkglue.runtime.pipeline;

import dev.vkglue.runtime.resource.Compare;

/**
 * The stencil test of one face. Its reference is set on the pass.
 *
 * @param compare the test of the reference against the stored value
 * @param pass what happens where both this and the depth test pass
 * @param fail what happens where this test fails
 * @param depthFail what happens where only the depth test fails
 * @param compareMask the bits that are compared
 * @param writeMask the bits that are written
 */
public record Stencil(
    Compare compare,
    StencilOp pass,
    StencilOp fail,
    StencilOp depthFail,
    int compareMask,
    int writeMask) {
  /** Stores the reference wherever a fragment is drawn. */
  public static final Stencil WRITE = test(Compare.ALWAYS).onPass(StencilOp.REPLACE);

  /** Draws only where the test passes, and stores nothing. */
  public static Stencil test(Compare compare) {
    return new Stencil(compare, StencilOp.KEEP, StencilOp.KEEP, StencilOp.KEEP, 0xFF, 0xFF);
  }

  /** This, with what happens where both tests pass. */
  public Stencil onPass(StencilOp op) {
    return new Stencil(compare, op, fail, depthFail, compareMask, writeMask);
  }

  /** This, with what happens where it fails. */
  public Stencil onFail(StencilOp op) {
    return new Stencil(compare, pass, op, depthFail, compareMask, writeMask);
  }

  /** This, with what happens where only the depth test fails. */
  public Stencil onDepthFail(StencilOp op) {
    return new Stencil(compare, pass, fail, op, compareMask, writeMask);
  }

  /** This, on some bits only. */
  public Stencil masks(int compared, int written) {
    return new Stencil(compare, pass, fail, depthFail, compared, written);
  }
}
