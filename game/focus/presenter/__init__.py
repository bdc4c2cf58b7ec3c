"""All that Focus says, offers and draws, from one view."""
