"""Amun-Re on screen. One scene holds the table, and a stage fills its middle for each step."""
