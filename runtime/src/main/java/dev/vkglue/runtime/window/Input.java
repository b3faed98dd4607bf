package dev.vkglue.runtime.window;

/**
 * The keyboard and the mouse, as they were when the current frame began. Positions are in the
 * frame's own pixels, from its top left corner. Without a window, nothing is ever pressed.
 */
public final class Input {
  final Switches keys = new Switches();
  final Switches buttons = new Switches();
  final StringBuilder text = new StringBuilder();
  double x;
  double y;
  double movedX;
  double movedY;
  double wheelX;
  double wheelY;
  private double pixelsPerUnitX = 1;
  private double pixelsPerUnitY = 1;

  Input() {}

  /** Whether a key is down. */
  public boolean held(Key key) {
    return keys.held.get(key.code);
  }

  /** Whether a button is down. */
  public boolean held(MouseButton button) {
    return buttons.held.get(code(button));
  }

  /** Whether a key went down since the frame before, even if it is up again. */
  public boolean pressed(Key key) {
    return keys.pressed.get(key.code);
  }

  /** Whether a button went down since the frame before, even if it is up again. */
  public boolean pressed(MouseButton button) {
    return buttons.pressed.get(code(button));
  }

  /** Whether a key went down or repeated since the frame before, as in a text field. */
  public boolean pressedOrRepeated(Key key) {
    return pressed(key) || keys.repeated.get(key.code);
  }

  /** Whether a key went up since the frame before. */
  public boolean released(Key key) {
    return keys.released.get(key.code);
  }

  /** Whether a button went up since the frame before. */
  public boolean released(MouseButton button) {
    return buttons.released.get(code(button));
  }

  /** What was typed since the frame before, under the user's keyboard layout. */
  public String text() {
    return text.isEmpty() ? "" : text.toString();
  }

  /** The mouse's distance from the left edge. */
  public float mouseX() {
    return (float) (x * pixelsPerUnitX);
  }

  /** The mouse's distance from the top edge. */
  public float mouseY() {
    return (float) (y * pixelsPerUnitY);
  }

  /** How far right the mouse moved since the frame before. */
  public float mouseDeltaX() {
    return (float) (movedX * pixelsPerUnitX);
  }

  /** How far down the mouse moved since the frame before. */
  public float mouseDeltaY() {
    return (float) (movedY * pixelsPerUnitY);
  }

  /** The notches that the wheel turned since the frame before; away from the user is positive. */
  public float wheel() {
    return (float) wheelY;
  }

  /** The notches of sideways scrolling since the frame before; left is positive. */
  public float wheelSideways() {
    return (float) wheelX;
  }

  /** GLFW's positions are in screen units, which on macOS and Wayland are not pixels. */
  void pixelsPerUnit(double across, double down) {
    pixelsPerUnitX = across;
    pixelsPerUnitY = down;
  }

  /** Takes over what another has gathered, and leaves it only what is held and where. */
  void takeFrom(Input gathered) {
    keys.takeFrom(gathered.keys);
    buttons.takeFrom(gathered.buttons);
    text.setLength(0);
    text.append(gathered.text);
    x = gathered.x;
    y = gathered.y;
    movedX = gathered.movedX;
    movedY = gathered.movedY;
    wheelX = gathered.wheelX;
    wheelY = gathered.wheelY;
    gathered.text.setLength(0);
    gathered.movedX = 0;
    gathered.movedY = 0;
    gathered.wheelX = 0;
    gathered.wheelY = 0;
  }

  @SuppressWarnings("EnumOrdinal")
  private static int code(MouseButton button) {
    return button.ordinal();
  }
}
