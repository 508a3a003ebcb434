"""Defines `verify list` and `verify show`."""

from textwrap import shorten
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument

from verify.witness import printable

if TYPE_CHECKING:
    from verify.claims import Part


def list_claims(context: typer.Context) -> None:
    """List the claims, with their expected verdicts. Name suites, claim ids, .py files or folders for only those."""
    from verify.running.discovery import find_claims

    claims = find_claims(context.args)  # a declared parameter would make Typer load pydantic, which is slow
    width = max(len(claim.id) for claim in claims)
    for claim in claims:
        statement = shorten(printable(claim.statement), 70, placeholder=" ...")
        typer.echo(f"{printable(claim.id):{width}}  {claim.expect:8}  {statement}")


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
