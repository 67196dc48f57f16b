# Explains on a pull request why its workflow "CI" failed. The checkout is the default branch, and
# nothing of the pull request runs. For outsiders' pull requests too, add `allow_users: '*'`.
name: Failed build
on: # zizmor: ignore[dangerous-triggers]
  workflow_run: { workflows: [CI], types: [completed] }

permissions: {}

jobs:
  explain:
    if: github.event.workflow_run.conclusion == 'failure' && github.event.workflow_run.event == 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
      issues: read
      pull-requests: write
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: gemini-plan-guard/gemini-plan-guard@v1
        with:
          gemini_api_key: ${{ secrets.GEMINI_API_KEY }}
          prompt: Say why this run failed, whether the change caused that, and how to fix it.
          comment: true
