<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.splitlab</groupId>
    <artifactId>splitlab-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>map-counts</artifactId>
  <description>Plans, comparisons and tuning, as data</description>

  <dependencies>
    <dependency>
      <groupId>org.splitlab</groupId>
      <artifactId>wordcount-multifile</artifactId>
    </dependency>
    <dependency>
      <groupId>org.splitlab</groupId>
      <artifactId>db-import</artifactId>
    </dependency>
    <dependency>
      <groupId>org.splitlab</groupId>
      <artifactId>user-jobs</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.avro</groupId>
      <artifactId>avro-mapred</artifactId>
      <version>1.11.5</version>
      <exclusions>
        <!-- Hadoop has Avro's core. -->
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
      <version>2.5</version>
    </dependency>
    <dependency>
      <groupId>org.splitlab</groupId>
      <artifactId>testdata</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
