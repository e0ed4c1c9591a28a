<?xml version="1.0" encoding="UTF-8"?>
<!-- A NodeManager fetches a job's files with a new Configuration, which lacks the daemons' settings. -->
<configuration>
  <property>
    <name>dfs.data.transfer.protection</name>
    <value>authentication</value>
  </property>
</configuration>
