package dev.vkglue.example.overlay;

import dev.vkglue.annotations.Encoded;
import dev.vkglue.annotations.Encoding;
import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.annotations.PushConstants;
import dev.vkglue.annotations.VertexLayout;
import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.command.Draw;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.pipeline.Blend;
import dev.vkglue.runtime.pipeline.Pipeline;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.window.Frame;
import dev.vkglue.runtime.window.Viewer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBEasyFont;

@VertexLayout
record Corner(Vector2f position, @Encoded(Encoding.UNORM8) Vector4f color) {}

@PushConstants
record Screen(Vector2f size) {}

@GraphicsPipeline(shaders = {"overlay.vert", "overlay.frag"})
interface Overlay extends Pipeline {
  void draw(RenderPass pass, Buffer<Corner> corners, IndexBuffer indices, Draw draw, Screen screen);
}

/** One frame's quads, in runs that each have a scissor, as an immediate-mode GUI makes them. */
final class Canvas {
  private record Run(int firstIndex, int x, int y, int width, int height) {}

  private static final int[] QUAD = {0, 1, 2, 0, 2, 3};

  private final List<Corner> corners = new ArrayList<>();
  private final List<Run> runs = new ArrayList<>();

  /** Keeps what follows within a rectangle. */
  void clip(int x, int y, int width, int height) {
    runs.add(new Run(indexCount(), x, y, width, height));
  }

  void box(float x, float y, float width, float height, Vector4f color) {
    corners.add(new Corner(new Vector2f(x, y), color));
    corners.add(new Corner(new Vector2f(x + width, y), color));
    corners.add(new Corner(new Vector2f(x + width, y + height), color));
    corners.add(new Corner(new Vector2f(x, y + height), color));
  }

  void text(float x, float y, String text, Vector4f color) {
    // stb writes quads, whose corners are 16 bytes and start with x and y.
    ByteBuffer quads = BufferUtils.createByteBuffer(1024 * text.length());
    int count = STBEasyFont.stb_easy_font_print(0, 0, text, null, quads);
    for (int i = 0; i < 4 * count; i++) {
      corners.add(new Corner(new Vector2f(16 * i, quads).mul(2).add(x, y), color));
    }
  }

  void draw(Frame frame, RenderPass pass, Overlay overlay) {
    Buffer<Corner> vertices = frame.commands().buffer(CornerGlue.LAYOUT, corners);
    IndexBuffer indices =
        frame
            .commands()
            .indices(IntStream.range(0, indexCount()).map(i -> i / 6 * 4 + QUAD[i % 6]).toArray());
    Screen screen = new Screen(new Vector2f(frame.width(), frame.height()));
    for (int i = 0; i < runs.size(); i++) {
      Run run = runs.get(i);
      int end = i + 1 < runs.size() ? runs.get(i + 1).firstIndex : indexCount();
      pass.scissor(run.x, run.y, run.width, run.height);
      overlay.draw(
          pass,
          vertices,
          indices,
          Draw.indices(end - run.firstIndex).first(run.firstIndex),
          screen);
    }
  }

  private int indexCount() {
    return corners.size() / 4 * QUAD.length;
  }
}

/** A blended 2D overlay that is built again each frame, with scissors. */
public final class Main {
  private static final Vector4f GLASS = new Vector4f(0, 0, 0, 0.8f);
  private static final Vector4f WHITE = new Vector4f(1);
  private static final Vector4f AMBER = new Vector4f(1, 0.4f, 0, 1);
  private static final Vector4f MINT = new Vector4f(0, 1, 0.4f, 0.6f);

  public static void main(String[] args) {
    try (Gpu gpu = Gpu.create();
        Viewer viewer = Viewer.open(gpu, "Overlay", 960, 540, args);
        Overlay overlay = OverlayGlue.builder(gpu).target(viewer).blend(Blend.ALPHA).build()) {
      viewer.run(
          frame -> {
            Canvas canvas = new Canvas();
            canvas.clip(0, 0, frame.width(), frame.height());
            for (int x = 0; x < frame.width(); x += 64) {
              canvas.box(x, 0, 64, frame.height(), new Vector4f(x / 960f, 0.2f, 1 - x / 1920f, 1));
            }
            list(canvas, (int) (frame.number() % 600));
            chart(canvas, frame.number());
            try (RenderPass pass = frame.render()) {
              canvas.draw(frame, pass, overlay);
            }
          });
    }
  }

  private static void list(Canvas canvas, int scroll) {
    panel(canvas, 60, 50, 360, 400, "Scrolling list");
    for (int row = 0; row < 30; row++) {
      int y = 86 + 36 * row - scroll;
      canvas.text(80, y, "Row " + row, WHITE);
      canvas.box(180, y, 60 + row * 77 % 260, 18, AMBER);
    }
  }

  private static void chart(Canvas canvas, long frame) {
    panel(canvas, 380, 250, 520, 240, "Chart at frame " + frame);
    for (int x = 360; x < 920; x += 10) {
      float height =
          (float) (120 + 60 * Math.sin((x + frame) / 50.0) + 35 * Math.sin((x + frame) / 19.0));
      canvas.box(x, 490 - height, 7, height, MINT);
    }
  }

  /** Draws a panel, and keeps what follows within its body. */
  private static void panel(Canvas canvas, int x, int y, int width, int height, String title) {
    canvas.clip(x, y, width, height);
    canvas.box(x, y, width, height, GLASS);
    canvas.box(x, y, width, 32, GLASS);
    canvas.text(x + 12, y + 9, title, WHITE);
    canvas.clip(x + 10, y + 42, width - 20, height - 52);
  }

  private Main() {}
}
