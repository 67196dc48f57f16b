# Reviews each push to a pull request, and takes comments that start with "@gemini-cli": a question,
# /plan, /review, /dismiss or a command of your own. approve.yml takes /approve in ordinary comments.
name: Gemini
on:
  pull_request:
  issue_comment: { types: [created] }
  pull_request_review_comment: { types: [created] }
  pull_request_review: { types: [submitted] }

permissions: {}

jobs:
  gemini:
    if: >-
      github.event_name == 'pull_request' ||
      startsWith(github.event.comment.body || github.event.review.body, '@gemini-cli') &&
      !(github.event.issue && startsWith(github.event.comment.body, '@gemini-cli /approve'))
    runs-on: ubuntu-latest
    permissions:
      contents: read
      checks: write
      statuses: write
      issues: write
      pull-requests: write
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: gemini-plan-guard/gemini-plan-guard@v1
        with:
          gemini_api_key: ${{ secrets.GEMINI_API_KEY }}
          fail_on: error
