"""A report as evidence: its model, its folder, keys and signatures, replay and history."""
