"""`verify list` and `verify show`."""

from textwrap import shorten
from typing import Annotated

import typer
from typer import Argument

from verify.running.discovery import find_claims
from verify.witness import printable


def list_claims(context: typer.Context) -> None:
    """List the claims, with their expected verdicts. Name suites, claim ids or .py files for only those."""
    claims = find_claims(context.args)  # undeclared, so that it starts quickly
    width = max(len(claim.id) for claim in claims)
    for claim in claims:
        statement = shorten(printable(claim.statement), 70, placeholder=" ...")
        typer.echo(f"{printable(claim.id):{width}}  {claim.expect:8}  {statement}")


def show(target: Annotated[str, Argument(metavar="ID", help="A claim id, or FILE.py::name.")]) -> None:
    """Show a claim's statement, source, scope and expected verdict."""
    for claim in find_claims([target]):
        facts = [("Statement", claim.statement), ("Source", claim.source), ("Expected", claim.expect)]
        for part in claim.parts:
            scope = [f"{name} in {domain}" for name, domain in part.domains.items()]
            scope += [f"{name} = {', '.join(map(str, sweep['paper']))}" for name, sweep in part.sweeps.items()]
            scope += [f"each {name} that follows" for name in part.derived]
            facts.append(("Scope", f"{part.name}: " * bool(part.name) + "; ".join([*scope, *part.only])))
        typer.echo(
            "\n".join([printable(claim.id), *(f"  {name:9}  {printable(fact)}" for name, fact in facts if fact)])
        )
