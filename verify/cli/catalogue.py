"""Defines `verify list` and `verify show`."""

from textwrap import shorten
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument

from verify.running.garbage import garbage_collection_paused
from verify.witness import printable

if TYPE_CHECKING:
    from verify.claims import Part

_EXPECTATIONS = {"survived": "to hold", "proved": "to be proved", "refuted": "to fail"}  # none reads as a verdict


def list_claims(context: typer.Context) -> None:
    """List the claims, and what each expects. Name suites, claim ids, .py files or folders for only those."""
    with garbage_collection_paused():
        from verify.running.discovery import find_claims

        claims = find_claims(context.args)  # a declared parameter would make Typer load pydantic, which is slow
    rows = [("Claim", "Expected", "Statement")]
    for claim in claims:
        statement = shorten(printable(claim.statement), 70, placeholder=" ...")
        rows.append((printable(claim.id), _EXPECTATIONS.get(claim.expect, claim.expect), statement))
    ids, expectations = (max(len(row[k]) for row in rows) for k in (0, 1))
    typer.echo("\n".join(f"{id:{ids}}  {expected:{expectations}}  {statement}" for id, expected, statement in rows))
    typer.echo("Nothing was checked: verify run does that.", err=True)


def show(target: Annotated[str, Argument(metavar="ID", help="A claim id, FILE.py::name, or a folder.")]) -> None:
    """Show a claim's statement, source, scope and expected verdict."""
    from verify.running.discovery import find_claims

    for claim in find_claims([target]):
        facts = [("Statement", claim.statement), ("Source", claim.source), ("Expected", claim.expect)]
        facts += [("Scope", _scope(part)) for part in claim.parts]
        facts += [("By hand", step) for step in claim.by_hand]
        typer.echo(printable(claim.id))
        for name, fact in facts:
            if fact:
                typer.echo(f"  {name:9}  {printable(fact)}")


def _scope(part: "Part") -> str:
    clauses = [f"{name} in {domain}" for name, domain in part.domains.items()]
    clauses += [f"{name} = {', '.join(map(str, sweep['paper']))}" for name, sweep in part.sweeps.items()]
    clauses += [f"each {name} that follows" for name in part.derived]
    if part.constant:
        clauses.append("the best {} in {}".format(*part.constant))
    scope = "; ".join([*clauses, *part.only])
    return f"{part.name}: {scope}" if part.name else scope
