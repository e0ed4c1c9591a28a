# Prints the listing of a made-up warehouse of 100 partitioned tables. One file in 50 is large.
#   awk -v tool=ls|oiv|s3|fsck -v files=N -v partitions=N -f warehouse.awk
# Only oiv scatters a directory's files, as an fsimage does.
BEGIN {
  random = 1
  if (tool == "oiv") print "Path\tReplication\tModificationTime\tAccessTime\tPreferredBlockSize\tBlocksCount\tFileSize\tNSQUOTA\tDSQUOTA\tPermission\tUserName\tGroupName"
  if (tool == "fsck") print "FSCK started by hdfs (auth:SIMPLE) from /10.0.0.1 for path /warehouse at Fri Jan 31 12:00:00 UTC 2025"
  for (i = 0; i < files; i++) {
    random = random * 48271 % 2147483647
    partition = tool == "oiv" ? i * 7919 % partitions : int(i * partitions / files)
    table = int(partition * 100 / partitions)
    size = random % 50 == 0 ? 70000000 + random % 60000000 : random % (10000 * (table + 1))
    key = sprintf("warehouse/sales.db/table_%03d/day=%05d/hour=%02d/part-%08d.snappy.parquet", table, partition / 24, partition % 24, i)
    if (tool == "ls") printf "-rw-r--r--   3 hive hadoop %10d 2025-01-31 12:00 /%s\n", size, key
    else if (tool == "s3") printf "2025-01-31 12:00:00 %10d %s\n", size, key
    else if (tool == "oiv") printf "/%s\t3\t2025-01-31 12:00\t2025-01-31 12:00\t134217728\t%d\t%d\t0\t0\t-rw-r--r--\thive\thadoop\n", key, (size > 0), size
    else {
      printf "/%s %d bytes, replicated: replication=1, %d block(s):  OK\n", key, size, (size > 0)
      if (size > 0) printf "0. BP-1-10.0.0.1-1:blk_%d_1001 len=%d Live_repl=1  [DatanodeInfoWithStorage[10.0.0.%d:9866,DS-1,DISK]]\n", i, size, i % 200
      print ""
    }
  }
  if (tool == "fsck") printf "Status: HEALTHY\n Total files:\t%d\n", files
}
