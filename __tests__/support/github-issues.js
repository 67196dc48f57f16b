// The stand-in's routes for labels, search, and issues other than the first. Shapes and limits follow
// GitHub's OpenAPI description.
const NOT_FOUND = { status: 404, message: 'Not Found' };

/** GitHub redirects for a transferred issue, so the answer can be of another repository. */
function show({ from = 'acme/project', labels = [], ...issue }) {
  return {
    state: 'open',
    ...issue,
    labels: labels.map((name) => ({ name })),
    repository_url: `https://api.github.com/repos/${from}`,
  };
}

/** Outside brackets, OR binds loosest, and the search leaves the repository: cli/cli#11774. */
function search(issues, query) {
  const q = query.get('q');
  const words = q.replace(/\S+:\S+|\bOR\b|[()]/g, ' ').match(/\S+/g) ?? [];
  if ((q.match(/\b(AND|OR|NOT)\b/g) ?? []).length > 5 || words.join(' ').length > 256) {
    return { status: 422, message: 'Validation Failed' };
  }
  const leaves = /\bOR\b/.test(q.replace(/\(.*\)/, ''));
  const textOf = ({ title, body }) => `${title} ${body}`.toLowerCase();
  const items = issues
    .filter((issue) => leaves || !issue.from)
    .filter((issue) => !(q.includes('is:issue') && issue.pull_request))
    .filter((issue) => !(q.includes('is:open') && issue.state === 'closed'))
    // The index lags behind, so it has the labels of a while ago.
    .filter((issue) => !(q.includes('no:label') && (issue.indexedLabels ?? issue.labels)?.length))
    .filter((issue) => words.length === 0 || words.some((word) => textOf(issue).includes(word)))
    .sort((a, b) => (query.get('sort') === 'created' ? b.number - a.number : 0));
  const page = items.slice(0, Number(query.get('per_page') ?? 30));
  return { total_count: items.length, incomplete_results: false, items: page.map(show) };
}

export function issueRoutes(state, post) {
  const all = () => [state.issue ?? [], state.issues].flat();
  const withIssue = (number, act) => {
    const issue = all().find((one) => one.number === Number(number));
    return issue ? act(issue) : NOT_FOUND;
  };
  const addLabels = (issue, { labels }) => {
    // GitHub creates a label that it does not know.
    const unknown = labels.filter((name) => !state.labels.some((label) => label.name === name));
    state.labels.push(...unknown.map((name) => ({ name, description: null })));
    issue.labels = [...new Set([...(issue.labels ?? []), ...labels])];
    return show(issue).labels;
  };
  const addComment = (issue, comment) => {
    issue.posts = [...(issue.posts ?? []), post(comment)];
    return issue.posts.at(-1);
  };
  return [
    ['GET', /^labels$/, 'issues: read', () => state.labels],
    ['GET', /^\/api\/v3\/search\/issues$/, 'issues: read', (_, __, query) => search(all(), query)],
    ['GET', /^issues\/(\d+)$/, 'issues: read', ([number]) => withIssue(number, show)],
    [
      'GET',
      /^issues\/(\d+)\/comments$/,
      'issues: read',
      ([number]) => withIssue(number, (issue) => issue.posts ?? []),
    ],
    [
      'POST',
      /^issues\/(\d+)\/comments$/,
      'issues: write',
      ([number], body) => withIssue(number, (issue) => addComment(issue, body)),
    ],
    [
      'POST',
      /^issues\/(\d+)\/labels$/,
      'issues: write',
      ([number], body) => withIssue(number, (issue) => addLabels(issue, body)),
    ],
    [
      'GET',
      /^pulls\/(\d+)\/(reviews|comments)$/,
      'pull-requests: read',
      ([number]) => withIssue(number, () => []),
    ],
  ];
}
