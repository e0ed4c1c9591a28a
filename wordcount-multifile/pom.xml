<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.splitlab</groupId>
    <artifactId>splitlab-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>wordcount-multifile</artifactId>
  <description>Tokenising and counting, and the wordcount and locate jobs around them</description>

  <dependencies>
    <dependency>
      <groupId>org.splitlab</groupId>
      <artifactId>formats</artifactId>
    </dependency>
    <dependency>
      <groupId>org.splitlab</groupId>
      <artifactId>job-runner</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.splitlab</groupId>
      <artifactId>testdata</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
