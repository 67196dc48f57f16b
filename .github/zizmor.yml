rules:
  unpinned-uses:
    config:
      policies:
        # The examples cannot name a commit of the repository that holds them.
        gemini-plan-guard/gemini-plan-guard: ref-pin
        '*': hash-pin
