name: Preview

on: pull_request

permissions:
  contents: read
  checks: write
  pull-requests: write

concurrency:
  group: preview-${{ github.ref }}
  cancel-in-progress: true

jobs:
  preview:
    # Pull requests from forks and from Dependabot are given no secrets. The publishing action needs a key.
    if: >-
      vars.FIREBASE_PROJECT != '' &&
      vars.GOOGLE_IDENTITY_PROVIDER == '' &&
      github.event.pull_request.head.repo.full_name == github.repository &&
      github.actor != 'dependabot[bot]'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci --omit=dev --ignore-scripts
      - name: Reuse finished images
        uses: actions/cache@v5
        with:
          path: .cache
          key: images-${{ github.sha }}
          restore-keys: images-
      - run: npm run build -- --drafts
        env:
          GOOGLE_MAPS_API_KEY: ${{ vars.GOOGLE_MAPS_API_KEY }}
      - run: npm run firebase -- --project "$FIREBASE_PROJECT"
        env:
          FIREBASE_PROJECT: ${{ vars.FIREBASE_PROJECT }}
          MAIL_TO: ${{ vars.MAIL_TO }}
      - name: Publish the pages to a preview address, and post it on the pull request
        uses: FirebaseExtended/action-hosting-deploy@v0
        with:
          entryPoint: .dist.firebase
          projectId: ${{ vars.FIREBASE_PROJECT }}
          firebaseServiceAccount: ${{ secrets.FIREBASE_SERVICE_ACCOUNT }}
          repoToken: ${{ secrets.GITHUB_TOKEN }}
          expires: 7d
