"""What `press`, `release` and `tick` report, one event at a time. `Play.seat` says whom it concerns."""

NONE = 0
CARD = 1  # a card was turned; call `shown` once it is drawn
RIGHT = 2  # a ring or grab won; the rules are applied and a verdict shows
WRONG = 3  # a ring or grab was wrong; likewise
LATE = 4  # a runner-up was timed while the verdict shows
LIVE = 5  # the verdict or calm moment is over; draw the table as it is, then call `shown`
PAUSE = 6  # asked for by a hold, or nobody has pressed for a long while; `resume` goes on
OVER = 7  # the last verdict has shown

OUT = 8  # bell: the seat had no card to turn

HINT = 9  # cottage: the alarm is 1.5 s old
CAUGHT = 10  # cottage: the turned cards are lost; shows like a verdict
KEPT = 11  # cottage: the seat keeps the turned cards; shows like a verdict, briefly
DOVE = 12  # cottage: the dove was moved, and is still being placed
