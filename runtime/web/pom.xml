<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.verbsmith</groupId>
    <artifactId>verbsmith</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>verbsmith-web</artifactId>
  <description>The browser host of the engine, and its prebuilt script.</description>

  <properties>
    <!-- "write" replaces the committed script; "compare" fails if it differs from the one built. -->
    <host.action>write</host.action>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.verbsmith</groupId>
      <artifactId>verbsmith-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.verbsmith</groupId>
      <artifactId>verbsmith-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <!-- Rebuilds the script. -->
      <id>hosts</id>
      <dependencies>
        <dependency>
          <groupId>org.teavm</groupId>
          <artifactId>teavm-classlib</artifactId>
          <scope>provided</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.teavm</groupId>
            <artifactId>teavm-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>process-classes</phase>
                <goals>
                  <goal>compile</goal>
                </goals>
                <configuration>
                  <mainClass>org.verbsmith.web.WebHost</mainClass>
                  <targetDirectory>${project.build.directory}/teavm</targetDirectory>
                  <targetFileName>host.js</targetFileName>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>process-classes</phase>
                <goals>
                  <goal>java</goal>
                </goals>
                <configuration>
                  <mainClass>org.verbsmith.web.build.HostScript</mainClass>
                  <arguments>
                    <argument>${maven.multiModuleProjectDirectory}</argument>
                    <argument>${host.action}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
