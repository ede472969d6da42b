"""The events that a `GameLoop` returns, one at a time. `Play.seat` is the seat that the event concerns.

The numbers begin at 10, so that no event equals one of the rules' verdicts.
"""

NONE = 0
CARD = 10  # A card was turned. Call `shown` once it is drawn.
RIGHT_PRESS = 11  # A press won its race. The rules have been applied, and the verdict is to be shown.
WRONG_PRESS = 12  # A press was wrong. The rules have been applied, and the verdict is to be shown.
LATE = 13  # The runner-up pressed while the verdict was showing, and its margin can now be shown.
LIVE = 14  # The verdict, or the calm second after a pause, is over. Draw the table as it is, and then call `shown`.
PAUSE = 15  # A pause was asked for, or nobody has pressed for a long time. `resume` ends it.
OVER = 16  # The last verdict has been shown.

FIRST_OWN = 17  # A game numbers its own events from here.
