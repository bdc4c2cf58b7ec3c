"""The computer players, and the hints that they give."""
