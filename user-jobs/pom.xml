<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.splitlab</groupId>
    <artifactId>splitlab-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>user-jobs</artifactId>
  <description>Runs a user's own driver, and sees the jobs that it submits</description>

  <dependencies>
    <dependency>
      <groupId>org.splitlab</groupId>
      <artifactId>job-runner</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-analysis</artifactId>
      <version>9.11.1</version>
    </dependency>
  </dependencies>
</project>
