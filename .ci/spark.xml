<?xml version="1.0" encoding="UTF-8"?>
<!-- The jars of a small Spark installation, for .ci/spark. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>ruleboard</groupId>
  <artifactId>spark-for-tests</artifactId>
  <version>0</version>
  <packaging>pom</packaging>
  <dependencies>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-core_2.13</artifactId>
      <version>4.0.1</version>
    </dependency>
  </dependencies>
</project>
