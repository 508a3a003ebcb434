"""Delivers a command's findings to the screen and to a signed folder."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path

from verify.evidence import folder, keys, signing
from verify.evidence.model import Report
from verify.evidence.privacy import shown_path
from verify.rendering import terminal
from verify.rendering.report_files import report_files
from verify.results import Reproduction, Result
from verify.running.discovery import files_of_claims, find_plots
from verify.running.options import Options
from verify.running.processor import Processor


class Output:
    """Where findings go. It is made before the work starts, so that a wrong key or folder wastes none of it."""

    def __init__(self, key: Path | None, out: Path | None, as_json: bool) -> None:
        existing = keys.existing_key(key)
        self._key = existing or keys.own_key()
        signing.require_can_sign(self._key)
        self.signer = self._key.public_key()
        self.folder, self._as_json = folder.prepare(out), as_json
        self.screen = terminal.console(stderr=as_json)
        if not existing:
            self.screen.print(f"No signing key was given, so a new one was made: {keys.own_key_path()}")

    def deliver(
        self,
        options: Options,
        results: Sequence[Result] = (),
        figures: Sequence[Reproduction] = (),
        targets: Sequence[str] = (),
        processor: Processor | None = None,
    ) -> None:
        """Writes the signed report, and returns once it is on the disk."""
        ids = [result.id for result in results]
        files = files_of_claims(ids, targets)
        own_targets = {id: f"{shown_path(file)}::{id.rpartition('.')[2]}" for id, file in files.items()}
        in_suites = [id for id in ids if id not in files] + [figure.id for figure in figures]
        with redirect_stdout(sys.stderr):  # a plot may print
            plots = [plot.illustrate() for plot in find_plots(in_suites)]
        report = Report.of(results, options, figures, plots, own_targets, signing.key_id(self.signer), processor)
        try:
            folder.write(self.folder, report, self._key, report_files(report, results))
        finally:  # a full disk does not lose this copy too
            if self._as_json:
                sys.stdout.buffer.write(folder.as_json(report).encode())
        self.screen.print(f"Seed {options.seed}. The signed report is in {self.folder}")
