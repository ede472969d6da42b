"""What only the tests and the manual's generators use. It is not in the wheel, so it may use the `test` extra."""
