"""Perníková chaloupka (The Gingerbread Cottage), and the times that its game and its lesson share."""

# With rescue, every card shows for this long before anything else happens, so that a safe one behaves like a guarded
# one (referee rule 5). Then the dove gives its hint, the next card is turned, or Mařenka begins to climb down.
HINT_MS = 1500
CLIMB_MS = 4000
SETTLE_MS = 5000  # The dove stays where it is once its player has not pressed for this long.
LOOKING_MS = 500  # A press this soon after a card is no answer to it, and so turns no other.
