version: 1
description: Every block placed explicitly, so that each of combine's three passes makes a split at --max-split-size 256m.
block-size: 128m
racks:
  /rack1: [node1, node2]
  /rack2: [node3, node4]
files:
  - path: /logs/monday.log
    size: 384m
    blocks:
      - [node1]
      - [node1]
      - [node2]
  - path: /logs/tuesday.log
    size: 256m
    blocks:
      - [node1]
      - [node3]
  - path: /logs/wednesday.log
    size: 40m
    hosts: [node4]
