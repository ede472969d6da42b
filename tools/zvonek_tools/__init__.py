"""The `zvonek` command. Public are only the command line, `records` and `errors`; the rest may change."""
