# Publishes the site on GitHub Pages, once the main branch has passed its checks.
# In the repository's settings, the source of Pages must be "GitHub Actions".
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  export:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python3 tools/run.py play --export site
      - name: Require each chip's MicroPython image, since an export goes on without one that it cannot download
        run: for chip in esp32 esp32c3 esp32s3; do test -s "site/install/micropython/$chip.bin"; done
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  publish:
    needs: [checks, export]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
