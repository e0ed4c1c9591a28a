<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent and no splitlab artifact: this check shares nothing with the product. -->
  <groupId>org.splitlab</groupId>
  <artifactId>object-stores</artifactId>
  <version>1</version>
  <description>Runs splitlab against an S3 server on loopback</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <s3a.jars>${project.build.directory}/s3a</s3a.jars>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.gaul</groupId>
      <artifactId>s3proxy</artifactId>
      <version>4.1.0</version>
    </dependency>
    <dependency>
      <!-- Maven would pick an older one than S3Proxy needs. -->
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-annotations</artifactId>
      <version>2.22</version>
    </dependency>
  </dependencies>

  <build>
    <defaultGoal>spotless:check compile dependency:copy dependency:build-classpath</defaultGoal>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <proc>none</proc>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <!-- The jars that docs/object-stores.md tells a user to get. -->
          <artifactItems>
            <artifactItem>
              <groupId>org.apache.hadoop</groupId>
              <artifactId>hadoop-aws</artifactId>
              <version>3.5.0</version>
            </artifactItem>
            <artifactItem>
              <groupId>software.amazon.awssdk</groupId>
              <artifactId>bundle</artifactId>
              <version>2.35.4</version>
            </artifactItem>
            <artifactItem>
              <groupId>software.amazon.s3.analyticsaccelerator</groupId>
              <artifactId>analyticsaccelerator-s3</artifactId>
              <version>1.3.1</version>
            </artifactItem>
          </artifactItems>
          <outputDirectory>${s3a.jars}</outputDirectory>
        </configuration>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java>
            <palantirJavaFormat>
              <version>2.80.0</version>
            </palantirJavaFormat>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
