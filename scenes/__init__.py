"""Everything that draws, plays sound or reads input."""
