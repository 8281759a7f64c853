"""What every other package needs: errors, paths, the text catalogue, and file access."""
