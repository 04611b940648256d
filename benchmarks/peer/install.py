"""The peer's packages, in a temporary folder that is kept between runs."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from hashlib import sha256
from pathlib import Path

from benchmarks.diners import NAME_OF
from benchmarks.wire import Failed
from engine.garcon.menu import USUAL

_HERE = Path(__file__).parent

COMMAND = ("node", "--expose-gc", str(_HERE / "server.js"))


def variables() -> dict[str, str]:
    """What `COMMAND` needs in its environment. The first call installs the packages."""
    menu = [{"id": item, "price": price, "name": NAME_OF[item]} for item, price in USUAL.price.items()]
    return {"NODE_ENV": "production", "NODE_PATH": str(_packages()), "MENU": json.dumps(menu)}


def _packages() -> Path:
    if not (shutil.which("node") and shutil.which("npm")):
        raise Failed("the peer needs Node.js 20 or later, and npm")
    wanted = (_HERE / "package.json").read_bytes()
    folder = Path(tempfile.gettempdir()) / f"tablee-peer-{os.getuid()}-{sha256(wanted).hexdigest()[:8]}"
    folder.mkdir(0o700, exist_ok=True)
    if folder.stat().st_uid != os.getuid():
        raise Failed(f"{folder} is someone else's")
    if not (folder / "node_modules/.package-lock.json").exists():  # npm writes it last
        (folder / "package.json").write_bytes(wanted)
        install = ["npm", "install", "--no-audit", "--no-fund", "--ignore-scripts"]
        subprocess.run(install, cwd=folder, check=True, stdout=sys.stderr)
    return folder / "node_modules"
