"""What the flags of all commands have in common."""

import argparse
import re
from typing import NoReturn


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, without the usage or the password of a misplaced database URL."""
        message = re.sub(r"://.*@", "://...@", message)
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def whole_number(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number, 1 or more")
    return int(text)
