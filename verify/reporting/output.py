"""Where a command's findings go: the screen, and a signed folder."""

import sys
from collections.abc import Sequence
from pathlib import Path

from verify.reporting import folder, keys, terminal
from verify.reporting.model import Report
from verify.results import Reproduction, Result
from verify.running.options import Options


class Output:
    """Made before the work starts, so that a key or a folder that cannot be used wastes none of it."""

    def __init__(self, key: Path | None, out: Path | None, as_json: bool) -> None:
        existing = keys.existing_key(key)
        self._key = existing or keys.own_key()
        self.signer = self._key.public_key()
        self._folder, self._as_json = folder.prepare(out), as_json
        self.screen = terminal.console(stderr=as_json)
        if not existing:
            self.screen.print(f"No signing key was given, so a new one was made: {keys.own_key_path()}")

    def deliver(self, options: Options, results: Sequence[Result] = (), figures: Sequence[Reproduction] = ()) -> None:
        report = Report.of(results, options, figures)
        try:
            folder.write(self._folder, report, self._key, folder.witness_files(results))
        finally:  # neither a closed pipe nor a full disk loses the other copy
            if self._as_json:
                sys.stdout.buffer.write(folder.as_json(report).encode())
        self.screen.print(f"Seed {options.seed}. The signed report is in {self._folder}")
