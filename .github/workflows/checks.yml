# Runs every check. The workflow "Site" calls this one for the main branch.
name: Checks

on:
  pull_request:
  push:
    branches-ignore: [main]
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm # .ci/run expects Debian, and the right to install packages.
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: Trust the checkout, which belongs to the runner's user and not to the container's
        run: git config --global --add safe.directory '*'
      - run: .ci/run
