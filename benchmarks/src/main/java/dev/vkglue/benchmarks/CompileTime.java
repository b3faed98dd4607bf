package dev.vkglue.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Times a cold javac with the processor and without it. Run it from the project's root, with the
 * processor on the class path; its argument is the number of runs to take the best of.
 */
public final class CompileTime {
  private static final Path EXAMPLE = Path.of("example/src/main/java/dev/vkglue/example/triangle");
  private static final double TICKS_PER_SECOND = 100;

  private static final String PIPELINE =
      """
      package scene;
      import dev.vkglue.annotations.GraphicsPipeline;
      import dev.vkglue.annotations.Length;
      import dev.vkglue.annotations.PushConstants;
      import dev.vkglue.annotations.Storage;
      import dev.vkglue.annotations.Uniform;
      import dev.vkglue.annotations.VertexLayout;
      import dev.vkglue.runtime.command.RenderPass;
      import dev.vkglue.runtime.resource.*;
      import org.joml.*;
      @VertexLayout record Vertex@@(Vector3f position, Vector3f normal, Vector2f uv) {}
      @Uniform record Camera@@(Matrix4f view, Matrix4f proj, Vector3f eye, @Length(4) Vector4f[] planes) {}
      @Storage record Light@@(Vector3f at, float radius, Vector4f color) {}
      @PushConstants record Model@@(Matrix4f matrix, int lights) {}
      @GraphicsPipeline(shaders = {"mesh@@.vert", "mesh@@.frag"})
      interface Mesh@@ {
        void draw(RenderPass pass, Buffer<Vertex@@> vertices, IndexBuffer indices, Camera@@ camera,
            Buffer<Light@@> lights, Texture albedo, Model@@ model);
      }
      """;
  private static final String VERTEX =
      """
      #version 450
      #include "Mesh@@.glsl"
      layout(location = 0) out vec3 world;
      layout(location = 1) out vec3 facing;
      layout(location = 2) out vec2 place;
      void main() {
        world = (model.matrix * vec4(position, 1)).xyz;
        facing = mat3(model.matrix) * normal;
        place = uv * @@;
        gl_Position = camera.proj * camera.view * vec4(world, 1);
      }
      """;
  private static final String FRAGMENT =
      """
      #version 450
      #include "Mesh@@.glsl"
      layout(location = 0) in vec3 world;
      layout(location = 1) in vec3 facing;
      layout(location = 2) in vec2 place;
      layout(location = 0) out vec4 pixel;
      void main() {
        vec4 lit = vec4(0.00@@);
        for (int i = 0; i < model.lights; i++) {
          vec3 to = lights[i].at - world;
          lit += lights[i].color * max(dot(normalize(facing), normalize(to)), 0) * lights[i].radius / dot(to, to);
        }
        pixel = lit * texture(albedo, place);
      }
      """;

  /** Seconds; the processor time is that of javac and its child, and is known on Linux only. */
  private record Time(double wall, double cpu) {
    Time best(Time other) {
      return new Time(Math.min(wall, other.wall), Math.min(cpu, other.cpu));
    }

    @Override
    public String toString() {
      return String.format(Locale.ROOT, "%.2f (%.2f)", wall, cpu);
    }
  }

  private final Path work;
  private final int runs;

  private CompileTime(Path work, int runs) {
    this.work = work;
    this.runs = runs;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    Path work = Files.createTempDirectory(Path.of("benchmarks/target"), "compile-time");
    CompileTime timer = new CompileTime(work, args.length == 0 ? 3 : Integer.parseInt(args[0]));
    System.out.println(
        "Wall (CPU) seconds: with vkglue | the same classes, ready-made | own sources alone");
    timer.measure("The triangle", EXAMPLE, false);
    for (int pipelines : List.of(50, 500)) {
      timer.measure(
          4 * pipelines + " records, " + pipelines + " pipelines", timer.project(pipelines), true);
    }
  }

  private Path project(int pipelines) throws IOException {
    Path folder = Files.createDirectories(work.resolve(pipelines + "/scene"));
    for (int i = 0; i < pipelines; i++) {
      String number = String.valueOf(i);
      Files.writeString(folder.resolve("Mesh" + i + ".java"), PIPELINE.replace("@@", number));
      Files.writeString(folder.resolve("mesh" + i + ".vert"), VERTEX.replace("@@", number));
      Files.writeString(folder.resolve("mesh" + i + ".frag"), FRAGMENT.replace("@@", number));
    }
    return folder;
  }

  private void measure(String name, Path sources, boolean standsAlone)
      throws IOException, InterruptedException {
    Path generated = Files.createTempDirectory(work, "generated");
    Time with =
        javac(
            List.of(
                "-processor", "dev.vkglue.processor.VkglueProcessor", "-s", generated.toString()),
            sources);
    Time ready = javac(List.of("-proc:none"), sources, generated);
    Object alone = standsAlone ? javac(List.of("-proc:none"), sources) : "-";
    System.out.println(name + ": " + with + " | " + ready + " | " + alone);
  }

  private Time javac(List<String> options, Path... folders)
      throws IOException, InterruptedException {
    List<String> sources = new ArrayList<>();
    for (Path folder : folders) {
      try (Stream<Path> files = Files.walk(folder)) {
        files.map(Path::toString).filter(file -> file.endsWith(".java")).forEach(sources::add);
      }
    }
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "javac").toString());
    command.addAll(options);
    command.addAll(
        List.of(
            "-cp",
            System.getProperty("java.class.path"),
            "-d",
            Files.createTempDirectory(work, "classes").toString(),
            "@" + Files.write(work.resolve("sources"), sources)));
    Time best = new Time(Double.MAX_VALUE, Double.MAX_VALUE);
    for (int run = 0; run < runs; run++) {
      double cpu = cpuOfChildren();
      long start = System.nanoTime();
      if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
        throw new IllegalStateException("javac failed");
      }
      best = best.best(new Time((System.nanoTime() - start) / 1e9, cpuOfChildren() - cpu));
    }
    return best;
  }

  /** The fields cutime and cstime of proc(5). */
  private static double cpuOfChildren() throws IOException {
    Path stat = Path.of("/proc/self/stat");
    if (!Files.exists(stat)) {
      return Double.NaN;
    }
    String[] fields = Files.readString(stat).split(" ", -1);
    return (Long.parseLong(fields[15]) + Long.parseLong(fields[16])) / TICKS_PER_SECOND;
  }
}
