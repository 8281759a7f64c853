"""The script that makes Enigma's shipped decks."""
