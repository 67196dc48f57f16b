# Gemini CLI changes weekly. This shows early when a new version breaks a guard.
name: Drift
on:
  schedule:
    - cron: '41 4 * * *'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  latest-cli:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-node@53b83947a5a98c8d113130e565377fae1a50d02f # v6.3.0
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci
      - name: Run the guard tests on the latest Gemini CLI
        run: GEMINI_CLI_UNDER_TEST="$(npm view @google/gemini-cli@latest version)" npm test -- e2e/guards e2e/path-names
