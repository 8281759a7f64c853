"""The screens that follow one player: their page, the rated run and the journey."""
