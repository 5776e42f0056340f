name: Import members

on:
  push:
    branches: [main]
    paths: [".github/roster/**", "!.github/roster/README.md"]
  workflow_dispatch:
    inputs:
      delete:
        description: Also remove the members, offices and values that the roster leaves out
        type: boolean
        default: false

permissions:
  contents: write
  pull-requests: write

concurrency:
  group: import-members
  cancel-in-progress: false

defaults:
  run:
    shell: bash

jobs:
  import:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    env:
      BRANCH: import-members
      UPLOADS: .github/roster
    steps:
      - uses: actions/checkout@v5
        with:
          ref: main
          fetch-depth: 0
          filter: blob:none
      # Merging the pull request deletes the roster, which starts this workflow once more with nothing to do.
      - name: Find the roster that was uploaded last
        id: roster
        run: |
          uploaded=$(git -c core.quotePath=false log -1 --no-renames --diff-filter=AM --name-only --format= -- "$UPLOADS" ":!$UPLOADS/README.md")
          if [[ $uploaded == *$'\n'* ]]; then
            echo "::error::Several files were uploaded together. Upload the roster again, by itself."
            exit 1
          elif [ -f "$uploaded" ]; then
            echo "file=$uploaded" >> "$GITHUB_OUTPUT"
          else
            echo "::notice::There is no roster in $UPLOADS, so there is nothing to import."
          fi
      - uses: actions/setup-node@v5
        if: steps.roster.outputs.file
        with:
          node-version: 24
          cache: npm
      - run: npm ci --omit=dev
        if: steps.roster.outputs.file
      - name: Import it
        if: steps.roster.outputs.file
        env:
          ROSTER: ${{ steps.roster.outputs.file }}
          DELETE: ${{ inputs.delete && '--delete' || '' }}
        run: npm run --silent import-members -- "$ROSTER" ${DELETE:+"$DELETE"} | tee "$RUNNER_TEMP/report.txt"
      # The checks of a pull request that a workflow opened wait for somebody's approval, so this one runs here.
      - name: Check the site with these members
        if: steps.roster.outputs.file
        run: npm run --silent check
      - name: Open a pull request
        if: steps.roster.outputs.file
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git switch -C "$BRANCH"
          git rm --quiet -r -- "$UPLOADS" ":!$UPLOADS/README.md"
          git add --all -- content
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --quiet -m 'Update the members from the roster'
          git push --force origin "$BRANCH"

          body="$RUNNER_TEMP/body.md"
          {
            echo 'The site passed its check with these changes. Merge to publish them and delete the uploaded roster.'
            echo 'Its other checks start when you press "Approve workflows to run".'
            echo
            # Indented, so that no cell is read as Markdown. The end holds the totals, and GitHub limits the length.
            tail -c 50000 "$RUNNER_TEMP/report.txt" | sed 's/^/    /'
          } > "$body"
          if [ -n "$(gh pr list --head "$BRANCH" --state open --json number --jq '.[].number')" ]; then
            gh pr edit "$BRANCH" --body-file "$body"
          else
            gh pr create --base main --head "$BRANCH" --title 'Update the members from the roster' --body-file "$body"
          fi
