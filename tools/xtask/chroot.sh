#!/bin/sh
# usage: chroot.sh SYSTEM UID:GID COMMAND...
# Runs COMMAND in SYSTEM, where the current folder has the same path. It needs root, and a mount
# namespace of its own.
set -eu
system=$1 user=$2
shift 2

mkdir -p "$system$PWD"
mount -t proc proc "$system/proc"
mount --rbind /dev "$system/dev"
mount --bind "$PWD" "$system$PWD"
exec chroot --userspec "$user" "$system" \
  env -C "$PWD" HOME=/tmp TMPDIR=/tmp PATH=/usr/sbin:/usr/bin LC_ALL=C.UTF-8 "$@"
