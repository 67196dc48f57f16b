- id: gemini-review
  name: Gemini review
  description: Reviews what is staged with Gemini CLI, read-only. It needs Node and a Gemini key.
  # The bundle is committed, so there is nothing to install or build.
  language: script
  entry: dist/cli/index.js --staged
  args: [--fail-on, error]
  pass_filenames: false
  stages: [pre-commit]
  # Findings below --fail-on are worth reading too.
  verbose: true
  minimum_pre_commit_version: 3.2.0
