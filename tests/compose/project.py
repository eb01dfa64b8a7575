"""The Compose file as Compose itself resolves it, with `.env` filled in as the manual says."""

import json
import re
import secrets
import shutil
import subprocess

from tests.support.programs import ROOT

ADDRESS = "10.77.0.1"  # of the namespace that `tests/isolated.sh` makes
UNITS = {"h": 3600, "m": 60, "s": 1, "ms": 0.001}


def resolve(folder, **settings):
    deploy = folder / "deploy"
    deploy.mkdir()
    shutil.copy(ROOT / "deploy/compose.yaml", deploy)
    (folder / "examples").symlink_to(ROOT / "examples")
    filled = {"LIVEKIT_API_SECRET": secrets.token_hex(24), "POSTGRES_PASSWORD": secrets.token_hex(24)}
    filled |= {"PUBLIC_IP": ADDRESS, "STUN_SERVERS": "127.0.0.1:3478"} | settings
    lines = "".join(f"{name}={value}\n" for name, value in filled.items())
    (deploy / ".env").write_text((ROOT / "deploy/.env.example").read_text() + lines)
    program = ROOT / ".venv/test-builds/compose/bin/docker-compose"
    command = [shutil.which("env"), "-i", program] if program.exists() else ["docker", "compose"]
    return json.loads(subprocess.check_output([*command, "config", "--format", "json"], cwd=deploy))


def seconds(duration):
    """Compose writes a quarter of an hour as 15m0s."""
    return sum(float(count) * UNITS[unit] for count, unit in re.findall(r"([\d.]+)(ms|[hms])", duration))
