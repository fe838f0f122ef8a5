"""The README starts each command by its full path, so its neighbours may not be on the PATH."""

import os
import sysconfig


def put_commands_on_path() -> None:
    """For the programs that this process starts."""
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
