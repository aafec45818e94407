"""Run JupyterLab on a folder of lessons, in this environment and without the network."""

import os
import shlex
import sys
import sysconfig
from pathlib import Path
from urllib.parse import quote

from jupyterlab.labapp import LabApp

from autograder.learner.working_copy import LAB_LAYOUT

SETTINGS = Path(__file__).with_name("lab_settings")


def open_lab(folder: Path, first: str) -> None:
    # JupyterLab's own terminals then find `knn-course`, even if no environment was activated.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    # Otherwise a "python3" kernel that the user registered for another project would be chosen.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    os.chdir(folder)
    LabApp.launch_instance(
        [
            *_plain_shell(),
            f"--ServerApp.root_dir={Path.cwd()}",
            "--ServerApp.allow_root=True",
            f"--LabApp.default_url=/lab/tree/{quote(first)}",
            f"--LabApp.app_settings_dir={SETTINGS}",
            f"--LabApp.workspaces_dir={Path.cwd() / LAB_LAYOUT}",
            "--LabApp.extension_manager=readonly",
        ]
    )


def _plain_shell() -> list[str]:
    """Started from an editor or a script, Jupyter would use a login shell, which resets PATH."""
    if os.name == "nt" or sys.stdout.isatty():
        return []
    shell = shlex.quote(os.environ.get("SHELL") or "sh")
    return [f"--ServerApp.terminado_settings=shell_command={shell}"]
