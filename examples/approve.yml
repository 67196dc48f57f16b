# Turns a plan into a pull request when someone with write access comments "@gemini-cli /approve" on
# its issue. The first job can only reply. The second holds no model key, and waits until a person
# has read the diff in that reply.
#
# In the repository's settings, first create the environment "apply-patch" with required reviewers
# (without them, nothing waits), and allow GitHub Actions to create pull requests.
name: Approve
on:
  issue_comment: { types: [created] }

permissions: {}

jobs:
  make:
    if: startsWith(github.event.comment.body, '@gemini-cli /approve')
    runs-on: ubuntu-latest
    permissions:
      contents: read
      issues: write
      pull-requests: write
    outputs:
      made: ${{ steps.gemini.outputs.patch_file != '' }}
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - id: gemini
        uses: gemini-plan-guard/gemini-plan-guard@v1
        with:
          gemini_api_key: ${{ secrets.GEMINI_API_KEY }}
      - if: steps.gemini.outputs.patch_file != ''
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: patch
          path: ${{ steps.gemini.outputs.patch_file }}

  apply:
    needs: make
    # On a pull request, the patch is for its own branch, and stays in the reply.
    if: needs.make.outputs.made == 'true' && !github.event.issue.pull_request
    runs-on: ubuntu-latest
    environment: apply-patch
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: patch
          path: ${{ runner.temp }}
      - name: Open a pull request
        env:
          GH_TOKEN: ${{ github.token }}
          ISSUE: ${{ github.event.issue.number }}
        run: |
          branch="gemini/issue-$ISSUE-$GITHUB_RUN_ID"
          git switch --create "$branch"
          git apply --index "$RUNNER_TEMP/changes.patch"
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git commit --message "Resolve #$ISSUE"
          gh auth setup-git
          git push origin "$branch"
          gh pr create --head "$branch" --title "Resolve #$ISSUE" --body "Written by Gemini. Closes #$ISSUE."
