# Drafts release notes for everything since a tag, and shows them in the job summary.
name: Release notes
on:
  workflow_dispatch:
    inputs:
      since: { description: The tag of the last release, required: true }

permissions: {}

jobs:
  notes:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      issues: read
      pull-requests: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: gemini-plan-guard/gemini-plan-guard@v1
        with:
          gemini_api_key: ${{ secrets.GEMINI_API_KEY }}
          base: ${{ inputs.since }}
          prompt: Write release notes for users. Put breaking changes first, and leave out internal work.
