name: Check content

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    # A branch of this repository is checked by its push already.
    if: github.event_name == 'push' || github.event.pull_request.head.repo.full_name != github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci --omit=dev
      # Photos that a deployment has finished need not be opened again. Saving is left to the deployment.
      - name: Reuse finished images
        uses: actions/cache/restore@v5
        with:
          path: .cache
          key: images-${{ github.sha }}
          restore-keys: images-
      - name: Show each problem on its file and line
        run: npm run --silent check
