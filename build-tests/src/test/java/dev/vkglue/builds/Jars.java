package dev.vkglue.builds;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Paths for compilers and JVMs that are started by hand, from the jars that these tests depend on.
 */
final class Jars {
  static final String RUNTIME =
      matching("vkglue-(annotations|runtime)|joml|jspecify|lwjgl-(?!shaderc|spvc)");
  static final String PROCESSOR =
      matching("vkglue-(annotations|processor)|javapoet|jspecify|lwjgl-(\\d|shaderc|spvc)");

  /** The options that the guide gives for the JVM. */
  static final List<String> JVM_OPTIONS =
      List.of(
          "-XX:+IgnoreUnrecognizedVMOptions",
          "--enable-native-access=ALL-UNNAMED",
          "--sun-misc-unsafe-memory-access=allow");

  private Jars() {}

  static String matching(String nameStart) {
    Pattern pattern = Pattern.compile(nameStart);
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getProperty("java.class.path"))
        .filter(jar -> pattern.matcher(Path.of(jar).getFileName().toString()).lookingAt())
        .collect(Collectors.joining(File.pathSeparator));
  }

  static String path(String... parts) {
    return String.join(File.pathSeparator, parts);
  }

  static List<Object> javac(Path jdk) {
    return List.of(jdk.resolve("bin/javac"), "-J-XX:TieredStopAtLevel=1");
  }

  static List<Object> java(Path jdk) {
    return Stream.<Object>concat(Stream.of(jdk.resolve("bin/java")), JVM_OPTIONS.stream()).toList();
  }
}
