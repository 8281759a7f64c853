"""Enigma's table: choosing chambers and laying tiles."""
