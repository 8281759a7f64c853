"""The tutorials: the real tables and the real race, with a script for a rival and a guide."""
