# Sums a listing's files and bytes by directory, and prints the totals.
#   awk -v path=COLUMN -v size=COLUMN -f sum-by-directory.awk LISTING
# It finds a file's name by "/part-", which is much faster than a regular expression.
(end = index($path, "/part-")) {
  directory = substr($path, 1, end)
  files[directory]++
  bytes[directory] += $size
}
END {
  for (directory in files) {
    allFiles += files[directory]
    allBytes += bytes[directory]
  }
  printf "\"files\":%.0f,\"bytes\":%.0f\n", allFiles, allBytes
}
