package dev.vkglue.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(Installation.class)
class JarsTest {
  @Test
  void theInstallationPrintsNoWarning() throws IOException {
    Project.expectNoWarning(Files.readString(Installation.LOG));
  }

  @ParameterizedTest
  @ValueSource(strings = {"annotations", "runtime", "processor", "reload", "maven-plugin"})
  void theCloneGivesTheSameBytesAsThisBuild(String module) throws IOException {
    for (String suffix : List.of("", "-sources", "-javadoc")) {
      Path installed = Installation.jar(module, suffix);
      Path built =
          Project.CHECKOUT.resolve(module).resolve("target").resolve(installed.getFileName());
      assertWithMessage("the first byte that differs in %s", built)
          .that(Files.mismatch(installed, built))
          .isEqualTo(-1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"annotations", "runtime", "processor"})
  void eachJarIsAModuleThatExportsItsPackages(String module) {
    ModuleDescriptor descriptor =
        ModuleFinder.of(Installation.jar(module, "")).findAll().iterator().next().descriptor();
    assertThat(descriptor.name()).isEqualTo("dev.vkglue." + module);
    if (!descriptor.isAutomatic()) {
      assertThat(descriptor.exports().stream().map(ModuleDescriptor.Exports::source).toList())
          .containsExactlyElementsIn(descriptor.packages());
    }
  }

  @Test
  void theJavadocHasAPageForEachPublicTypeButTheHiddenOnes() throws IOException {
    try (ZipFile sources = new ZipFile(Installation.jar("runtime", "-sources").toFile());
        ZipFile javadoc = new ZipFile(Installation.jar("runtime", "-javadoc").toFile())) {
      assertThat(sources.getEntry("dev/vkglue/runtime/Gpu.java")).isNotNull();
      for (ZipEntry source :
          sources.stream().filter(entry -> entry.getName().matches("[^-]+\\.java")).toList()) {
        String text = new String(sources.getInputStream(source).readAllBytes(), UTF_8);
        boolean shown =
            text.contains("\npublic ")
                && !text.contains("\n * @hidden")
                && !text.contains("\n/** @hidden");
        String page = source.getName().replace(".java", ".html");
        assertWithMessage("there is a page %s", page)
            .that(javadoc.getEntry(page) != null)
            .isEqualTo(shown);
      }
    }
  }
}
