"""The screens that say who plays."""
