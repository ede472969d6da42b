"""One folder a game. `zvonek.catalogue` lists them."""
