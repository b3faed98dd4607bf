<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
  xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.vkglue</groupId>
    <artifactId>vkglue-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>vkglue-integration-tests</artifactId>
  <description>The processor and the runtime together, on a real driver.</description>

  <dependencies>
    <dependency>
      <groupId>dev.vkglue</groupId>
      <artifactId>vkglue-runtime</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.vkglue</groupId>
      <artifactId>vkglue-processor</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.vkglue</groupId>
      <artifactId>vkglue-processor</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.testing.compile</groupId>
      <artifactId>compile-testing</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.vkglue</groupId>
      <artifactId>vkglue-example</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.vkglue</groupId>
      <artifactId>vkglue-reload</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.vkglue</groupId>
              <artifactId>vkglue-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <environmentVariables>
            <!-- For the examples, which create their own Gpu. -->
            <VKGLUE_VALIDATION>1</VKGLUE_VALIDATION>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
