"""What each moment of a game or menu looks like."""
