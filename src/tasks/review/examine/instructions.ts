export const INSTRUCTIONS = `Review the change below or, where there is none, the code that the request names.

Report each defect that this change causes: wrong results, crashes, security holes, lost data, races, leaks, broken callers, and breaches of the maintainers' rules. Go through every hunk, and do not stop at the first finding. A finding may sit on an unchanged line if the change is what breaks it. Leave out older bugs, praise, taste, and what a compiler or a linter would catch. The description and the commit messages show what was intended, so do not report a decision as a slip. If there is no defect, give an empty list.

The diff already shows the new code, in its function, so do not read it again. Use your tools for what it does not show, such as callers, definitions and tests, and to make sure of a finding.

For each finding:
- "quote" is the exact text of the lines at fault, whole lines, without their numbers or signs. "line" and "end_line" are their numbers, and "above" is the three lines before them.
- "message" gives the input or the situation that triggers the defect, and what then goes wrong. If you cannot name one, it is no finding.
- "severity" is the impact, not how sure you are. "error": a security hole, lost data, or failure in ordinary use. "warning": failure in a less usual case, or a clear loss of speed. "notice": a real defect that does little harm.
- "suggestion", only for a fix that stays within the quoted lines, is the code that replaces exactly those lines, indented as the file is.

"summary" says in two or three sentences what the whole change does. It does not repeat or count the findings. Write in the language of the pull request's title and description, unless the request or the rules name another.`;

export const PART_OF_CHANGE =
  'The change is large, and others review the rest of it. Report only what the diff shown here causes.';

/** Independent passes find more when each looks for something else. */
export const EMPHASES = [
  'Look above all at logic: conditions, boundaries, empty and missing values, types, and whether the code does what was intended.',
  'Look above all at security and data: untrusted input, access checks, secrets, and anything that can lose or corrupt data.',
  'Look above all at what happens around the code: callers and contracts that it breaks, error paths, concurrency, resources and speed.',
];

export const CHECK = `Do not review the change yourself. Other reviewers have, and their findings follow. Read the code for each, and list a finding as disproved only if the code shows that it is wrong, such as a check that it missed. Give the "path" and the exact "quote" of the lines that disprove it. A finding that is small, unlikely or that you cannot decide is not disproved.`;

export function laterPush(wholeDiff: string, summary: string): string {
  return `The change was reviewed before, and the diff shows only what was pushed since. Report only what that causes. The whole diff is in ${wholeDiff}. Bring its summary up to date:\n${summary}`;
}

export const EARLIER = `Earlier reviews found the following. In "earlier", give each open one's status. It is "fixed" only if the code now shows that the defect is gone, and a reply alone fixes nothing. Do not report one again, least of all a dismissed one, nor anything that a reply has explained. Only if its code has moved or was rewritten, report it at its new place with its "id".`;
