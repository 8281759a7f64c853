"""Games in progress: the registry, records, matches, the bots' process and the review."""
