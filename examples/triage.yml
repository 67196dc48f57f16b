# Labels each new issue, whoever opened it, and once a day those that still have no label. It posts
# nothing. List only labels that are harmless in an outsider's hands, and none that starts a workflow.
name: Triage
on:
  issues: { types: [opened, reopened] }
  schedule: [{ cron: '23 6 * * *' }]

permissions: {}

jobs:
  triage:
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
          task: triage
          labels: bug, documentation, enhancement, question, area/*
          allow_users: '*'
