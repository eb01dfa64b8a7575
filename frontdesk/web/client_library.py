"""LiveKit's browser library: from npm into the cache if npm is here, otherwise from a CDN. The hash covers both."""

import base64
import hashlib
import logging
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from frontdesk import settings

logger = logging.getLogger(__name__)

VERSION = "2.25.0"
INTEGRITY = "sha384-eouj+XYEvNyK57uIXG6Mm8ezzAFObb0/f4uMNWsZdQT2cghns/Mvq7QWCnzv6T/B"
CDN_URL = f"https://cdn.jsdelivr.net/npm/livekit-client@{VERSION}/dist/livekit-client.umd.js"


def local_copy() -> Path | None:
    path = settings.cache_folder() / f"livekit-client-{VERSION}.js"
    if path.exists():
        return path
    if not (npm := shutil.which("npm")):
        return None
    try:
        with tempfile.TemporaryDirectory() as scratch:
            command = [npm, "pack", f"livekit-client@{VERSION}", "--ignore-scripts", "--fetch-retries=0"]
            subprocess.run(command, cwd=scratch, check=True, capture_output=True, timeout=60)
            with tarfile.open(next(Path(scratch).glob("*.tgz"))) as package:
                member = package.extractfile("package/dist/livekit-client.umd.js")
                script = member.read() if member else b""
    except (OSError, subprocess.SubprocessError, KeyError):
        logger.warning("npm could not fetch livekit-client; the page will load it from a CDN")
        return None
    if "sha384-" + base64.b64encode(hashlib.sha384(script).digest()).decode() != INTEGRITY:
        logger.warning("npm's livekit-client does not have the expected hash; the page will load it from a CDN")
        return None
    path.parent.mkdir(parents=True, exist_ok=True)
    path.with_suffix(".part").write_bytes(script)
    return path.with_suffix(".part").rename(path)
