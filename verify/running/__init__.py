"""From claims to results: find them, plan seeded chunks, run those on workers, and gather what they found."""
