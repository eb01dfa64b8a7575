#!/bin/bash
# enter.sh ROOT USER FOLDER [SOURCE:TARGET:ro|rw ...] -- COMMAND: runs it in an image. Needs its own mount namespace.
set -euo pipefail
image=$1 user=$2 folder=$3
shift 3
mount -t tmpfs tmpfs "$PWD"
cd "$PWD"
mkdir changes work root
mount -t overlay overlay -o "lowerdir=$image,upperdir=changes,workdir=work" root
mount -t proc proc root/proc
mount --rbind /dev root/dev
mount --bind -o ro /sys root/sys
echo "127.0.0.1 localhost" > root/etc/hosts
while [ "$1" != -- ]; do
  IFS=: read -r source target mode <<< "$1"
  mkdir -p "root$target"
  mount --bind -o "$mode" "$source" "root$target"
  shift
done
shift
HOME=$(awk -F: -v user="$user" '$1 == user || $3 == user {print $6}' root/etc/passwd)
export HOME
# A change of user clears the signal that ends it with its parent.
exec /usr/sbin/chroot --userspec="$user" root setpriv --pdeathsig=KILL env --chdir="$folder" "$@"
