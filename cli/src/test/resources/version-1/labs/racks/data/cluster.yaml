version: 1
block-size: 128m
racks:
  /rack1: [node1, node2]
  /rack2: [node3, node4]
files:
  - {path: /logs/node1.log, size: 1664m, hosts: [node1]}
  - {path: /logs/node2.log, size: 512m, hosts: [node2]}
  - {path: /logs/node3.log, size: 3456m, hosts: [node3]}
  - {path: /logs/node4.log, size: 2176m, hosts: [node4]}
