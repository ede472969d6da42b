"""The two games as pure state machines: no clock, no chance, no I/O. Seats are indices from 0, clockwise."""
