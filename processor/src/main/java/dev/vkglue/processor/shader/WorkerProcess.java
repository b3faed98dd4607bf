package dev.vkglue.processor.shader;

import static java.util.stream.Collectors.joining;

import dev.vkglue.annotations.Texel;
import dev.vkglue.processor.diag.Message;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The compiler in a child JVM. Native code that crashes or hangs there cannot take javac with it,
 * and a build daemon never loads LWJGL's libraries from a second class loader.
 */
final class WorkerProcess implements ShaderCompiler, AutoCloseable {
  private static final int TIME_LIMIT_SECONDS = 120;

  private @Nullable Child child;

  /** Ends the child of a compilation that is interrupted. */
  private final Thread atExit = new Thread(this::stop);

  private record Child(Process process, Path folder) {}

  void warmUp() {
    try {
      running();
    } catch (IOException e) {
      // The first compilation tries again, and reports the failure on its pipeline.
      close();
    }
  }

  @Override
  public CompiledShader compile(Job job, Function<Include, Source> includes) {
    CompletableFuture<Void> deadline = new CompletableFuture<>();
    try {
      Process process = running().process();
      CompletableFuture<Void> unused =
          deadline
              .orTimeout(TIME_LIMIT_SECONDS, TimeUnit.SECONDS)
              .exceptionally(
                  late -> {
                    process.destroyForcibly();
                    return null;
                  });
      Channel channel = new Channel(process.getInputStream(), process.getOutputStream());
      Object answer = channel.ask(job);
      while (answer instanceof Include include) {
        answer = channel.ask(includes.apply(include));
      }
      if (answer instanceof ShaderFault fault) {
        throw fault;
      }
      return (CompiledShader) answer;
    } catch (IOException e) {
      String said = firstComplaint().orElse(e.toString());
      close();
      throw deadline.isCompletedExceptionally()
          ? new ShaderFault(
              Message.COMPILER_FAILED,
              job.name().path(),
              "took over " + TIME_LIMIT_SECONDS + " s",
              "Simplify the shader, or ship it as SPIR-V")
          : new ShaderFault(
              Message.COMPILER_FAILED,
              job.name().path(),
              "stopped (" + said + ")",
              "Check that the file is whole, and that the processor's dependencies are on the processor path");
    } finally {
      deadline.complete(null);
    }
  }

  private synchronized Child running() throws IOException {
    if (child == null) {
      Runtime.getRuntime().addShutdownHook(atExit);
      Path folder = Files.createTempDirectory("vkglue");
      try {
        child = new Child(launcher(folder).start(), folder);

      } catch (IOException e) {
        delete(folder);
        throw e;
      }
    }
    return child;
  }

  private static ProcessBuilder launcher(Path folder) throws IOException {
    ProcessBuilder launcher =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "--enable-native-access=ALL-UNNAMED",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash",
            "-Xss64m",
            "-Dorg.lwjgl.system.SharedLibraryExtractPath=" + folder,
            "-Dorg.lwjgl.util.NoHashChecks=true",
            "-cp",
            classPath(),
            ShaderWorker.class.getName());
    // An agent that these name would write to the pipe that carries the answers.
    launcher
        .environment()
        .keySet()
        .removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    return launcher.directory(folder.toFile()).redirectError(folder.resolve("errors").toFile());
  }

  /** The processor, the annotations and LWJGL's jars, wherever the build tool keeps them. */
  private static String classPath() throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Class<?> type : List.of(ShaderWorker.class, Texel.class)) {
      urls.add(type.getProtectionDomain().getCodeSource().getLocation());
    }
    for (URL manifest :
        Collections.list(
            ShaderWorker.class.getClassLoader().getResources("META-INF/MANIFEST.MF"))) {
      if (manifest.getPath().contains("lwjgl")
          && manifest.openConnection() instanceof JarURLConnection jar) {
        urls.add(jar.getJarFileURL());
      }
    }
    return urls.stream()
        .map(url -> Path.of(URI.create(url.toString())).toString())
        .distinct()
        .collect(joining(File.pathSeparator));
  }

  private synchronized Optional<String> firstComplaint() {
    try {
      return child == null
          ? Optional.empty()
          : Files.readString(child.folder().resolve("errors"))
              .lines()
              .filter(line -> !line.startsWith("WARNING"))
              .findFirst();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    stop();
    try {
      Runtime.getRuntime().removeShutdownHook(atExit);
    } catch (IllegalStateException exiting) {
      // The hook is running, and has nothing left to do.
    }
  }

  private synchronized void stop() {
    if (child != null) {
      child.process().destroyForcibly().onExit().join();
      delete(child.folder());
      child = null;
    }
  }

  private static void delete(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
