"""From what one device may know to all that it says, offers and draws."""
