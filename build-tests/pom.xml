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

  <artifactId>vkglue-build-tests</artifactId>
  <description>Installs the jars, and builds and runs outside projects with them.</description>

  <properties>
    <excludedGroups>gradle</excludedGroups>
  </properties>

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
    <!-- Only so that it is built first. -->
    <dependency>
      <groupId>dev.vkglue</groupId>
      <artifactId>vkglue-maven-plugin</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jdt</groupId>
      <artifactId>ecj</artifactId>
      <version>3.46.100</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.projectlombok</groupId>
      <artifactId>lombok</artifactId>
      <version>1.18.48</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- An empty path would run the processors among the dependencies. -->
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.vkglue</groupId>
              <artifactId>vkglue-annotations</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <vkglue.version>${project.version}</vkglue.version>
            <vkglue.maven>${maven.home}</vkglue.maven>
            <vkglue.downloads>${settings.localRepository}</vkglue.downloads>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <!-- These tests need every jar, and Javadoc is made at verify. -->
          <execution>
            <id>default-test</id>
            <phase>integration-test</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Adds Gradle 9 and JDK 25, from -Dgradle=PROGRAM and -Djdk25=HOME. -->
    <profile>
      <id>all-tools</id>
      <properties>
        <excludedGroups />
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <systemPropertyVariables>
                <vkglue.allTools>true</vkglue.allTools>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
