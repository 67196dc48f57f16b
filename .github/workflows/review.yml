# Reviews this repository's own pull requests with the live model, once the secret GEMINI_API_KEY
# exists. It runs the pull request's own dist/, so each change is tried before it is released.
# GitHub gives a fork no secrets, so a fork's code never meets the key.
name: Review
on: pull_request

permissions: {}

concurrency:
  group: review-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      issues: read
      checks: write
      pull-requests: write
    env:
      HAS_KEY: ${{ secrets.GEMINI_API_KEY != '' }}
    steps:
      - if: env.HAS_KEY == 'true'
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - if: env.HAS_KEY == 'true'
        id: gemini
        uses: ./
        with:
          gemini_api_key: ${{ secrets.GEMINI_API_KEY }}
          exclude: dist/, package-lock.json
      - name: Keep the evidence
        if: ${{ !cancelled() && steps.gemini.outputs.report_file }}
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: live-review
          path: |
            ${{ steps.gemini.outputs.report_file }}
            ${{ steps.gemini.outputs.transcript_file }}
