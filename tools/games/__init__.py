"""Finds out what is in each game's folder, for the site and for what is generated."""
