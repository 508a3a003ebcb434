"""One package for each paper. They use only the public names of `verify`."""
