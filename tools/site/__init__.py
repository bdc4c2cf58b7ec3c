"""Builds the site. docs/building.md describes the steps."""
