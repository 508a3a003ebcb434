"""Where a claim's inputs come from. Exact parameters map into each domain, so a witness is in it by construction."""
