version: 1
description: Every key of the format.
block-size: 64m
replication: 2
seed: 5
racks:
  /rack1: [node1, node2]
  /rack2: [node3, node4]
files:
  - path: /logs/monday.log
    size: 150m
    blocks: [[node1, node3], [node2, node3], [node1]]
  - path: /logs/tuesday.log.gz
    size: 200m
    hosts: [node2]
  - path: /logs/wednesday.log.bz2
    size: 300m
    block-size: 128m
  - path: /uploads/event.json
    count: 5
    size: 20k
