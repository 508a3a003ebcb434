"""From results to a signed report, and to text for people."""
