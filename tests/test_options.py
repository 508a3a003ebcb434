from fractions import Fraction

import numpy as np
import pytest

from verify import UsageError
from verify.running.options import Options
from verify.running.typed import parse_sizes


@pytest.mark.parametrize("name", ["samples", "seed", "jobs"])
@pytest.mark.parametrize("given", ["1000", " 1_000 ", "1e3", "1E+3", "1.0e3", "1000.0", "1k", "10^3", 1e3, np.int8(1)])
def test_whole_numbers(name, given):
    assert getattr(Options.checked(**{name: given}), name) == (1 if isinstance(given, np.int8) else 1000)


def test_a_large_number_is_read_exactly():
    assert Options.checked(samples="1,000,000").samples == Options.checked(samples="1M").samples == 10**6
    with pytest.raises(UsageError, match="seed must be"):
        Options.checked(seed=str(2**53 + 1))


@pytest.mark.parametrize("name", ["budget", "timeout"])
@pytest.mark.parametrize(
    ("given", "seconds"),
    {
        "90": 90,
        ".5": 0.5,
        "1e3": 1000,
        "1_000s": 1000,
        "10.000s": 10,
        "250ms": 0.25,
        "1h30m": 5400,
        "1H 30 min": 5400,
        "1.5 hours": 5400,
        "1:30:00": 5400,
        "1d1s": 86401,
    }.items(),
)
def test_times(name, given, seconds):
    assert getattr(Options.checked(**{name: given}), name) == seconds


@pytest.mark.parametrize(
    ("name", "given", "fix"),
    [
        ("samples", "100.000", "write 100000 or 100$"),
        ("samples", "10,000", "write 10000 or 10$"),
        ("seed", "1.500", r"write 1500 or 1\.5$"),
        ("jobs", "2.5", "whole number"),
        ("samples", "1.000.000", "such as"),
        ("samples", "1m", "such as"),
        ("samples", "nan", "such as"),
        ("samples", float("inf"), "such as"),
        ("samples", "1e999999999", "such as"),
        ("budget", "1.000", "write 1000 or 1$"),
        ("budget", "1:30", "write 1h30m or 1m30s"),
        *(("budget", text, "such as") for text in ("1h30", "1,5h", "30m1h", "1.2.3s", "-1s", "0s", "h", "")),
    ],
)
def test_what_is_ambiguous_or_no_number_is_refused_with_the_fix(name, given, fix):
    with pytest.raises(UsageError, match=fix):
        Options.checked(**{name: given})


@pytest.mark.parametrize(
    ("text", "sizes"),
    {
        "2,3": [2, 3],
        "10,100": [10, 100],
        "1, 0, 0.5": [1, 0, Fraction(1, 2)],
        "1e3,1_000,10k": [1000, 1000, 10000],
        ".5,1e-3,1.125,0.500,-3/2": [Fraction(x) for x in ("1/2", "1/1000", "9/8", "1/2", "-3/2")],
        "998..1e3": [998, 999, 1000],
        "-1..1": [-1, 0, 1],
    }.items(),
)
def test_sizes(text, sizes):
    assert parse_sizes([f"T={text}"]) == {"T": sizes}


@pytest.mark.parametrize(
    ("text", "fix"),
    {
        "10,000": "T=10000",
        "1,024": "T=1024",
        "2,500,000": "T=2500000",
        "0,05": "T=0.05",
        "10.000": "write 10000 or 10$",
        "1..10.000": "write 10000 or 10$",
        **dict.fromkeys(("1...5", "1/0", "10 000", "2,", ""), "cannot read"),
    }.items(),
)
def test_an_ambiguous_size_is_refused_with_the_fix(text, fix):
    with pytest.raises(UsageError, match=fix):
        parse_sizes([f"T={text}"])
