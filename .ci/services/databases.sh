# shellcheck shell=bash
# Private PostgreSQL and MariaDB servers on loopback, for the tests that read SPLITLAB_POSTGRES_URL and
# SPLITLAB_MARIADB_URL. Their data is thrown away, so neither waits for the disk.

apt_install postgresql mariadb-server

free_port() {
  local port
  while port=$((20000 + RANDOM % 10000)) && (: <>"/dev/tcp/127.0.0.1/$port") 2>/dev/null; do :; done
  echo "$port"
}

start_postgres() {
  local home=$1/postgres password=$2 port binaries=(/usr/lib/postgresql/*/bin) owner=(env -C /)
  port=$(free_port)
  mkdir -m 700 "$home"
  echo "$password" >"$home/password"
  # PostgreSQL refuses to run as root.
  if [ "$(id -u)" = 0 ]; then
    chown -R postgres "$home"
    owner+=(runuser -u postgres --)
  fi
  "${owner[@]}" "${binaries[-1]}/initdb" --pgdata "$home/data" --username splitlab --pwfile "$home/password" \
    --auth scram-sha-256 --encoding UTF8 --locale C.UTF-8 --no-sync >/dev/null
  "${owner[@]}" "${binaries[-1]}/pg_ctl" start --silent --pgdata "$home/data" --log "$home/log" \
    --options "-h 127.0.0.1 -p $port -k $home -c fsync=off"
  at_exit "${owner[*]} ${binaries[-1]}/pg_ctl stop --silent --mode immediate --pgdata $home/data"
  export SPLITLAB_POSTGRES_URL="jdbc:postgresql://127.0.0.1:$port/postgres?user=splitlab&password=$password"
}

start_mariadb() {
  local home=$1/mariadb password=$2 port server
  local options=(--no-defaults --datadir="$home/data" --user="$(id -un)" --skip-name-resolve)
  port=$(free_port)
  mkdir -m 700 "$home"
  mariadb-install-db "${options[@]}" --skip-test-db >/dev/null
  printf '%s;\n' "CREATE DATABASE splitlab" "GRANT ALL ON *.* TO splitlab@'127.0.0.1' IDENTIFIED BY '$password'" \
    >"$home/init.sql"
  /usr/sbin/mariadbd "${options[@]}" --bind-address=127.0.0.1 --port="$port" --socket="$home/socket" \
    --init-file="$home/init.sql" --character-set-server=utf8mb4 --innodb-flush-log-at-trx-commit=0 >"$home/log" 2>&1 &
  server=$!
  at_exit "kill -KILL $server"
  until grep -q 'ready for connections' "$home/log"; do
    kill -0 "$server" 2>/dev/null || { cat "$home/log" >&2 && return 1; }
    sleep 0.2
  done
  export SPLITLAB_MARIADB_URL="jdbc:mariadb://127.0.0.1:$port/splitlab?user=splitlab&password=$password"
}

databases=$(mktemp -d)
chmod 711 "$databases"
at_exit "rm -rf $databases"
start_postgres "$databases" "pw$SRANDOM$SRANDOM"
start_mariadb "$databases" "pw$SRANDOM$SRANDOM"
