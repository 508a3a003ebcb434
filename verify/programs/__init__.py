"""Straight-line programs of scalar primitives, which the backends run, and what can be learnt from their form."""
