# shellcheck shell=bash
# The benchmark passes the same checks as the product, and starts. No peer is run.
mvn --batch-mode --no-transfer-progress -Pbenchmarks --projects benchmarks --also-make compile
benchmarks/run --list
