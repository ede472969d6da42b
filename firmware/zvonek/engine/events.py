"""What a `Table` reports, one event at a time. `Play.seat` says whom it concerns."""

NONE = 0
CARD = 1  # a card was turned; call `shown` once it is drawn
RIGHT = 2  # a press won its race; the rules are applied and a verdict shows
WRONG = 3  # a press was wrong; likewise
LATE = 4  # a runner-up was timed while the verdict shows
LIVE = 5  # the verdict or calm moment is over; draw the table as it is, then call `shown`
PAUSE = 6  # asked for by a hold, or nobody has pressed for a long while; `resume` goes on
OVER = 7  # the last verdict has shown

FIRST_OWN = 8  # a game numbers its own events from here
