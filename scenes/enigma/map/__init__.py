"""Pictures of Enigma's tiles and of the map that they make."""
