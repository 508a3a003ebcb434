"""Where a command's findings go: the screen, and a signed folder."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path

from verify.evidence import folder, keys, paths
from verify.evidence.model import Report
from verify.rendering import html, terminal
from verify.results import Reproduction, Result
from verify.running.discovery import find_plots
from verify.running.options import Options


class Output:
    """Made before the work starts, so that a key or a folder that cannot be used wastes none of it."""

    def __init__(self, key: Path | None, out: Path | None, as_json: bool) -> None:
        existing = keys.existing_key(key)
        self._key = existing or keys.own_key()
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
    ) -> None:
        figures = [replace(figure, computed=paths.anonymous_error(figure.computed)) for figure in figures]
        report = Report.of(results, options, figures)
        in_files = paths.file_targets([claim.id for claim in report.claims], targets)
        for claim in report.claims:
            claim.target, claim.reason = in_files.get(claim.id, ""), paths.anonymous_error(claim.reason)
        in_suites = [claim.id for claim in report.claims if not claim.target] + [figure.id for figure in figures]
        with redirect_stdout(sys.stderr):  # a plot may print
            report.plots = [plot.illustrate() for plot in find_plots(in_suites)]
        try:
            attachments = {folder.PAGE: html.render(report), **folder.witness_files(results)}
            folder.write(self.folder, report, self._key, attachments)
        finally:  # neither a closed pipe nor a full disk loses the other copy
            if self._as_json:
                sys.stdout.buffer.write(folder.as_json(report).encode())
        self.screen.print(f"Seed {options.seed}. The signed report is in {self.folder}")
