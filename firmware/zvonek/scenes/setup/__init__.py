"""The screens on which the players are chosen."""
