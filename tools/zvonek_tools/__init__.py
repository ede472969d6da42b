"""The `zvonek` command. Only the command line, `records` and `errors` are public; the rest may change."""
