"""Times the firmware's bytecode: the host adds a meter to a copy of each module as the board loads it."""
