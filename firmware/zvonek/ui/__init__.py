"""The parts that scenes and games share."""
