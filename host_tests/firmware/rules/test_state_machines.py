"""Hypothesis plays games that are too large to explore fully, with any options, and shrinks any failure."""

from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from support import plain_replay, second_opinion
from support.rules_invariants import checked_move
from zvonek.rules import bell, cottage

SETTINGS = settings(
    max_examples=40, stateful_step_count=40, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
KINDS = st.sampled_from(cottage.KINDS)
BELL_CARDS = st.sampled_from([*sorted(set(bell.DECK)), "BB", "SS"])


def records(game, options, **position):
    return st.fixed_dictionaries(
        {"game": st.just(game), "options": st.fixed_dictionaries({}, optional=options), **position}
    )


BELL_RECORDS = records(
    "bell",
    {
        "ending": st.sampled_from(bell.ENDINGS),
        "strikes": st.booleans(),
        "lone_animal": st.booleans(),
        "rounds": st.integers(0, 4),
    },
    stacks=st.lists(st.lists(BELL_CARDS, min_size=2, max_size=12), min_size=2, max_size=6),
)
COTTAGE_RECORDS = records(
    "cottage",
    {"rescue": st.booleans(), "dove_moves": st.booleans()},
    pile=st.lists(KINDS, min_size=6, max_size=30),
    hands=st.lists(st.lists(KINDS, max_size=2), min_size=2, max_size=6),
    dove=KINDS,
)


class Machine(RuleBasedStateMachine):
    """`checked_move` asserts the invariants of the rules after every move, and compares with the second opinion."""

    def begin(self, record, players, first):
        record = record | {"first": first % players + 1}
        self.game, self.position = plain_replay.start(record), second_opinion.position(record)

    def make(self, move):
        self.game, self.position = checked_move(self.game, self.position, move)

    @rule()
    def flip(self):
        self.make("flip")

    @rule(data=st.data())
    def any_move_legal_or_not(self, data):
        self.make(data.draw(st.sampled_from(self.position.moves())))

    @invariant()
    def no_position_is_stuck(self):
        tries = (checked_move(self.game, self.position, move)[0] for move in self.position.moves())
        assert self.game.over or any(vars(game) != vars(self.game) for game in tries)


class BellMachine(Machine):
    @initialize(record=BELL_RECORDS, first=st.integers(0, 5))
    def deal(self, record, first):
        self.begin(record, len(record["stacks"]), first)


class CottageMachine(Machine):
    @initialize(record=COTTAGE_RECORDS, first=st.integers(0, 5))
    def deal(self, record, first):
        self.begin(record, len(record["hands"]), first)

    @rule(move=st.sampled_from(["stop", "miss", "dove star", "dove heart"]))
    def end_the_turn(self, move):
        self.make(move)


def test_bell_game():
    run_state_machine_as_test(seed(1)(BellMachine), settings=SETTINGS)


def test_cottage_game():
    run_state_machine_as_test(seed(1)(CottageMachine), settings=SETTINGS)
