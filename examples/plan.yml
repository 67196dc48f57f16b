# Plans an issue when someone with write access adds the label "plan" or comments "/plan".
name: Plan
on:
  issues:
    types: [labeled]
  issue_comment:
    types: [created]

permissions: {}

jobs:
  plan:
    if: >-
      github.event.label.name == 'plan' ||
      (!github.event.issue.pull_request && startsWith(github.event.comment.body, '/plan'))
    runs-on: ubuntu-latest
    permissions:
      contents: read
      issues: write
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: gemini-plan-guard/gemini-plan-guard@v1
        with:
          gemini_api_key: ${{ secrets.GEMINI_API_KEY }}
