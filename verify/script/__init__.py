"""Writes a script that rechecks a witness with mpmath alone.

The script follows the claim: `recording.py` traces it again and notes its functions and names, `translation.py` and
`vocabulary.py` turn its array operations into `code.py`, `folding.py` finds the functions and loops in that, and
`printing.py` writes it out. `readable.py` drives them, and tries the result. Where that form cannot show the violation,
`stepwise.py` writes out the scalar program. `layout.py` puts either among its comments, `helpers.py` and its check.
"""

from verify.claims import Claim, Part
from verify.problem import Problem
from verify.witness import Witness


def recheck_script(claim: Claim, part: Part, problem: Problem, witness: Witness) -> str:
    """Returns Python that exits with an error unless mpmath confirms the witness."""
    from verify.script import layout, readable, stepwise  # a check that finds no witness needs none of them

    code = readable.code_for(part, problem, witness) or stepwise.code_for(problem, witness)
    return layout.heading(claim, part, problem, witness) + code
