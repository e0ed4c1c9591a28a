# shellcheck shell=bash
# The database tests that are tagged "command" once more, now with each import run by the packaged launcher.
mvn --batch-mode --no-transfer-progress -Dquick --projects db-import --also-make test \
  -Dtest='org.splitlab.dbimport.**.*Test' -Dsurefire.failIfNoSpecifiedTests=false \
  -Dgroups=command -Dsplitlab.launcher="$PWD/cli/target/bin/splitlab"
