"""What every display offers, and a driver for each controller."""
