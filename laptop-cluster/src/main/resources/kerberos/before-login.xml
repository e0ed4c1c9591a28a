<?xml version="1.0" encoding="UTF-8"?>
<!-- Holds only until OwnerLogin has run. With Kerberos on, Hadoop would look for a realm before that, and find none. -->
<configuration>
  <property>
    <name>hadoop.security.authentication</name>
    <value>simple</value>
  </property>
  <property>
    <name>hadoop.security.group.mapping</name>
    <value>kerberos.OwnerLogin</value>
  </property>
</configuration>
