"""Makes the stock of outlines and pictures. The game never imports this package."""
