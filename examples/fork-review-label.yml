# Reviews any pull request, a fork's too, when someone with write access adds the label
# "gemini-review". The checkout is the base branch. The fork's files go only into the action's
# snapshot, where nothing runs them. Add no step that checks out the head.
#
# A public repository blocks `pull_request_target` by default. To use this workflow there, allow the
# event in an Actions event policy (Settings, Policies). fork-review.yml needs no such policy.
name: Fork review by label
on: # zizmor: ignore[dangerous-triggers]
  pull_request_target:
    types: [labeled]

permissions: {}

jobs:
  review:
    if: github.event.label.name == 'gemini-review'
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
