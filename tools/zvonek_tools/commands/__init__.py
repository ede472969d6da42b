"""One module for each command. It has `add_arguments(parser)` and `run(args)`, and its docstring is the help text."""
