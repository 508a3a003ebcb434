"""Writes a list briefly, where its items repeat themselves or count evenly."""

import re
from collections.abc import Sequence

_WHOLE_NUMBER = re.compile(r'(?<![\w."/])(?<!e[-+])(\d+)(?![\w."/])')  # and no part of a name, decimal or string
_SHORTEST_RUN = 6  # items
_LONGEST_PERIOD = 16


def listed(items: Sequence[str]) -> str:
    """Returns the source of a list of these expressions."""
    items = list(items)
    for period in range(1, min(len(items) // 4, _LONGEST_PERIOD) + 1):
        if items[:period] * (len(items) // period) == items:
            return f"[{', '.join(items[:period])}] * {len(items) // period}"
    pieces, parts, start = list(map(_WHOLE_NUMBER.split, items)), [], 0
    while start < len(items):
        count, comprehension = _run(pieces, start)
        if count == len(items) and comprehension:
            return comprehension
        parts.append(f"*{comprehension}" if comprehension else items[start])
        start += count
    return f"[{', '.join(parts)}]"


def _run(pieces: list[list[str]], start: int) -> tuple[int, str]:
    """Returns how many items from there on one comprehension gives, and that. Without one it returns 1 and ""."""
    first = pieces[start]
    if start + _SHORTEST_RUN > len(pieces) or len(pieces[start + 1]) != len(first):
        return 1, ""
    place = next((k for k in range(1, len(first), 2) if first[k] != pieces[start + 1][k]), None)
    if place is None or re.search(r"\bk\b", "".join(first)):
        return 1, ""
    before, low, after = first[:place], int(first[place]), first[place + 1 :]
    step, count = int(pieces[start + 1][place]) - low, 1
    while start + count < len(pieces) and pieces[start + count] == [*before, str(low + count * step), *after]:
        count += 1
    if count < _SHORTEST_RUN:
        return 1, ""
    end = low + count * step
    limits = f"{low}, {end}, {step}" if step != 1 else f"{low}, {end}" if low else end
    return count, f"[{''.join(before)}k{''.join(after)} for k in range({limits})]"
