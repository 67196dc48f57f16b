name: Gemini Plan Guard
description: Run Gemini CLI truly read-only, prove it, and put the result on the pull request.
branding:
  icon: shield
  color: blue

inputs:
  prompt:
    description: What to ask, or extra instructions for any task. It reaches the model verbatim.
  prompt_file:
    description: A UTF-8 file of up to 2 MiB to use instead of `prompt`, as a path from the workspace.
  task:
    description: >-
      `ask`, `plan`, `review`, `patch` or `triage`. By default it is `ask` with a prompt, what a
      comment asks for, `review` on a change, and `plan` on an issue.
  command:
    description: >-
      A command in `.gemini/commands` and its arguments, such as `git:explain src/`. It becomes the
      start of the prompt.
  base:
    description: A branch, tag or commit. The work is about everything since it, with its commit messages.
  labels:
    description: >-
      The labels that `triage` may apply, by lines or commas. In a pattern, `*` stands for any text,
      and a leading `!` takes labels out.
  output_schema:
    description: A JSON Schema that the answer of `ask` must match, inline or as a path from the workspace.
  rules:
    description: >-
      Files, folders or glob patterns in the workspace with standing instructions for any task, by
      lines or commas.
  effort:
    description: >-
      `standard`, or `thorough` for a review in three independent passes and a check, at about four
      times the requests.
    default: standard

  working_directory:
    description: The only folder that Gemini sees, as a path from the workspace.
    default: .
  include:
    description: >-
      Patterns of files to show as they are in the workspace, by lines or commas. Without it, Gemini
      sees committed content only. Credential and configuration files stay hidden.
  exclude:
    description: Patterns of files to hide from Gemini, by lines or commas.

  gemini_model:
    description: The model. By default Gemini CLI chooses.
  fallback_model:
    description: A model that carries the conversation on when the first is out of quota or overloaded.
  max_turns:
    description: The most model turns for one answer, its repairs included, up to 1000.
    default: '50'
  max_tokens:
    description: The token budget of the whole step, as `total_tokens` counts.
    default: '5000000'
  timeout_minutes:
    description: The limit for the whole step, up to 1440. Decimals work.
    default: '15'
  settings:
    description: Gemini settings as JSON. Only model settings, context file names and remote MCP servers are accepted.

  gemini_api_key:
    description: A Gemini API key.
  google_api_key:
    description: A Vertex AI API key.
  use_vertex_ai:
    description: Sign in through Vertex AI, with `google_api_key` or after `google-github-actions/auth`.
  use_gemini_code_assist:
    description: Sign in through Gemini Code Assist, with `gcp_access_token`.
  gcp_project_id:
    description: The Google Cloud project. By default `GOOGLE_CLOUD_PROJECT`.
  gcp_location:
    description: The Vertex AI location. By default `GOOGLE_CLOUD_LOCATION`, else `global`.
  gcp_access_token:
    description: An OAuth access token for Code Assist.

  gemini_cli_version:
    description: The Gemini CLI to install, as an exact version from 0.52.0 on or a dist-tag.
    default: 0.72.0
  gemini_cli_path:
    description: An installed Gemini CLI's entry script, or a link to it. Wins over the version.
  gemini_debug:
    description: Show Gemini CLI's own output in the log.
    default: 'false'

  github_token:
    description: Reads the pull request or issue, and publishes the result. The model never gets it.
    default: ${{ github.token }}
  github_pr_number:
    description: The pull request to work on. It wins over the one that the event names.
  github_issue_number:
    description: The issue to work on. It wins over the one that the event names. `triage` takes a list of up to 100.
  check_name:
    description: >-
      Names the check and its one comment, so give each matrix job its own. By default `Gemini` and
      the task, such as `Gemini review`.
  comment:
    description: Post the comment and the inline review. By default it is on for `plan`, `review` and replies.
  fail_on:
    description: >-
      The least severe finding that fails the check and the step: `never`, `notice`, `warning` or
      `error`.
    default: never
  trigger_phrase:
    description: Starts a comment that is addressed to the action, such as `@gemini-cli Why is this slow?`.
    default: '@gemini-cli'
  allow_users:
    description: Users without write access who may start a run, by lines or commas. `*` is anyone.

outputs:
  verdict:
    description: '`passed`, `violation`, `findings`, `error` or `skipped`.'
  summary:
    description: The answer as Markdown. Empty when there is none, or the audit is not clean.
  error:
    description: Why the step failed, one reason a line. Empty when it did not.
  result:
    description: The validated JSON answer of `plan`, `review`, `triage` or an `output_schema`.
  total_tokens:
    description: The tokens of all requests together, those of replies that were thrown away too.
  report_file:
    description: The path of the whole report, as JSON.
  transcript_file:
    description: The path of the whole exchange with the model, as Markdown with credentials redacted.
  sarif_file:
    description: The path of a review's findings, as SARIF 2.1.0.
  patch_file:
    description: The path of the patch that `patch` made, for `git apply`. Empty when there is none.

runs:
  using: node24
  main: dist/action/index.js
