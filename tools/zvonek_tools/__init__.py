"""The `zvonek` command. Only the command line is public; these modules may change."""
