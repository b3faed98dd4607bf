package dev.vkglue.runtime.window;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_LAST;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UNKNOWN;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;

import java.util.BitSet;

/** Keys or buttons by their GLFW codes: which are down, and which moved since the last frame. */
final class Switches {
  final BitSet held = new BitSet(GLFW_KEY_LAST + 1);
  final BitSet pressed = new BitSet(GLFW_KEY_LAST + 1);
  final BitSet released = new BitSet(GLFW_KEY_LAST + 1);
  final BitSet repeated = new BitSet(GLFW_KEY_LAST + 1);

  void note(int code, int action) {
    if (code != GLFW_KEY_UNKNOWN) {
      held.set(code, action != GLFW_RELEASE);
      (action == GLFW_PRESS ? pressed : action == GLFW_RELEASE ? released : repeated).set(code);
    }
  }

  void takeFrom(Switches gathered) {
    held.clear();
    held.or(gathered.held);
    move(gathered.pressed, pressed);
    move(gathered.released, released);
    move(gathered.repeated, repeated);
  }

  private static void move(BitSet from, BitSet to) {
    to.clear();
    to.or(from);
    from.clear();
  }
}
