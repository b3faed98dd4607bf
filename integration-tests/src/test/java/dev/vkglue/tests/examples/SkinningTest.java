package dev.vkglue.tests.examples;

import static dev.vkglue.tests.examples.Photo.encoded;
import static dev.vkglue.tests.examples.Photo.sunlit;
import static dev.vkglue.tests.examples.Photo.xyz;

import dev.vkglue.example.skinning.Main;
import dev.vkglue.tests.Picture;
import java.io.IOException;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SkinningTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 7})
  void eachBoneCarriesItsBandToWhereItsJointsLead(int frames) throws IOException {
    Photo photo = new Photo(Picture.ofExample(Main::main, frames), xyz(0, 2, 8), xyz(0, 2, 0));
    for (int arm = 0; arm < 7; arm++) {
      double bend = 0.09 * (3 - arm) + 0.1 * Math.sin((frames - 1) / 30.0);
      Vector3d joint = xyz(0.8 * (arm - 3), 0, 0.25);
      for (int bone = 0; bone < 7; bone++) {
        Vector3d along = xyz(-Math.sin(bend * (bone + 1)), Math.cos(bend * (bone + 1)), 0);
        // The first and the last bone lie in the rounded ends.
        if (bone > 0) {
          Vector3d color = xyz(bone / 7.0, arm / 6.0, bone % 2 == 0 ? 0.9 : 0.1);
          photo.expect(new Vector3d(joint).fma(0.25, along), sunlit(color, xyz(0, 0, 1)), 6);
        }
        joint.fma(0.5, along);
      }
    }
    // Where the outer arms would end at rest.
    photo.expect(xyz(-2.4, 3.8, 0), encoded(xyz(0, 0.01, 0.03)), 1);
    photo.expect(xyz(2.6, 3.9, 0), encoded(xyz(0, 0.01, 0.03)), 1);
  }
}
