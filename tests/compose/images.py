"""What each service's image is here: ours as it was built, and this machine's programs for the published ones.

An image turns a service's command into one for this machine, and says what an engine would read from its metadata.
"""

import contextlib
import json
import os
import shutil
import signal
import subprocess
from pathlib import Path

from frontdesk.serving import livekit_server

BUILDAH = {"STORAGE_DRIVER": "vfs", "BUILDAH_ISOLATION": "chroot"}
PATH = "/usr/local/bin:/usr/bin:/bin"
ENTER = str(Path(__file__).with_name("enter.sh"))


def buildah(*arguments):
    return subprocess.check_output(["buildah", *arguments], env=os.environ | BUILDAH, text=True).strip()


class Built:
    """Each start gets a new writable layer, as after `up --force-recreate`, so only volumes last."""

    stop_signal = signal.SIGTERM

    def __init__(self, root, config):
        self._root, self._config = Path(root), config
        self.environment = dict(setting.split("=", 1) for setting in config["Env"])
        self.entrypoint = config["Entrypoint"]

    def fill(self, volume, target):
        """A new volume takes the contents and the owner of the image's folder."""
        if (source := self._root / target.lstrip("/")).exists():
            subprocess.run(["cp", "-a", f"{source}/.", volume], check=True)

    def command(self, words, service, mounts):
        binds = [f"{source}:{target}:{'ro' if read_only else 'rw'}" for target, (source, read_only) in mounts.items()]
        user = service.get("user", self._config["User"])
        return [ENTER, str(self._root), user, self._config["WorkingDir"], *binds, "--", *words]


@contextlib.contextmanager
def built(name):
    config = json.loads(buildah("inspect", "--type", "image", name))["Docker"]["config"]
    container = buildah("from", "--pull-never", name)
    try:
        yield Built(buildah("mount", container), config)
    finally:
        buildah("rm", container)


class Installed:
    """A program of this machine, run as `user` in the folder that is mounted at `home`."""

    stop_signal = signal.SIGTERM
    user, home, path = "root", None, PATH

    def __init__(self, *entrypoint):
        self.entrypoint, self.environment = list(entrypoint), {"PATH": self.path}

    def fill(self, volume, _):
        shutil.chown(volume, self.user, self.user)
        volume.chmod(0o700)

    def command(self, words, _, mounts):
        folder = str(mounts[self.home][0]) if self.home else "/"
        as_user = ["setpriv", f"--reuid={self.user}", f"--regid={self.user}", "--init-groups", "--pdeathsig=KILL"]
        return [*as_user, "env", f"--chdir={folder}", *words]


class Redis(Installed):
    user, home = "redis", "/data"


class PostgreSQL(Installed):
    stop_signal = signal.SIGINT
    user, home = "postgres", "/var/lib/postgresql/data"
    path = ":".join([*map(str, Path("/usr/lib/postgresql").glob("*/bin")), PATH])
    # What the published image's entry point does with its settings. The socket stays out of this machine's /run.
    START = """
        export PGDATA=$PWD
        if [ ! -s PG_VERSION ]; then
          initdb -U "$POSTGRES_USER" -E UTF8 --no-sync --pwfile=<(echo "$POSTGRES_PASSWORD") $POSTGRES_INITDB_ARGS
          echo "unix_socket_directories = ''" >> postgresql.conf
          echo "CREATE DATABASE $POSTGRES_USER" | postgres --single postgres
        fi
        exec "$@"
    """

    def __init__(self):
        super().__init__("bash", "-ec", self.START, "-")


def published(name):
    """None for the SIP bridge, which has a stand-in."""
    return {
        "redis": Redis,
        "postgres": PostgreSQL,
        "livekit/livekit-server": lambda: Installed(str(livekit_server.find_or_install())),
        "livekit/sip": lambda: None,
    }[name.partition(":")[0]]()
