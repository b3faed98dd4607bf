package dev.vkglue.tests.renderer;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.tests.Picture.BLACK;
import static dev.vkglue.tests.Picture.BLUE;
import static dev.vkglue.tests.Picture.GREEN;
import static dev.vkglue.tests.Picture.RED;

import dev.vkglue.runtime.layout.Layouts;
import dev.vkglue.runtime.pipeline.Cull;
import dev.vkglue.runtime.pipeline.GraphicsBuilder;
import dev.vkglue.runtime.pipeline.PolygonMode;
import dev.vkglue.runtime.pipeline.Topology;
import dev.vkglue.runtime.pipeline.Winding;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.tests.Picture;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RasterizationTest extends PaintTest {
  private static final List<Corner> ZIGZAG = at(0, 0, 0, 0, 16, 16, 0, 16, 16);
  private static final List<Corner> BOX = at(0, 2.5, 2.5, 12.5, 2.5, 12.5, 12.5, 2.5, 12.5);
  private static final List<Corner> TRIANGLE = at(0, 1.5, 1.5, 1.5, 14.5, 14.5, 1.5);

  @Test
  void pointsPaintOnePixelEach() {
    Picture picture = red(b -> b.topology(Topology.POINTS), BOX);
    assertThat(painted(picture)).isEqualTo(4);
    picture.expect(12, 2, RED);
  }

  @Test
  void linesJoinPairsAndAStripJoinsAll() {
    assertThat(sidesOfBox(Topology.LINES)).containsExactly(RED, BLACK, RED).inOrder();
    assertThat(sidesOfBox(Topology.LINE_STRIP)).containsExactly(RED, RED, RED).inOrder();
  }

  @Test
  void aListAStripAndAFanMakeDifferentTriangles() {
    Picture list = red(b -> b, ZIGZAG);
    list.expect(1, 7, RED);
    list.expect(14, 7, BLACK);
    assertThat(painted(red(b -> b.topology(Topology.TRIANGLE_STRIP), ZIGZAG))).isEqualTo(256);
    Picture fan = red(b -> b.topology(Topology.TRIANGLE_FAN), ZIGZAG);
    fan.expect(14, 7, RED);
    fan.expect(7, 14, BLACK);
  }

  @Test
  void adjacentVerticesAreNotDrawn() {
    for (Topology lines :
        List.of(Topology.LINES_WITH_ADJACENCY, Topology.LINE_STRIP_WITH_ADJACENCY)) {
      assertThat(sidesOfBox(lines)).containsExactly(BLACK, RED, BLACK).inOrder();
    }
    List<Corner> eight = at(0, 0, 0, 9, 9, 0, 16, 9, 9, 16, 0, 9, 9, 16, 16, 9, 9);
    Picture list = red(b -> b.topology(Topology.TRIANGLES_WITH_ADJACENCY), eight);
    list.expect(7, 1, RED);
    list.expect(14, 14, BLACK);
    assertThat(painted(red(b -> b.topology(Topology.TRIANGLE_STRIP_WITH_ADJACENCY), eight)))
        .isEqualTo(256);
  }

  @Test
  void minusOneRestartsAStripOfEitherIndexWidth() {
    RenderTarget target = target();
    Paint paint = paint(target).topology(Topology.TRIANGLE_STRIP).primitiveRestart().build();
    Buffer<Corner> corners = corners(at(0, 0, 0, 0, 16, 4, 0, 4, 16, 12, 0, 12, 16, 16, 0, 16, 16));
    int[] strips = {0, 1, 2, 3, -1, 4, 5, 6, 7};
    IndexBuffer wide = IndexBuffer.of(gpu.buffer(Layouts.UINT, strips));
    for (IndexBuffer indices : List.of(gpu.indices(strips), wide)) {
      expectBands(
          render(target, pass -> paint.draw(pass, corners, tint(RED), indices)),
          RED,
          BLACK,
          BLACK,
          RED);
    }
    Paint plain = paint(target).build();
    refused(
        "primitiveRestart()",
        () -> render(target, pass -> plain.draw(pass, corners, tint(RED), gpu.indices(strips))));
  }

  @Test
  void thePolygonModeDrawsEdgesOrCorners() {
    red(b -> b, TRIANGLE).expect(4, 4, RED);
    Picture edges = red(b -> b.polygonMode(PolygonMode.LINE), TRIANGLE);
    edges.expect(7, 1, RED);
    edges.expect(4, 4, BLACK);
    assertThat(painted(red(b -> b.polygonMode(PolygonMode.POINT), TRIANGLE))).isEqualTo(3);
  }

  @Test
  void aLineIsAsWideAsStated() {
    Picture picture = red(b -> b.topology(Topology.LINES).lineWidth(4), at(0, 8, 0, 8, 16));
    expectBands(picture, BLACK, BLACK, BLACK, RED, RED, BLACK, BLACK, BLACK);
  }

  @Test
  void cullingLeavesOutTheFacesThatTheWindingNames() {
    List<Corner> both = new ArrayList<>(columns(0, 0, 8));
    both.addAll(columns(0, 16, 8));
    expectBands(red(b -> b, both), RED, RED);
    expectBands(red(b -> b.cull(Cull.BACK), both), RED, BLACK);
    expectBands(red(b -> b.cull(Cull.FRONT), both), BLACK, RED);
    expectBands(red(b -> b.cull(Cull.BACK).front(Winding.CLOCKWISE), both), BLACK, RED);
  }

  @Test
  void discardedPrimitivesPaintNothing() {
    assertThat(painted(red(GraphicsBuilder::discardPrimitives, TRIANGLE))).isEqualTo(0);
  }

  @Test
  void theViewportAndTheScissorHoldForTheDrawsThatFollow() {
    RenderTarget target = target();
    Paint paint = paint(target).build();
    Buffer<Corner> left = corners(columns(0, 0, 8));
    Picture picture =
        render(
            target,
            pass -> {
              paint.draw(pass.scissor(-4, -4, 8, 100), left, tint(RED));
              paint.draw(pass.scissor(0, 0, SIDE, SIDE).viewport(8, 0, 8, SIDE), left, tint(GREEN));
            });
    expectBands(picture, RED, BLACK, GREEN, BLACK);
    expectBands(render(target, pass -> paint.draw(pass, left, tint(BLUE))), BLUE, BLACK);
    refused("flipY()", () -> render(target, pass -> pass.viewport(0, 16, 16, -16)));
  }

  @Test
  void flipYTurnsThePictureWithinTheViewport() {
    RenderTarget target = target();
    Paint paint = paint(target).build();
    Picture picture =
        render(
            target,
            pass -> paint.draw(pass.viewport(0, 0, 16, 8).flipY(), corners(TRIANGLE), tint(RED)));
    picture.expect(10, 6, RED);
    picture.expect(10, 1, BLACK);
    picture.expect(10, 13, BLACK);
  }

  private List<Integer> sidesOfBox(Topology topology) {
    Picture picture = red(b -> b.topology(topology), BOX);
    return List.of(picture.at(7, 2), picture.at(12, 7), picture.at(7, 12));
  }
}
