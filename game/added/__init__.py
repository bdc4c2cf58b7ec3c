"""A site built with `--game` has those games here, and their names in `NAMES`."""

NAMES: tuple[str, ...] = ()
