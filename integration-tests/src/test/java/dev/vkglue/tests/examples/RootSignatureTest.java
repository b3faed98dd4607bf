package dev.vkglue.tests.examples;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.vkglue.tests.examples.Photo.green;
import static dev.vkglue.tests.examples.Photo.red;
import static dev.vkglue.tests.examples.Photo.xyz;

import dev.vkglue.example.rootsignature.Main;
import dev.vkglue.tests.Needs;
import dev.vkglue.tests.Picture;
import java.io.IOException;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class RootSignatureTest {
  @Test
  @Needs({"shaderSampledImageArrayDynamicIndexing", "maxPerStageDescriptorSampledImages"})
  void eachTileRepeatsItsOwnTextureAndTheFloorStaysSharp() throws IOException {
    Photo photo = new Photo(Picture.ofExample(Main::main, 1), xyz(0, 1.5, 14), xyz(0, 3.2, 0));
    for (int row = 0; row < 8; row++) {
      for (int column = 0; column < 16; column++) {
        Vector3d middle = xyz(column - 7.5, row + 0.6, 0);
        photo.expect(middle, Picture.rgb(17 * column, 30 * row, 160 - 8 * column), 1);
        // The cross of the second repeat, which a clamping sampler would not show.
        int cross = photo.at(middle.add(0.225, -0.225, 0));
        assertWithMessage("the cross of tile %s, %s", column, row)
            .that(green(cross))
            .isAtLeast(225);
      }
    }
    // Here a pixel is 8 times as deep as it is wide. Trilinear filtering would blur these lines.
    for (double x : new double[] {-0.25, 0.25}) {
      assertThat(red(photo.at(xyz(x, 0, 2)))).isAtLeast(220);
    }
  }
}
