<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ramseycommunities</groupId>
    <artifactId>ramsey-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../..</relativePath>
  </parent>

  <artifactId>ramsey-files</artifactId>
  <name>Ramsey Communities file readers</name>
  <description>Reads users' networks and tables, for the command and the workbench alike. No part of the plugin.</description>

  <dependencies>
    <dependency>
      <groupId>org.ramseycommunities</groupId>
      <artifactId>ramsey-workspace</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.gephi</groupId>
      <artifactId>gephi-toolkit</artifactId>
      <classifier>all</classifier>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
