"""The benchmarks: fairness, speed and memory figures."""
