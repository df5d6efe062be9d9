<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.verbsmith</groupId>
    <artifactId>verbsmith</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>verbsmith-engine</artifactId>
  <description>The AGI interpreter and its handheld interface, in portable Java.</description>
</project>
