"""One folder for each game, with its part of the tour and the deals and probe readings that its tests use."""
