#!/usr/bin/env bash
# Passes on the daemons' output. That ends when their JVM does, however it does; then the containers and the temporary
# directory, $1, must go too. It runs in the cluster's directory.
trap '' INT TERM HUP PIPE

# In a process group of its own, it outlives a SIGKILL to the whole group of splitlab cluster.
set -m
(
  cat || cat >/dev/null
  cd -P "${1:?}" || exit
  rm -f "$OLDPWD/logs/containers"
  # A container writes its pid file and then reads its launch script, so now none can start unseen.
  find yarn -name launch_container.sh -exec rm -f {} +
  find yarn -path '*/nmPrivate/*' -name '*.pid' | while read -r file; do
    pid=$(<"$file")
    kill -KILL -- "-$pid" || kill -KILL "$pid"
  done
  chmod -R u+rwX .
  rm -rf "$PWD" "$PWD.lock"
) <&0 &
wait
