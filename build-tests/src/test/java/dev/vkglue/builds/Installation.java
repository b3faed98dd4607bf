package dev.vkglue.builds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Clones the project by URL, once, and installs it into a scratch repository. */
final class Installation implements BeforeAllCallback {
  static final String VERSION = System.getProperty("vkglue.version");
  static final Path SCRATCH = Path.of("target/scratch").toAbsolutePath();
  static final Path REPOSITORY = SCRATCH.resolve("repository");

  /** Maven on the scratch repository. */
  static final List<Object> MAVEN =
      List.of(
          Path.of(System.getProperty("vkglue.maven"), "bin", "mvn"),
          "-B",
          "-ntp",
          "-gs",
          SCRATCH.resolve("settings.xml"),
          "-Dmaven.repo.local=" + REPOSITORY);

  /** What Maven printed as it installed. */
  static final Path LOG = SCRATCH.resolve("install.log");

  @Override
  public void beforeAll(ExtensionContext context) {
    context
        .getRoot()
        .getStore(ExtensionContext.Namespace.GLOBAL)
        .computeIfAbsent(Installation.class, key -> install());
  }

  static Path jar(String module, String suffix) {
    return REPOSITORY.resolve(
        "dev/vkglue/vkglue-%s/%s/vkglue-%1$s-%2$s%s.jar".formatted(module, VERSION, suffix));
  }

  private static Path install() {
    try {
      Path scratch = Files.createTempDirectory(Files.createDirectories(SCRATCH), "install");
      // What this build has downloaded is read as a remote repository, and never written.
      String downloads =
          """
          <id>downloads</id><url>%s</url>
          <releases><checksumPolicy>ignore</checksumPolicy></releases>
          <snapshots><enabled>false</enabled></snapshots>
          """
              .formatted(Path.of(System.getProperty("vkglue.downloads")).toUri());
      new Project(SCRATCH)
          .write(
              "settings.xml",
              """
          <settings><profiles><profile>
            <id>scratch</id><activation><activeByDefault>true</activeByDefault></activation>
            <repositories><repository>%s</repository></repositories>
            <pluginRepositories><pluginRepository>%1$s</pluginRepository></pluginRepositories>
          </profile></profiles></settings>
          """
                  .formatted(downloads));

      // A repository of the files as they are now, so that edits count before they are committed.
      Path origin = scratch.resolve("origin.git");
      Project here = new Project(scratch);
      here.run(Project.THIS_JDK, "git", "init", "--bare", origin);
      List<Object> git =
          List.of(
              "git",
              "--git-dir",
              origin,
              "--work-tree",
              Project.CHECKOUT,
              "-c",
              "user.name=test",
              "-c",
              "user.email=test@example.invalid");
      here.run(Project.THIS_JDK, git, "add", "--all");
      here.run(Project.THIS_JDK, git, "commit", "--no-gpg-sign", "--message", "Snapshot");
      here.run(Project.THIS_JDK, "git", "clone", origin.toUri(), "clone");

      Project clone = new Project(scratch.resolve("clone"));
      Files.writeString(LOG, clone.run(Project.THIS_JDK, MAVEN, "install", "-DskipTests"));
      return REPOSITORY;
    } catch (IOException | InterruptedException e) {
      throw new AssertionError("The installation failed.", e);
    }
  }
}
