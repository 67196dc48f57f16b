# Reviews each push to a pull request that is not a draft, and takes "@gemini-cli /dismiss F2" and
# "@gemini-cli /review". A fork's push has no secrets and is skipped, so it needs that comment.
name: Review
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]

permissions: {}

# A push cancels the review of the push before. A comment or an edit cancels nothing.
concurrency:
  group: review-${{ (github.event.comment || github.event.changes) && github.run_id || github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  review:
    # Of edits, only a new base branch changes what there is to review.
    if: >-
      github.event_name == 'pull_request' && !github.event.pull_request.draft &&
      (github.event.action != 'edited' || github.event.changes.base) ||
      (github.event.pull_request || github.event.issue.pull_request) &&
      (startsWith(github.event.comment.body, '@gemini-cli /dismiss') ||
      startsWith(github.event.comment.body, '@gemini-cli /review'))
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
