package dev.vkglue.runtime;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String ROOT = "dev.vkglue.runtime";
  private static final List<String> ORDER =
      Stream.of(".layout", ".device", ".resource", ".command", ".pipeline", "", ".window")
          .map(name -> ROOT + name)
          .toList();
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(ROOT);

  @Test
  void eachPackageImportsOnlyThoseBeforeIt() {
    for (int i = 0; i < ORDER.size() - 1; i++) {
      noClasses()
          .that()
          .resideInAPackage(ORDER.get(i))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(ORDER.subList(i + 1, ORDER.size()).toArray(String[]::new))
          .check(CLASSES);
    }
  }

  @Test
  void packersNeedNeitherVulkanNorVma() {
    noClasses()
        .that()
        .resideInAPackage(ROOT + ".layout")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.lwjgl.vulkan..", "org.lwjgl.util..")
        .check(CLASSES);
  }

  @Test
  void onlyWindowsUseGlfw() {
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + ".window")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.lwjgl.glfw..")
        .check(CLASSES);
  }
}
