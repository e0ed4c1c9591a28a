<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.splitlab</groupId>
    <artifactId>splitlab-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>formats</artifactId>
  <description>InputFormats, readers and WordOffset, for use in anyone's job</description>

  <dependencies>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client</artifactId>
    </dependency>
    <!-- The two codecs that Hadoop lacks. For tar, gzip and the rest, its own commons-compress serves. -->
    <dependency>
      <groupId>io.airlift</groupId>
      <artifactId>aircompressor</artifactId>
      <version>${aircompressor.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tukaani</groupId>
      <artifactId>xz</artifactId>
      <version>${xz.version}</version>
    </dependency>
    <dependency>
      <!-- For COPY. It is loaded only by a job that reads PostgreSQL in bulk, and that job has the driver. -->
      <groupId>org.postgresql</groupId>
      <artifactId>postgresql</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <!-- For its B-tree. It is loaded only by a job that plans an H2 table. -->
      <groupId>com.h2database</groupId>
      <artifactId>h2</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.splitlab</groupId>
      <artifactId>testdata</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
