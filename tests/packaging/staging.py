"""Running make as a user would, with the programs that are built already."""

import os
import subprocess
import tempfile
from pathlib import Path

from support.programs import BUILD, ROOT


def make(*words):
    # The programs may have been built with other flags than this run would use.
    subprocess.run(["make", "-s", "-C", ROOT, "-o", "all", f"BUILD={BUILD}", *words], check=True,
                   stdout=subprocess.DEVNULL, env={**os.environ, "MAKEFLAGS": ""})


def scratch_folder(add_cleanup):
    folder = tempfile.TemporaryDirectory(prefix="stage-")
    add_cleanup(folder.cleanup)
    return Path(folder.name)
