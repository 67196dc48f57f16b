rules:
  unpinned-uses:
    config:
      policies:
        # The examples cannot name a commit of the repository that holds them.
        gemini-plan-guard/gemini-plan-guard: ref-pin
        '*': hash-pin
  # An environment would turn every review into a deployment. The key is a repository secret.
  secrets-outside-env:
    ignore:
      [
        review.yml,
        fork-review.yml,
        fork-review-label.yml,
        gemini.yml,
        triage.yml,
        failed-build.yml,
        release-notes.yml,
        scheduled-audit.yml,
        monorepo.yml,
        approve.yml,
      ]
