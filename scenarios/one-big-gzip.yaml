version: 1
description: The same amount of data as gzip, which isn't splittable, and as bzip2, which is.
racks:
  /rack1: [node1, node2]
  /rack2: [node3]
files:
  - path: /archive/2024.log.gz
    size: 2g
  - path: /archive/2025.log.bz2
    size: 2g
