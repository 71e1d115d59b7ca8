name: Check and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read
  pages: read

# For the whole workflow, or an older push with a slower check could be deployed last.
concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  build:
    runs-on: ubuntu-latest
    # The runner has a whole Chrome, in which the check takes twice as long as in the headless shell.
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - name: Install fonts for Russian, Chinese and Korean, whose text the tests measure
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq fonts-noto-core fonts-droid-fallback fonts-nanum
      - run: python3 scripts/check.py
        env:
          BULLSCOWS_CHROMIUM: /usr/bin/google-chrome
      - id: pages
        if: github.event_name != 'pull_request'
        uses: actions/configure-pages@v6
      - run: python3 scripts/build.py ${ADDRESS:+--public-url "$ADDRESS/"}
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-artifact@v7
        with:
          name: downloads
          path: dist/*.*
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  deploy:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
