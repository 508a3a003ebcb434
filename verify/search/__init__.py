"""Looking for a witness: sample, enumerate, climb; then confirm, shrink and cross-check."""
