package dev.vkglue.processor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String ROOT = "dev.vkglue.processor";
  private static final List<String> STAGES =
      List.of("layout", "diag", "model", "read", "shader", "check", "emit");
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(ROOT);

  @Test
  void eachPackageUsesOnlyThoseBeforeIt() {
    for (int i = 0; i < STAGES.size(); i++) {
      String[] later =
          Stream.concat(Stream.of(ROOT), STAGES.stream().skip(i + 1L).map(ArchitectureTest::stage))
              .toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage(stage(STAGES.get(i)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(later)
          .check(CLASSES);
    }
  }

  @Test
  void onlyTheReadersKnowJavacsElements() {
    noClasses()
        .that()
        .resideOutsideOfPackages(ROOT, stage("read"))
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "javax\\.lang\\.model\\.(?!element\\.Modifier).*|com\\.sun\\.source\\..*|"
                + ROOT
                + "\\.read\\..*")
        .check(CLASSES);
  }

  @Test
  void onlyTheShaderPackageKnowsLwjgl() {
    noClasses()
        .that()
        .resideOutsideOfPackage(stage("shader"))
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.lwjgl..")
        .check(CLASSES);
  }

  private static String stage(String name) {
    return ROOT + "." + name + "..";
  }
}
