"""The pictures that are put together from other art, and shipped as images."""
