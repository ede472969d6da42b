"""The rules of both games, as state machines with no clock, randomness or I/O. Seats count clockwise from 0."""
