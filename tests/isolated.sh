#!/usr/bin/env bash
# Runs a command in a network namespace that lets nothing out. That needs root on Linux; otherwise it runs as it is.
set -euo pipefail
if [ "$(id -u)" != 0 ] || ! command -v ip >/dev/null; then
  [ -z "${CI:-}" ] || { echo "CI must run as root, with iproute2, to isolate the tests." >&2; exit 1; }
  exec "$@"
fi
# LiveKit's client gathers no candidates on loopback alone, so the namespace gets a pair of dead-end interfaces.
exec unshare --net bash -ec '
  ip link set lo up
  ip link add name v0 type veth peer name v1
  ip addr add 10.77.0.1/24 dev v0
  ip link set v0 up && ip link set v1 up
  exec "$@"' - "$@"
