<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>app</groupId><artifactId>app</artifactId><version>1</version>
  <properties>
    <vkglue>0.1.0-SNAPSHOT</vkglue>
    <args/> <!-- The program's arguments, which -Dargs sets. -->
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>
  <dependencies>
    <dependency><groupId>dev.vkglue</groupId><artifactId>vkglue-runtime</artifactId><version>${vkglue}</version></dependency>
  </dependencies>
  <build><plugins>
    <plugin>
      <artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version>
      <configuration><annotationProcessorPaths>
        <path><groupId>dev.vkglue</groupId><artifactId>vkglue-processor</artifactId><version>${vkglue}</version></path>
      </annotationProcessorPaths></configuration>
    </plugin>
    <plugin> <!-- Compiles again when a shader has changed. -->
      <groupId>dev.vkglue</groupId><artifactId>vkglue-maven-plugin</artifactId><version>${vkglue}</version>
      <executions><execution><goals><goal>shaders</goal></goals></execution></executions>
    </plugin>
    <plugin> <!-- Only for mvn exec:exec. -->
      <groupId>org.codehaus.mojo</groupId><artifactId>exec-maven-plugin</artifactId><version>3.6.4</version>
      <configuration>
        <executable>${java.home}/bin/java</executable>
        <commandlineArgs>-XX:+IgnoreUnrecognizedVMOptions -XstartOnFirstThread --enable-native-access=ALL-UNNAMED
          --sun-misc-unsafe-memory-access=allow -classpath %classpath app.Main ${args}</commandlineArgs>
      </configuration>
    </plugin>
  </plugins></build>
</project>
