"""Counts the conditions of the races, and a referee's mistakes in judging them."""

from collections import Counter
from collections.abc import Mapping

from zvonek_tools.bench.contacts import SHORTEST_REST_US, SHORTEST_TAP_US, Race

Tally = Counter[str]

_CROWD = 3


def conditions(race: Race) -> Tally:
    """Count the race itself, and each difficult condition that occurs in it."""
    tally = Counter({f"beside_{fault}" for fault in race.faults.values()})
    edges = {(edge.button, edge.time_us) for edge in race.edges}
    tally.update(
        races=1,
        gap_under_1_ms=race.gap_us < 1000,
        beside_several=len(race.faults) > 1,
        amid_spikes=race.spikes > 0,
        spike_just_before_a_press=race.spikes_like_bounces > 0,
        interrupt_lost=race.irq_lost,
        won_by_5_ms_tap=(race.winner, race.first_us + SHORTEST_TAP_US) in edges,
        pressed_again_after_30_ms=any(len(at) > 1 for seat, at in race.presses.items() if seat not in race.faults),
    )
    return tally


def verdict(race: Race, winner: int, photo_finish: bool) -> Tally:
    """Count a wrong winner if the referee named nobody, or anybody but the first to press.

    One case is counted separately: the later press came while the first could still have been spikes, and the handheld
    showed the race as a photo finish.
    """
    is_later = winner != race.winner
    in_doubt = is_later and photo_finish and winner in race.presses and race.presses[winner][0] < race.sure_us
    return Counter(wrong_winners=int(is_later and not in_doubt), photo_finishes_to_a_later_edge=int(in_doubt))


def errors(race: Race, winner: int, presses: Mapping[int, int], photo_finish: bool = False) -> Tally:
    """Count wrong winners, lost presses and phantom presses. `presses` is how many the referee saw from each seat.

    Two kinds of lost press are counted separately. To protect the IRQ queue, the firmware arms only two released
    buttons at a time. In a crowd, a button may still be waiting for its turn when it is pressed again, and the two
    presses then count as one. And a tap that does nothing but bounce can be over before a busy firmware sees it closed.
    """
    tally = verdict(race, winner, photo_finish)
    for seat in {*presses, *race.presses}:
        heard = presses.get(seat, 0)
        made = min(heard, 1) if race.faults.get(seat) == "chattering" else len(race.presses.get(seat, ()))
        missing = max(0, made - heard)
        merged = min(missing, _repeats_in_a_crowd(race, seat)) if heard and missing else 0
        unseen = int(missing > 0 and not heard and _only_bounces_in_a_crowd(race, seat))
        tally.update(
            lost_presses=missing - merged - unseen,
            repeats_lost_in_a_crowd=merged,
            taps_lost_in_a_crowd=unseen,
            phantom_presses=max(0, heard - made),
        )
    return tally


def _only_bounces_in_a_crowd(race: Race, seat: int) -> bool:
    """Return whether the seat's contact never stays closed for a whole stall, while several other buttons bounce."""
    times = sorted(edge.time_us for edge in race.edges if edge.button == seat)
    if not times or any(rise - fall >= race.stall_us for fall, rise in zip(times[::2], times[1::2], strict=True)):
        return False
    began_us = race.presses[seat][0]
    return len({edge.button for edge in race.edges if began_us <= edge.time_us <= times[-1]} - {seat}) >= _CROWD


def _repeats_in_a_crowd(race: Race, seat: int) -> int:
    """Count the seat's presses, other than its first, that come just after several other buttons have bounced."""
    repeats = 0
    for at_us in race.presses[seat][1:]:
        others = {edge.button for edge in race.edges if 0 < at_us - edge.time_us < SHORTEST_REST_US} - {seat}
        repeats += len(others) >= _CROWD
    return repeats
