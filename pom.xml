<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>org.ramseycommunities</groupId>
  <artifactId>ramsey-parent</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>

  <name>Ramsey Communities</name>
  <description>Community inference for Gephi that can answer "no communities".</description>

  <licenses>
    <license>
      <name>Apache License 2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <modules>
    <module>modules/engine</module>
    <module>modules/workspace</module>
    <module>modules/files</module>
    <module>modules/cli</module>
    <module>src/benchmarks</module>
    <module>nbm/parent</module>
    <module>nbm/library</module>
    <module>modules/ui</module>
    <module>modules/statistics</module>
    <module>modules/generators</module>
    <module>modules/wizard</module>
    <module>modules/metanetwork</module>
    <module>nbm/plugin</module>
    <module>branding</module>
    <module>nbm/workbench</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>11</maven.compiler.release>
    <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
    <gephi.version>0.10.1</gephi.version>
    <netbeans.version>RELEASE160</netbeans.version>
  </properties>

  <!-- Gephi's poms name these. All that we need is in Maven Central, so they are switched off. -->
  <repositories>
    <repository>
      <id>gephi-thirdparty</id>
      <url>https://unused.invalid/</url>
      <releases>
        <enabled>false</enabled>
      </releases>
      <snapshots>
        <enabled>false</enabled>
      </snapshots>
    </repository>
    <repository>
      <id>jogl-jzy3d</id>
      <url>https://unused.invalid/</url>
      <releases>
        <enabled>false</enabled>
      </releases>
      <snapshots>
        <enabled>false</enabled>
      </snapshots>
    </repository>
  </repositories>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.4</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <!-- Gephi hands these to plugins, so the versions are Gephi's. -->
      <dependency>
        <groupId>org.apache.commons</groupId>
        <artifactId>commons-math3</artifactId>
        <version>3.6.1</version>
      </dependency>
      <dependency>
        <groupId>com.google.code.gson</groupId>
        <artifactId>gson</artifactId>
        <version>2.10</version>
      </dependency>
      <dependency>
        <groupId>org.gephi</groupId>
        <artifactId>core-library-wrapper</artifactId>
        <version>${gephi.version}</version>
        <exclusions>
          <!-- Not in Maven Central. Only the exporters need it, and Gephi's NBM and Toolkit carry it. -->
          <exclusion>
            <groupId>net.java.dev</groupId>
            <artifactId>stax-utils</artifactId>
          </exclusion>
        </exclusions>
      </dependency>
      <dependency>
        <groupId>org.gephi</groupId>
        <artifactId>gephi-toolkit</artifactId>
        <version>${gephi.version}</version>
        <classifier>all</classifier>
        <!-- This jar holds all that its pom lists. -->
        <exclusions>
          <exclusion>
            <groupId>*</groupId>
            <artifactId>*</artifactId>
          </exclusion>
        </exclusions>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <showWarnings>true</showWarnings>
            <compilerArgs>
              <!-- "processing" only lists annotations that no processor claims; "path", other people's manifests. -->
              <arg>-Xlint:all,-processing,-path</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <properties>
              <configurationParameters>
                jqwik.database=
                jqwik.reporting.onlyfailures=true
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.8.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-antrun-plugin</artifactId>
          <version>3.1.0</version>
        </plugin>
        <plugin>
          <groupId>org.apache.netbeans.utilities</groupId>
          <artifactId>nbm-maven-plugin</artifactId>
          <version>4.8</version>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <version>3.6.0</version>
        <inherited>false</inherited>
        <dependencies>
          <dependency>
            <groupId>com.puppycrawl.tools</groupId>
            <artifactId>checkstyle</artifactId>
            <version>10.26.1</version>
          </dependency>
        </dependencies>
        <configuration>
          <!-- One pass over the whole tree, so that no module or test can miss it. -->
          <sourceDirectories>
            <directory>${project.basedir}</directory>
          </sourceDirectories>
          <excludes>**/target/**</excludes>
          <configLocation>src/lint/checkstyle.xml</configLocation>
          <violationSeverity>warning</violationSeverity>
        </configuration>
        <executions>
          <execution>
            <id>lint</id>
            <phase>verify</phase>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Each JDK brings new warnings, which must not keep a user from building. -->
      <id>newer-warnings</id>
      <activation>
        <jdk>[18,)</jdk>
      </activation>
      <properties>
        <maven.compiler.failOnWarning>false</maven.compiler.failOnWarning>
      </properties>
    </profile>
    <profile>
      <!-- Annotation processors register our menus and services, and newer JDKs run none unless told to. -->
      <id>newer-processing</id>
      <activation>
        <jdk>[21,)</jdk>
      </activation>
      <properties>
        <maven.compiler.proc>full</maven.compiler.proc>
      </properties>
    </profile>
  </profiles>
</project>
