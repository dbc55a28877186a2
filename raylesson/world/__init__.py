"""Maps, players, cameras, styles and walking. Nothing here draws."""
