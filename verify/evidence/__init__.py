"""This package treats a report as evidence: it stores, signs, replays and compares reports."""
