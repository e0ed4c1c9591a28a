<?xml version="1.0" encoding="UTF-8"?>
<!-- Undoes before-login.xml. Final, since an application master trusts its job's configuration. -->
<configuration>
  <property>
    <name>hadoop.security.authentication</name>
    <value>kerberos</value>
    <final>true</final>
  </property>
  <property>
    <name>hadoop.security.group.mapping</name>
    <value>org.apache.hadoop.security.JniBasedUnixGroupsMappingWithFallback</value>
    <final>true</final>
  </property>
</configuration>
