# Reviews any pull request, a fork's too, when someone with write access comments "/review" on it.
# The checkout is the default branch. The fork's files go only into the action's snapshot, where
# nothing runs them. Add no step that checks out the head.
name: Fork review
on:
  issue_comment:
    types: [created]

permissions: {}

jobs:
  review:
    if: github.event.issue.pull_request && startsWith(github.event.comment.body, '/review')
    runs-on: ubuntu-latest
    permissions:
      contents: read
      issues: read
      checks: write
      statuses: write
      pull-requests: write
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: gemini-plan-guard/gemini-plan-guard@v1
        with:
          gemini_api_key: ${{ secrets.GEMINI_API_KEY }}
          fail_on: error
