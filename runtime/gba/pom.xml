<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.verbsmith</groupId>
    <artifactId>verbsmith</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>verbsmith-gba</artifactId>
  <description>The Game Boy Advance host of the engine.</description>

  <dependencies>
    <dependency>
      <groupId>org.verbsmith</groupId>
      <artifactId>verbsmith-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-interop</artifactId>
    </dependency>
    <dependency>
      <groupId>org.verbsmith</groupId>
      <artifactId>verbsmith-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
