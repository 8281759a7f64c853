"""Scenes and panes, the stack that holds them, and the context and routes that they are given."""
