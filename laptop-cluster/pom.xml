<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.splitlab</groupId>
    <artifactId>splitlab-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>laptop-cluster</artifactId>
  <description>HDFS and YARN in one process. It holds none of our jobs, so containers must get those from the job's jar.</description>

  <dependencies>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-minicluster</artifactId>
      <version>${hadoop.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-minikdc</artifactId>
      <version>${hadoop.version}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <!-- The minicluster was written for tests, and calls JUnit's assertions. -->
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <!-- A real Hadoop client may well run on Java 8. -->
            <id>for-clients</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <release>8</release>
              <includes>
                <include>kerberos/OwnerLogin.java</include>
              </includes>
              <outputDirectory>${project.build.outputDirectory}/for-clients</outputDirectory>
              <compilerArgs combine.self="override">
                <arg>-proc:none</arg>
                <arg>-nowarn</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Premain-Class>org.splitlab.cluster.LocalhostAgent</Premain-Class>
            </manifestEntries>
          </archive>
          <excludes>
            <exclude>org/apache/**</exclude>
          </excludes>
          <outputDirectory>${project.build.directory}/lib</outputDirectory>
        </configuration>
        <executions>
          <execution>
            <!-- Replaces two classes of Hadoop's, so it comes first on each class path. -->
            <id>replacements</id>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration combine.self="override">
              <classifier>replacements</classifier>
              <includes>
                <include>org/apache/**</include>
              </includes>
              <outputDirectory>${project.build.directory}/lib/first</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <configuration>
          <includeScope>runtime</includeScope>
          <silent>true</silent>
        </configuration>
        <executions>
          <execution>
            <!-- A whole Hadoop, which is also the containers' class path. -->
            <id>hadoop</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
              <excludeClassifiers>tests</excludeClassifiers>
            </configuration>
          </execution>
          <execution>
            <!-- Kept apart, since their site files and web pages would shadow the real ones. -->
            <id>minicluster</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/lib/minicluster</outputDirectory>
              <includeClassifiers>tests</includeClassifiers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
