version: 1
description: A day of small uploads beside one large file.
replication: 3
seed: 7
racks:
  /rack1: [node1, node2, node3]
  /rack2: [node4, node5, node6]
files:
  - path: /uploads/event.json
    count: 2000
    size: 200k
  - path: /uploads/backfill.json
    size: 1g
