export const id = 934;
export const ids = [934];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 62934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/tasks/index.ts + 44 modules
var tasks = __webpack_require__(6092);
// EXTERNAL MODULE: ./src/config/network.ts
var network = __webpack_require__(69264);
// EXTERNAL MODULE: ./src/flow/run.ts + 40 modules
var run = __webpack_require__(86014);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
var external_node_os_default = /*#__PURE__*/__webpack_require__.n(external_node_os_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/config/inputs.ts
var config_inputs = __webpack_require__(64389);
// EXTERNAL MODULE: ./src/config/job.ts
var config_job = __webpack_require__(3409);
// EXTERNAL MODULE: ./src/config/secrets.ts
var config_secrets = __webpack_require__(38019);
// EXTERNAL MODULE: ./src/report/verdict.ts
var report_verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/util/deadline.ts
var util_deadline = __webpack_require__(84054);
// EXTERNAL MODULE: ./src/util/log.ts
var util_log = __webpack_require__(29906);
// EXTERNAL MODULE: ./src/util/redact.ts
var util_redact = __webpack_require__(50767);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
;// CONCATENATED MODULE: ./src/hosts/github/annotations.ts




// The runner's limits for one step.
// https://github.com/actions/toolkit/blob/main/docs/problem-matchers.md#limitations
const MAX_ANNOTATIONS_PER_LEVEL = 10;
const MAX_ANNOTATION_BYTES = 4_000;
const MAX_ANSWER_BYTES = 64 * util_text/* KIB */.nH;
/** Our own lines are redacted already. This covers the job's later steps. */
function maskSecrets(core, secrets) {
    for (const secret of secrets)
        if (secret.length >= util_redact/* MIN_SECRET_LENGTH */.vb)
            core.setSecret(secret);
}
/** `failures` are those of handing the report over. */
function annotateResult(core, { verdict, reasons, notes, answer }, warnings, failures) {
    if (answer) {
        core.startGroup('Answer');
        core.info((0,util_log/* escapeCommands */.g)((0,util_text/* clip */.$Q)(answer, MAX_ANSWER_BYTES)));
        core.endGroup();
    }
    for (const warning of warnings)
        core.warning(warning);
    for (const note of notes)
        core.notice((0,util_log/* escapeCommands */.g)(note));
    const isGreen = report_verdict/* EXIT_CODES */.ai[verdict] === 0;
    const annotate = isGreen ? core.notice : core.error;
    for (const reason of reasons)
        annotate((0,util_log/* escapeCommands */.g)(reason), { title: `Gemini: ${verdict}` });
    for (const failure of failures)
        core.error((0,util_log/* escapeCommands */.g)(failure));
    core.info(`Verdict: ${verdict}`);
}
/** Stands in for the check's annotations when there is no check. */
function annotateLines(core, annotations) {
    for (const level of report_verdict/* SEVERITIES */.oC) {
        const shown = annotations
            .filter(({ severity }) => severity === level)
            .slice(0, MAX_ANNOTATIONS_PER_LEVEL);
        for (const { path, line, endLine, title, message } of shown) {
            core[level]((0,util_log/* escapeCommands */.g)((0,util_text/* clip */.$Q)(message, MAX_ANNOTATION_BYTES)), {
                file: (0,util_log/* escapeCommands */.g)(path),
                startLine: line,
                endLine,
                title: (0,util_log/* escapeCommands */.g)((0,util_text/* clip */.$Q)(title, 255)),
            });
        }
    }
}

// EXTERNAL MODULE: ./src/forge/forge.ts
var forge = __webpack_require__(76576);
// EXTERNAL MODULE: ./src/util/async.ts
var util_async = __webpack_require__(99332);
// EXTERNAL MODULE: ./src/util/failure.ts
var failure = __webpack_require__(12642);
;// CONCATENATED MODULE: ./src/hosts/github/api.ts




/** The largest that GitHub allows. */
const PAGE_SIZE = 100;
const MAX_ATTEMPTS = 5;
const REQUEST_TIMEOUT_MS = 30_000;
// https://docs.github.com/rest/using-the-rest-api/rate-limits-for-the-rest-api#exceeding-the-rate-limit
function rateLimitWaitMs(error) {
    const { status, response } = error;
    if (status !== 403 && status !== 429)
        return undefined;
    const headers = response?.headers ?? {};
    if (headers['retry-after'])
        return Number(headers['retry-after']) * 1000;
    if (headers['x-ratelimit-remaining'] === '0') {
        return Math.max(1000, Number(headers['x-ratelimit-reset']) * 1000 - Date.now());
    }
    return status === 429 || /rate limit/i.test((0,failure/* messageOf */.bD)(error)) ? 60_000 : undefined;
}
/** A 403 or a 404 has many causes, and only GitHub's message tells them apart. */
const CAUSES = [
    [/is locked|lock prevents/i, 'The conversation is locked, so nothing can be posted: unlock it.'],
    [
        /authenticate via a GitHub App/i,
        'Only a GitHub App can make a check, and `github_token` is a personal token: use the default token.',
    ],
    [
        /No common ancestor/i,
        'The two commits have unrelated histories, so there is no change to compare: rebase on the base branch.',
    ],
];
function reasonFor(status, said, permission) {
    const isPersonal = /personal access token/i.test(said);
    // A fine-grained personal token has no permission for checks that could be granted.
    const message = isPersonal && permission.startsWith('checks') ? 'authenticate via a GitHub App' : said;
    const known = CAUSES.find(([pattern]) => pattern.test(message));
    if (known)
        return known[1];
    if (status === 401) {
        return 'GitHub did not accept `github_token`: check that it is valid and has not expired.';
    }
    if (status === 403 && /not accessible/i.test(said)) {
        const cure = isPersonal
            ? 'grant it to the personal token'
            : "add it to the job's `permissions` (a fork's `pull_request` run cannot get write access)";
        return `The token lacks \`${permission}\`: ${cure}.`;
    }
    if (status === 404) {
        return `GitHub found no such item: check any number that you gave, and that the token has \`${permission}\`.`;
    }
    return status >= 400 && status < 500
        ? `GitHub refused a request (HTTP ${status}: ${said}).`
        : `A request to GitHub failed (${said}): run again.`;
}
function explain(error, permission) {
    const { status = 0 } = error;
    if (rateLimitWaitMs(error) !== undefined) {
        return new forge/* ForgeFailure */.yT(429, "GitHub's rate limit did not lift in time: run again later.");
    }
    return new forge/* ForgeFailure */.yT(status, reasonFor(status, (0,util_text/* oneLine */.TN)((0,failure/* messageOf */.bD)(error), 200), permission));
}
/** The status that REST has for each type of error. */
const GRAPHQL_STATUSES = new Map([
    ['FORBIDDEN', 403],
    ['INSUFFICIENT_SCOPES', 403],
    ['NOT_FOUND', 404],
    ['RATE_LIMIT', 429],
    ['RATE_LIMITED', 429],
    ['INTERNAL', 500],
    ['SERVICE_UNAVAILABLE', 503],
]);
/** GraphQL reports its errors under the status 200. This makes them like any other. */
function throwGraphqlError(response) {
    const { errors } = (response.data ?? {});
    if (!errors?.[0])
        return response;
    const { type = '', message } = errors[0];
    // A timeout has no type, and neither has a mistake in the query.
    const status = GRAPHQL_STATUSES.get(type) ?? (/went wrong|timeout|timedout/i.test(message) ? 500 : 422);
    throw Object.assign(new Error(message), { status, response });
}
/** Undefined when the item is gone, which another run or a person can bring about at any time. */
async function unlessGone(request) {
    try {
        return await request;
    }
    catch (error) {
        if (error instanceof forge/* ForgeFailure */.yT && error.status === 404)
            return undefined;
        throw error;
    }
}
/** GitHub's API, with retries that stay within the deadline and never post twice. */
class Api {
    connection;
    signal;
    constructor(connection, signal) {
        this.connection = connection;
        this.signal = signal;
    }
    get repo() {
        return this.connection.repo;
    }
    /** Octokit's own `graphql` derives its address from the REST one, which is not always right. */
    async graphql(permission, query, variables = {}) {
        const { request } = await this.client(permission);
        const { graphqlUrl } = this.connection;
        const response = await request(`POST ${graphqlUrl}`, { query, variables });
        return response.data.data;
    }
    /** `permission` is what the requests need, as a workflow's `permissions` names it. */
    async client(permission, findEarlier, timeoutMs = REQUEST_TIMEOUT_MS) {
        const { token, apiUrl } = this.connection;
        if (!token) {
            throw new failure/* Failure */.HR('`github_token` is empty: remove it to use the default token.');
        }
        // It takes 50 ms to load, and many runs never call GitHub.
        const { getOctokit } = await Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(785)]).then(__webpack_require__.bind(__webpack_require__, 92785));
        const octokit = getOctokit(token, apiUrl ? { baseUrl: apiUrl } : {});
        octokit.hook.wrap('request', async (request, options) => {
            for (let attempt = 1;; attempt++) {
                const signal = (0,util_async/* withTimeout */.wj)(this.signal, timeoutMs);
                options.request = { ...options.request, signal };
                try {
                    return throwGraphqlError(await request(options));
                }
                catch (error) {
                    const data = await this.#recover(error, attempt, permission, findEarlier);
                    if (data)
                        return { data, status: 200, headers: {}, url: options.url };
                }
            }
        });
        return octokit;
    }
    /** Waits until a request can be tried again, or throws. Returns its result if it did take effect. */
    async #recover(error, attempt, permission, findEarlier) {
        this.signal.throwIfAborted();
        const isServerError = (error.status ?? 500) >= 500;
        // A post that failed may still be taking effect, so it gets longer before we look.
        const backOffMs = (findEarlier ? 1_000 : 250) * 2 ** attempt;
        const waitMs = rateLimitWaitMs(error) ?? (isServerError ? backOffMs : Infinity);
        const hasTime = waitMs < this.connection.deadline.remainingMs();
        if (attempt === MAX_ATTEMPTS || !hasTime)
            throw explain(error, permission);
        await this.connection.deadline.clock.sleep(waitMs, this.signal);
        return isServerError ? findEarlier?.() : undefined;
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/forge/marker.ts
var marker = __webpack_require__(94373);
// EXTERNAL MODULE: ./src/forge/posts.ts
var posts = __webpack_require__(56016);
;// CONCATENATED MODULE: ./src/hosts/github/graphql.ts
const THREADS = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        nodes {
          id isResolved viewerCanResolve
          resolvedBy { login }
          comments(first: 1) { nodes { fullDatabaseId } }
        }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
}`;
const RESOLVE = `mutation ($threadId: ID!) {
  resolveReviewThread(input: { threadId: $threadId }) { clientMutationId }
}`;
/** By the id of each thread's first comment. */
async function readThreads(number, api) {
    const threads = new Map();
    let page;
    do {
        const variables = { ...api.repo, number, after: page?.pageInfo.endCursor };
        const { repository } = await api.graphql('pull-requests: read', THREADS, variables);
        page = repository.pullRequest.reviewThreads;
        for (const node of page.nodes) {
            threads.set(Number(node.comments.nodes[0]?.fullDatabaseId), node);
        }
    } while (page.pageInfo.hasNextPage);
    return threads;
}
async function readResolvedBy(number, api) {
    const logins = new Map();
    for (const [id, { isResolved, resolvedBy }] of await readThreads(number, api)) {
        if (isResolved && resolvedBy)
            logins.set(id, resolvedBy.login);
    }
    return logins;
}
async function resolveThreads(number, firstPosts, api) {
    const threads = await readThreads(number, api);
    for (const id of firstPosts) {
        const thread = threads.get(id);
        if (!thread?.viewerCanResolve || thread.isResolved)
            continue;
        await api.graphql('contents: write', RESOLVE, { threadId: thread.id });
    }
}
/** REST does not answer this for every kind of token. */
async function readLogin(api) {
    const query = '{ viewer { login } }';
    const { viewer } = await api.graphql('contents: read', query);
    return viewer.login;
}
const CLOSED_ISSUES = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    nameWithOwner
    pullRequest(number: $number) {
      closingIssuesReferences(first: 5) {
        nodes { number title body repository { nameWithOwner } }
      }
    }
  }
}`;
/** Only this repository's, since a personal token could read another that this one's readers cannot. */
async function readClosedIssues(number, api) {
    const variables = { ...api.repo, number };
    const { repository } = await api.graphql('issues: read', CLOSED_ISSUES, variables);
    return repository.pullRequest.closingIssuesReferences.nodes.flatMap((issue) => issue?.repository.nameWithOwner === repository.nameWithOwner ? issue : []);
}

;// CONCATENATED MODULE: ./src/hosts/github/discussion.ts



function toPost(given, kind) {
    const { id, user, path, line } = given;
    return {
        id,
        kind,
        author: user?.login,
        isByBot: user?.type === 'Bot',
        body: given.body ?? '',
        url: given.html_url,
        createdAt: Date.parse(given.created_at ?? given.submitted_at ?? '') || 0,
        editedAt: Date.parse(given.updated_at ?? '') || 0,
        path,
        line: line ?? undefined,
        isOutdated: path !== undefined && !line && given.subject_type !== 'file',
        replyTo: given.in_reply_to_id,
        reviewId: given.pull_request_review_id ?? undefined,
        original: {
            line: given.original_line,
            commit: given.original_commit_id,
            hunk: given.diff_hunk,
        },
    };
}
class GitHubDiscussion {
    api;
    login;
    kind;
    number;
    /** What an error names as missing: all that the run needs here, and not only the one request. */
    #permission;
    constructor({ kind, number }, api, level, login) {
        this.api = api;
        this.login = login;
        this.kind = kind;
        this.number = number;
        this.#permission = `${kind === 'issue' ? 'issues' : 'pull-requests'}: ${level}`;
    }
    async list(kind) {
        const { paginate, rest } = await this.api.client(this.#permission);
        const page = { per_page: PAGE_SIZE };
        const lists = {
            comment: () => paginate(rest.issues.listComments, { ...this.#issue, ...page }),
            review: () => paginate(rest.pulls.listReviews, { ...this.#pull, ...page }),
            inline: () => paginate(rest.pulls.listReviewComments, { ...this.#pull, ...page }),
        };
        const posts = await lists[kind]();
        return posts.map((post) => toPost(post, kind));
    }
    async post(body, replyTo) {
        if (replyTo?.kind !== 'inline') {
            const { rest } = await this.#clientToPost('comment', body);
            return (await rest.issues.createComment({ ...this.#issue, body })).data.id;
        }
        const { rest } = await this.#clientToPost('inline', body);
        // GitHub takes a reply only to the first comment of a thread.
        const reply = { ...this.#pull, comment_id: (0,posts/* threadOf */.uu)(replyTo), body };
        return (await rest.pulls.createReplyForReviewComment(reply)).data.id;
    }
    async edit({ id, kind }, body) {
        const { rest } = await this.api.client(this.#permission);
        const update = kind === 'inline' ? rest.pulls.updateReviewComment : rest.issues.updateComment;
        return ((await unlessGone(update({ ...this.api.repo, comment_id: id, body }))) !== undefined);
    }
    async remove({ id, kind }) {
        const { rest } = await this.api.client(this.#permission);
        const remove = kind === 'inline' ? rest.pulls.deleteReviewComment : rest.issues.deleteComment;
        await unlessGone(remove({ ...this.api.repo, comment_id: id }));
    }
    /** GitHub's REST API has no reactions for a review's own text. */
    async react({ id, kind }) {
        const { rest } = await this.api.client(this.#permission);
        const reaction = { ...this.api.repo, comment_id: id, content: 'eyes' };
        if (kind === 'inline')
            await rest.reactions.createForPullRequestReviewComment(reaction);
        if (kind === 'comment')
            await rest.reactions.createForIssueComment(reaction);
    }
    async head() {
        const { rest } = await this.api.client('pull-requests: read');
        return (await rest.pulls.get(this.#pull)).data.head.sha;
    }
    async patches() {
        const { paginate, rest } = await this.api.client(this.#permission);
        const files = await paginate(rest.pulls.listFiles, { ...this.#pull, per_page: PAGE_SIZE });
        return new Map(files.map(({ filename, patch = '' }) => [filename, patch]));
    }
    async review({ commit, body, comments }) {
        const { rest } = await this.#clientToPost('review', body);
        const review = { commit_id: commit, event: 'COMMENT', body, comments };
        return (await rest.pulls.createReview({ ...this.#pull, ...review })).data.id;
    }
    resolvedBy() {
        return readResolvedBy(this.number, this.api);
    }
    resolve(firstPosts) {
        return resolveThreads(this.number, firstPosts, this.api);
    }
    closes() {
        return readClosedIssues(this.number, this.api);
    }
    get #issue() {
        return { ...this.api.repo, issue_number: this.number };
    }
    get #pull() {
        return { ...this.api.repo, pull_number: this.number };
    }
    /** A request that failed may have taken effect, so a retry first looks for a post of ours that starts alike. */
    #clientToPost(kind, body) {
        const [firstLine = ''] = body.split('\n', 1);
        return this.api.client(this.#permission, async () => {
            const [posts, login] = await Promise.all([this.list(kind), this.login()]);
            return posts.find((post) => post.author === login && post.body.startsWith(firstLine));
        });
    }
}

;// CONCATENATED MODULE: ./src/hosts/github/event.ts



/**
 * Events that only someone with write access can cause. Any other event may come from an outsider,
 * who would spend the model's quota and could steer what it says about a private repository.
 */
const INSIDER_EVENTS = [
    'push',
    'create',
    'delete',
    'release',
    'merge_group',
    'deployment',
    'deployment_status',
    'schedule',
    'workflow_dispatch',
    'repository_dispatch',
];
/** What a push has in place of a commit when it creates or deletes a branch. */
const NO_COMMIT = /^0+$/;
function aboutInputs(payload, inputs) {
    const { pull_request: pull, issue } = payload;
    const { github_pr_number: pullNumber } = inputs;
    const [issueNumber] = inputs.github_issue_number;
    if (pullNumber) {
        return pullNumber === pull?.number ? undefined : { kind: 'pull request', number: pullNumber };
    }
    const isAnother = issueNumber && issueNumber !== (issue ?? pull)?.number;
    return isAnother ? { kind: 'issue', number: issueNumber } : undefined;
}
function aboutPayload(name, payload) {
    const { pull_request: pull, issue, merge_group: group, before, after } = payload;
    if (pull)
        return { kind: 'pull request', number: pull.number, known: pull };
    if (issue?.pull_request)
        return { kind: 'pull request', number: issue.number };
    if (issue)
        return { kind: 'issue', number: issue.number, known: issue };
    if (group)
        return { kind: 'merge group', base: group.base_sha, head: group.head_sha };
    if (name !== 'push' || !before || !after)
        return undefined;
    // For an annotated tag, `before` and `after` are tag objects, not commits.
    const head = payload.head_commit?.id ?? after;
    const hasEarlierCommit = !NO_COMMIT.test(before) && head === after;
    const base = hasEarlierCommit ? before : (payload.repository?.default_branch ?? head);
    return { kind: 'push', base, head };
}
function whyNoSecrets(name, sender, isFromFork) {
    if (sender === 'dependabot[bot]') {
        return 'Dependabot runs get no Actions secrets: add the key as a Dependabot secret to run on them.';
    }
    return isFromFork && name !== 'pull_request_target'
        ? "A fork's pull request gets no secrets: a maintainer can start the review with a comment, as in the fork-review.yml example."
        : undefined;
}
function postIn({ comment, review }) {
    if (comment)
        return toPost(comment, 'path' in comment ? 'inline' : 'comment');
    return review && toPost(review, 'review');
}
function readEvent(inputs, env) {
    const name = env.GITHUB_EVENT_NAME ?? '';
    const file = env.GITHUB_EVENT_PATH ?? '';
    const repository = env.GITHUB_REPOSITORY ?? '';
    const serverUrl = env.GITHUB_SERVER_URL ?? 'https://github.com';
    const payload = (0,external_node_fs_.existsSync)(file) ? JSON.parse((0,external_node_fs_.readFileSync)(file, 'utf8')) : {};
    const [owner = '', repo = ''] = repository.split('/');
    const isList = inputs.github_issue_number.length > 1;
    const about = isList ? undefined : (aboutInputs(payload, inputs) ?? aboutPayload(name, payload));
    const item = about && 'number' in about ? { kind: about.kind, number: about.number } : undefined;
    const isOnItem = item && item.number === (payload.issue ?? payload.pull_request)?.number;
    const post = postIn(payload);
    const sender = payload.sender?.login ?? env.GITHUB_ACTOR ?? '';
    const head = payload.pull_request?.head;
    const isFromFork = head !== undefined && head.repo?.full_name.toLowerCase() !== repository.toLowerCase();
    const trigger = {
        sender,
        isByInsider: INSIDER_EVENTS.includes(name) || (name === 'pull_request' && !isFromFork),
        isOfPullRequest: name.startsWith('pull_request'),
        followsRun: payload.workflow_run !== undefined,
        whyNoSecrets: whyNoSecrets(name, sender, isFromFork),
        runUrl: `${serverUrl}/${repository}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`,
        item,
        post: isOnItem ? post : undefined,
        isOldPost: ['edited', 'deleted', 'dismissed'].includes(payload.action ?? ''),
        isOwnPost: (0,marker/* readMarker */.t7)(post?.body) !== undefined,
    };
    return {
        repo: { owner, repo },
        serverUrl,
        sha: env.GITHUB_SHA ?? '',
        defaultBranch: payload.repository?.default_branch,
        run: payload.workflow_run,
        about,
        trigger,
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/hosts/github/checks.ts



// https://docs.github.com/rest/checks/runs#update-a-check-run
const ANNOTATIONS_PER_REQUEST = 50;
const MAX_TITLE_BYTES = 255;
const MAX_MESSAGE_BYTES = 60 * util_text/* KIB */.nH;
const PERMISSION = 'checks: write';
/** GitHub refuses a status with a longer description, or with an emoji in it. */
const MAX_DESCRIPTION_BYTES = 140;
const LEVELS = { notice: 'notice', warning: 'warning', error: 'failure' };
function toApi({ path, line, endLine = line, severity, title, message, }) {
    return {
        path,
        start_line: line,
        end_line: endLine,
        annotation_level: LEVELS[severity],
        title: (0,util_text/* clip */.$Q)(title, MAX_TITLE_BYTES),
        message: (0,util_text/* clip */.$Q)(message, MAX_MESSAGE_BYTES),
    };
}
/** A seal is a run's `external_id`, which only a token with `checks: write` can set. */
class GitHubChecks {
    check;
    api;
    constructor(check, api) {
        this.check = check;
        this.api = api;
    }
    async list() {
        const { name, commit } = this.check;
        const { rest } = await this.api.client(PERMISSION);
        const query = { ref: commit, check_name: name, filter: 'all', per_page: PAGE_SIZE };
        const { data } = await rest.checks.listForRef({ ...this.api.repo, ...query });
        return data.check_runs
            .sort((a, b) => b.id - a.id)
            .map((run) => ({
            id: run.id,
            conclusion: run.conclusion ?? undefined,
            seal: run.external_id ?? undefined,
        }));
    }
    async create(result) {
        const { name, commit: head_sha, runUrl: details_url } = this.check;
        // Until it is sealed, this tells a retry that the run is there already.
        const external_id = (0,external_node_crypto_.randomUUID)();
        const { rest } = await this.api.client(PERMISSION, async () => {
            const runs = await this.list();
            return runs.find(({ seal }) => seal === external_id);
        });
        const state = result
            ? { status: 'completed', conclusion: result.conclusion, output: result.text }
            : { status: 'in_progress' };
        const fields = { name, head_sha, details_url, external_id, ...state };
        return (await rest.checks.create({ ...this.api.repo, ...fields })).data.id;
    }
    async complete(id, { conclusion, text, annotations: all = [] }) {
        const run = { ...this.api.repo, check_run_id: id };
        for (let start = 0; start === 0 || start < all.length; start += ANNOTATIONS_PER_REQUEST) {
            const annotations = all.slice(start, start + ANNOTATIONS_PER_REQUEST).map(toApi);
            const total = start + annotations.length;
            const { rest } = await this.api.client(PERMISSION, () => this.#findIfAnnotated(id, total));
            // The first request completes the check, so it is closed even if time runs out after that.
            const state = start === 0 ? { status: 'completed', conclusion } : {};
            await rest.checks.update({ ...run, ...state, output: text && { ...text, annotations } });
        }
    }
    async seal(id, digest) {
        const { rest } = await this.api.client(PERMISSION);
        await rest.checks.update({ ...this.api.repo, check_run_id: id, external_id: digest });
    }
    async setGate(state, text) {
        const { name, commit: sha, runUrl: target_url } = this.check;
        const description = (0,util_text/* clip */.$Q)(text.replace(/[^ -~]/g, '').trim(), MAX_DESCRIPTION_BYTES);
        const { rest } = await this.api.client('statuses: write');
        const status = { context: `${name} / gate`, state, description, target_url };
        await rest.repos.createCommitStatus({ ...this.api.repo, sha, ...status });
    }
    /** GitHub appends annotations, so a request that is repeated would show them twice. */
    async #findIfAnnotated(id, total) {
        const { rest } = await this.api.client(PERMISSION);
        const { data } = await rest.checks.get({ ...this.api.repo, check_run_id: id });
        return data.status === 'completed' && data.output.annotations_count >= total ? data : undefined;
    }
}

;// CONCATENATED MODULE: ./src/hosts/github/issues.ts


const issues_PERMISSION = 'issues: read';
function toItem({ number, title, body, state, pull_request: pull }) {
    const kind = pull ? 'pull request' : 'issue';
    return { kind, number, title, body: body ?? '', state: pull?.merged_at ? 'merged' : state };
}
class GitHubIssues {
    api;
    constructor(api) {
        this.api = api;
    }
    async read(number) {
        const { rest } = await this.api.client(issues_PERMISSION);
        const { data } = await rest.issues.get({ ...this.api.repo, issue_number: number });
        // GitHub redirects to where an issue was transferred.
        if (!this.#isHere(data))
            throw new failure/* Failure */.HR(`#${number} has moved to another repository.`);
        return toItem(data);
    }
    async search(words, limit) {
        const found = await this.#search(`(${words.join(' OR ')})`, { per_page: limit });
        return found.map(toItem);
    }
    async unlabelled(limit) {
        const found = await this.#search('is:open no:label', { sort: 'created', per_page: limit });
        // The search index lags behind.
        return found.filter(({ labels }) => labels.length === 0).map(({ number }) => number);
    }
    async labels() {
        const { paginate, rest } = await this.api.client(issues_PERMISSION);
        const query = { ...this.api.repo, per_page: PAGE_SIZE };
        const labels = await paginate(rest.issues.listLabelsForRepo, query);
        return labels.map(({ name, description }) => ({ name, description: description || undefined }));
    }
    async addLabels(number, labels) {
        const { rest } = await this.api.client('issues: write');
        await rest.issues.addLabels({ ...this.api.repo, issue_number: number, labels });
    }
    /** A personal token can read repositories that this one's readers cannot. */
    #isHere({ repository_url: url }) {
        const { owner, repo } = this.api.repo;
        return url.toLowerCase().endsWith(`/repos/${owner}/${repo}`.toLowerCase());
    }
    async #search(terms, page) {
        const { owner, repo } = this.api.repo;
        const { request } = await this.api.client(issues_PERMISSION);
        const q = `repo:${owner}/${repo} is:issue ${terms}`;
        const { data } = await request('GET /search/issues', { q, advanced_search: 'true', ...page });
        return data.items.filter((item) => this.#isHere(item));
    }
}

;// CONCATENATED MODULE: ./src/hosts/github/forge.ts





/** Gives the forge for requests that `signal` stops. All of them share what has been learnt of people. */
function connector(connection, runUrl) {
    // Only answers are kept, so that publishing gets a try of its own after a failure.
    let login;
    const writers = new Map();
    return (level, signal) => {
        const api = new Api(connection, signal);
        const forge = {
            async login() {
                login ??= await readLogin(api);
                return login;
            },
            async canWrite(name) {
                const canWrite = writers.get(name) ?? (await readCanWrite(name, api));
                writers.set(name, canWrite);
                return canWrite;
            },
            discussion: (item) => new GitHubDiscussion(item, api, level, () => forge.login()),
            checks: (name, commit) => new GitHubChecks({ name, commit, runUrl }, api),
            issues: new GitHubIssues(api),
        };
        return forge;
    };
}
async function readCanWrite(username, api) {
    const { rest } = await api.client('contents: read');
    const request = rest.repos.getCollaboratorPermissionLevel({ ...api.repo, username });
    const permission = (await unlessGone(request))?.data.permission;
    // GitHub reports `maintain` as `write` here, and `triage` as `read`.
    return permission === 'admin' || permission === 'write';
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/report/page.ts
var report_page = __webpack_require__(86015);
// EXTERNAL MODULE: ./src/report/safe-markdown.ts
var safe_markdown = __webpack_require__(47403);
;// CONCATENATED MODULE: ./src/hosts/github/outputs.ts








/** The runner drops a larger summary whole. */
const MAX_SUMMARY_BYTES = util_text/* MIB */.D6 - util_text/* KIB */.nH;
/** A job's outputs share 1 MB, counted as UTF-16, and two of ours can be long. */
const MAX_OUTPUT_BYTES = 240_000;
/** What the job's later steps get: files, the step's outputs and the job summary. */
class Outputs {
    names;
    runner;
    log;
    #folder;
    /** By the name of the output that gives each. */
    #paths = {};
    /** `names` has the file name for each output that is a file. */
    constructor(names, temp, runner, log) {
        this.names = names;
        this.runner = runner;
        this.log = log;
        this.#folder = (0,util_async/* once */.Oo)(() => (0,promises_.mkdtemp)(external_node_path_default().join(temp, 'gemini-plan-guard-report-')));
    }
    /** Replaces what was saved before, so that no output names a file of a result that was given up. */
    async save(files) {
        await this.#folder();
        this.#paths = {};
        for (const [output, name] of Object.entries(this.names)) {
            const content = files[output];
            if (content)
                this.#paths[output] = await this.#saveAs(name, content);
        }
        return this.#paths;
    }
    /** Writes as much as it can, and returns why anything is missing. */
    async write({ report, page }) {
        const saveReport = async () => {
            this.#paths.report_file = await this.#saveAs('report.json', JSON.stringify(report, null, 2));
        };
        const writeSummary = async () => {
            const file = this.runner.env.GITHUB_STEP_SUMMARY;
            if (file)
                await (0,promises_.appendFile)(file, `${(0,report_page/* renderJobSummary */.qE)(report, page, MAX_SUMMARY_BYTES)}\n`);
        };
        const failures = new Set();
        for (const step of [saveReport, writeSummary, () => this.#setOutputs(report)]) {
            await step().catch((error) => failures.add((0,failure/* reasonsOf */.zM)(error).join(' ')));
        }
        return [...failures];
    }
    async #saveAs(name, content) {
        const file = external_node_path_default().join(await this.#folder(), name);
        await (0,promises_.writeFile)(file, content);
        return file;
    }
    /** The verdict goes last, so a step that sees it has all the rest. */
    async #setOutputs({ verdict, reasons, answer, result, tokens }) {
        const core = await this.runner.core();
        const json = result === undefined ? '' : (0,marker/* withoutMarkers */.Y)(JSON.stringify(result));
        const jsonFits = Buffer.byteLength(json) <= MAX_OUTPUT_BYTES;
        if (!jsonFits) {
            this.log.warning('The answer is too large for the `result` output: read it from `report_file`.');
        }
        const fileOutputs = ['report_file', ...Object.keys(this.names)].map((name) => [name, this.#paths[name] ?? '']);
        const outputs = {
            summary: (0,safe_markdown/* fit */.Uj)((0,marker/* withoutMarkers */.Y)(answer), MAX_OUTPUT_BYTES, (text) => text),
            result: jsonFits ? json : '',
            total_tokens: tokens.total,
            ...Object.fromEntries(fileOutputs),
            error: verdict === 'skipped' ? '' : reasons.join('\n'),
            verdict,
        };
        for (const [name, value] of Object.entries(outputs))
            core.setOutput(name, value);
    }
}

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
;// CONCATENATED MODULE: ./src/hosts/github/runner.ts


/** Read directly, since `core.getInput` trims the prompt and cannot list what was given. */
function readInputs(env) {
    return Object.fromEntries(Object.entries(env)
        .filter(([name]) => name.startsWith('INPUT_'))
        .map(([name, value]) => [name.slice('INPUT_'.length).toLowerCase(), value]));
}
/** The runner only warns of an unknown input, and a mistyped `exclude` would then hide nothing. */
function mistypedNames(raw, known) {
    return Object.keys(raw)
        .filter((name) => raw[name] && !known.includes(name))
        .flatMap((name) => {
        const spelling = name.replaceAll('-', '_');
        const meant = (0,mod/* closest */.kp)(spelling, known);
        const isTypo = (0,mod/* distance */.Io)(spelling, meant) <= (meant.length > 7 ? 2 : 1);
        return isTypo ? `${(0,util_text/* code */.aY)(name)} is not an input: write \`${meant}\`.` : [];
    });
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/hosts/github/job-log.ts
// Finds the failing part of a job's log, which can be hundreds of megabytes, as it streams by.


/** Of a longer line, this much is kept on each side of its ends and of its first alarming words. */
const LONG_LINE = { length: 1_000, reach: 250, alarms: 5 };
/** Before the end of a failed step: this many of its last lines, and of the alarming ones before those. */
const LAST_LINES = 120;
const ALARMING_LINES = 60;
/** A failure often brings down later steps, and a step may also fail and be ignored. */
const KEPT_STEPS = { first: 2, last: 1 };
const MAX_STEP_BYTES = 16 * util_text/* KIB */.nH;
const TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/;
const STEP_START = /^(##\[group\]Run |Post job cleanup\.)/;
const ALARMING = /##\[error\]|FAIL|ERROR|FATAL|[Ee]rror\b|[Ff]atal\b|[Ff]ail(ed|ure)\b|Exception|panic|not ok |Assertion|Traceback|[✕✖✗●]/;
/** Test runners say what went wrong on the lines after the name of the test. */
const LINES_AFTER_ALARM = 4;
function shorten(line) {
    const { length, reach, alarms } = LONG_LINE;
    if (line.length <= length)
        return line;
    const text = (0,external_node_util_.stripVTControlCharacters)(line);
    const found = Array.from(text.matchAll(new RegExp(ALARMING, 'g')), ({ index }) => index);
    const places = [0, ...found.slice(0, alarms), text.length];
    return (0,util_text/* excerpt */.Kb)(text, places.map((place) => [place - reach, place + reach]));
}
/** What is worth keeping of one step's output. */
class LogStep {
    number;
    hasFailed = false;
    #start = [];
    #last = [];
    #count = 0;
    #alarmAt = -Infinity;
    constructor(number) {
        this.number = number;
    }
    get isEmpty() {
        return this.#count === 0;
    }
    add(text) {
        const line = { number: this.#count++, text };
        if (ALARMING.test(text))
            this.#alarmAt = line.number;
        if (text.startsWith('##[error]'))
            this.hasFailed = true;
        const isTelling = line.number === 0 || line.number - this.#alarmAt <= LINES_AFTER_ALARM;
        if (isTelling && this.#start.length < ALARMING_LINES)
            this.#start.push(line);
        this.#last.push(line);
        if (this.#last.length === 2 * LAST_LINES)
            this.#last = this.#last.slice(LAST_LINES);
    }
    toString() {
        const last = takeWithin(this.#last.slice(-LAST_LINES).reverse()).reverse();
        const start = takeWithin(this.#start).filter(({ number }) => number < (last[0]?.number ?? 0));
        const lines = [...start, ...last];
        const rows = lines.map(({ number, text }, index) => {
            const gap = number - (lines[index - 1]?.number ?? -1) - 1;
            return (gap > 0 ? `${(0,util_text/* cutMark */.K1)(gap, 'line')}\n` : '') + (0,external_node_util_.stripVTControlCharacters)(text);
        });
        return rows.join('\n');
    }
}
function takeWithin(lines) {
    let size = 0;
    return lines.filter(({ text }) => {
        size += Buffer.byteLength(text) + 1;
        return size <= MAX_STEP_BYTES / 2;
    });
}
/** Lines in batches. A progress bar ends each of its updates with a lone CR. */
async function* linesOf(chunks) {
    let rest = '';
    for await (const chunk of chunks) {
        // A CR at the very end may be half of a CRLF.
        const lines = (rest + chunk).split(/\r?\n|\r(?!$)/);
        // An endless line is wrapped, so that it cannot fill the memory.
        rest = (lines.at(-1)?.length ?? 0) > util_text/* MIB */.D6 ? '' : (lines.pop() ?? '');
        yield lines;
    }
    if (rest)
        yield [rest];
}
async function failingPart(chunks) {
    const failed = [];
    let step = new LogStep(0);
    const endStep = () => {
        if (step.hasFailed)
            failed.push(step);
        if (failed.length > KEPT_STEPS.first + KEPT_STEPS.last)
            failed.splice(KEPT_STEPS.first, 1);
    };
    for await (const lines of linesOf(chunks)) {
        for (const line of lines) {
            const text = shorten(line.replace(TIMESTAMP, '').trimEnd());
            if (STEP_START.test(text) && !step.isEmpty) {
                endStep();
                step = new LogStep(step.number + 1);
            }
            step.add(text);
        }
    }
    endStep();
    // A runner that dies writes no error.
    return joinSteps(failed.length > 0 ? failed : [step], step.number + 1);
}
function joinSteps(kept, total) {
    const blocks = [];
    let next = 0;
    for (const step of kept) {
        if (step.number > next)
            blocks.push((0,util_text/* cutMark */.K1)(step.number - next, 'step'));
        blocks.push(String(step));
        next = step.number + 1;
    }
    if (total > next)
        blocks.push((0,util_text/* cutMark */.K1)(total - next, 'step'));
    return blocks.join('\n');
}

;// CONCATENATED MODULE: ./src/hosts/github/workflow-run.ts






const workflow_run_PERMISSION = 'actions: read';
const FAILED = ['failure', 'timed_out'];
const MAX_JOBS = 30;
const MAX_DOWNLOADS = 4;
const DOWNLOAD_TIME_LIMIT_MS = 120_000;
/** The payload's `pull_requests` is empty for a fork, so the branch has to tell. */
async function findPull(run, api) {
    // It is null once a fork has been deleted.
    const from = run.head_repository?.full_name;
    if (!from || !run.head_branch)
        return undefined;
    const { rest } = await api.client('pull-requests: read');
    const head = `${from.split('/')[0]}:${run.head_branch}`;
    const { data } = await rest.pulls.list({ ...api.repo, head, state: 'open' });
    const own = data.filter((pull) => pull.head.repo?.full_name === from);
    const pull = own.find((one) => one.head.sha === run.head_sha) ?? own[0];
    // The logs are of the run's commit, also when there has been a push since.
    return (pull && { number: pull.number, known: { ...pull, head: { ...pull.head, sha: run.head_sha } } });
}
/** GitHub redirects to a file, and `fetch` does not take the token along to another host. */
async function readLog(job_id, api) {
    const { rest } = await api.client(workflow_run_PERMISSION, undefined, DOWNLOAD_TIME_LIMIT_MS);
    const request = { parseSuccessResponseBody: false };
    const { data } = await rest.actions.downloadJobLogsForWorkflowRun({
        ...api.repo,
        job_id,
        request,
    });
    // The request's own signal may no longer reach a body that is being read.
    const signal = (0,util_async/* withTimeout */.wj)(api.signal, DOWNLOAD_TIME_LIMIT_MS);
    return failingPart(data.pipeThrough(new TextDecoderStream(), { signal }));
}
async function listFailedJobs(run, api) {
    const { paginate, rest } = await api.client(workflow_run_PERMISSION);
    const attempt = { run_id: run.id, attempt_number: run.run_attempt, per_page: PAGE_SIZE };
    const jobs = await paginate(rest.actions.listJobsForWorkflowRunAttempt, {
        ...api.repo,
        ...attempt,
    });
    const hasFailed = ({ conclusion }) => FAILED.includes(conclusion ?? '');
    return jobs.filter(hasFailed).map(({ id, name, steps = [] }) => {
        return { id, name, failedSteps: steps.filter(hasFailed).map((step) => step.name) };
    });
}
/** The run goes on without a log that GitHub does not give, and says so. */
async function readRun(run, api, redact) {
    const { value: failed = [], error } = await (0,util_async/* settle */.G9)(listFailedJobs(run, api));
    const notes = error ? [`Gemini did not get the logs of the run. ${(0,failure/* messageOf */.bD)(error)}`] : [];
    if (failed.length > MAX_JOBS) {
        notes.push(`Gemini got the logs of ${MAX_JOBS} of the ${(0,util_text/* count */.U9)(failed.length, 'failed job')}.`);
    }
    const withLog = async ({ id, ...job }) => {
        const log = await (0,util_async/* settle */.G9)(readLog(id, api));
        if (log.error) {
            notes.push(`Gemini did not get the log of ${(0,util_text/* code */.aY)(job.name)}. ${(0,failure/* messageOf */.bD)(log.error)}`);
        }
        return { ...job, log: redact(log.value ?? 'The log is not available.') };
    };
    const limit = (0,p_limit/* default */.A)(MAX_DOWNLOADS);
    const jobs = await Promise.all(failed.slice(0, MAX_JOBS).map((job) => limit(withLog, job)));
    const { name, conclusion, head_sha: commit } = run;
    return { run: { name, conclusion: conclusion ?? 'none yet', commit, jobs }, notes };
}

;// CONCATENATED MODULE: ./src/hosts/github/target.ts





/** Undefined when the run is only about the prompt and the checkout. */
async function find({ about, run, defaultBranch }, job, api) {
    const { task, inputs, hasPrompt } = job;
    if (about?.kind === 'pull request') {
        return { ...about, known: about.known ?? (await getPull(about.number, api)) };
    }
    if (about?.kind === 'issue') {
        return { ...about, known: about.known ?? (await new GitHubIssues(api).read(about.number)) };
    }
    if (run && job.topic) {
        // A build of the default branch is not that of a pull request from there to a release branch.
        const isOfDefault = !run.event.startsWith('pull_request') && run.head_branch === defaultBranch;
        const pull = isOfDefault ? undefined : await findPull(run, api);
        if (pull)
            return { kind: 'pull request', ...pull };
        if (!hasPrompt && !inputs.base)
            throw new failure/* Skip */.MO('The run belongs to no open pull request.');
    }
    if (!about || (hasPrompt && !task.judgesCommit))
        return undefined;
    // `base` replaces a push's own range. A merge group still has to take its rules from its base.
    if (inputs.base && about.kind === 'push')
        return undefined;
    if (NO_COMMIT.test(about.head)) {
        throw new failure/* Skip */.MO('There is nothing to review: the branch was deleted.');
    }
    return about;
}
async function getPull(pull_number, api) {
    const { rest } = await api.client('pull-requests: read');
    return (await rest.pulls.get({ ...api.repo, pull_number })).data;
}
function endsOf(commits) {
    if (commits.kind === 'pull request') {
        const { base } = commits.known;
        // `base.sha` is the base as of the pull request's last push, and its rules may be out of date.
        return { base: base.sha, rules: { branch: base.ref, commit: base.sha } };
    }
    // Whoever may push may also change the rules.
    const commit = commits.kind === 'push' ? commits.head : commits.base;
    return { base: commits.base, rules: { commit } };
}
/** Where the change to `head` starts, and whose rules count. */
async function sourceOf(commits, head, remote, api) {
    const { base, rules } = endsOf(commits);
    const { rest } = await api.client('contents: read');
    const range = { basehead: `${base}...${head}`, per_page: PAGE_SIZE };
    const { data } = await rest.repos.compareCommitsWithBasehead({ ...api.repo, ...range });
    const fork = commits.kind === 'pull request' ? commits.known.head.repo?.full_name : undefined;
    const commitMessages = data.commits
        .filter(({ parents }) => parents.length < 2)
        .map(({ commit }) => commit.message);
    const mergeBase = data.merge_base_commit.sha;
    return { kind: 'remote', remote: { ...remote, fork }, head, mergeBase, commitMessages, rules };
}
function headOf(commits) {
    return commits.kind === 'pull request' ? commits.known.head.sha : commits.head;
}
function itemOf(found) {
    if (!found || !('known' in found))
        return undefined;
    const { kind, number, known } = found;
    return { kind, number, title: known.title, body: known.body ?? '' };
}
async function locate(event, job, api, redact) {
    const found = await find(event, job, api);
    const commits = found?.kind === 'issue' ? undefined : found;
    const name = `${event.repo.owner}/${event.repo.repo}`;
    const remote = { server: event.serverUrl, name, token: job.inputs.github_token ?? '' };
    return {
        item: itemOf(found),
        commit: commits ? headOf(commits) : event.sha,
        isChange: commits !== undefined,
        async read(commit) {
            const [source, ended] = await Promise.all([
                commits ? sourceOf(commits, commit, remote, api) : { kind: 'committed', remote },
                event.run && readRun(event.run, api, redact),
            ]);
            return { source, ...ended };
        },
    };
}

;// CONCATENATED MODULE: ./src/hosts/github/host.ts
















/** The file name for each output that is a file. */
function fileNames(tasks) {
    const files = tasks.flatMap((task) => Object.entries(task.files ?? {}));
    const named = files.flatMap(([output, { name }]) => (name ? [[output, name]] : []));
    return { transcript_file: 'transcript.md', ...Object.fromEntries(named) };
}
function occasionOf({ about, run, trigger }, env) {
    const kind = about?.kind ?? (run && 'pull request');
    return {
        workspace: env.GITHUB_WORKSPACE ?? process.cwd(),
        env,
        topic: kind && (kind === 'issue' ? 'issue' : 'change'),
        trigger,
        fetchesFiles: kind === 'pull request' || kind === 'merge group',
    };
}
/** A step in a GitHub workflow. */
async function openStep(tasks, runner) {
    const { env } = runner;
    const raw = readInputs(env);
    const parsed = (0,config_inputs/* parseInputs */.TL)(raw, tasks);
    const inputs = parsed.values;
    const event = readEvent(inputs, env);
    const validate = () => mistypedNames(raw, Object.keys(inputs));
    const job = await (0,config_job/* createJob */._)(tasks, parsed, { ...occasionOf(event, env), validate });
    const secrets = (0,config_secrets/* findSecrets */.d)(raw, env);
    const redact = (0,util_redact/* redactor */.$p)(secrets);
    // Kept for the end, where they are annotated beside the verdict.
    const warnings = new Set();
    const debugging = env.RUNNER_DEBUG === '1' || inputs.gemini_debug;
    const log = (0,util_log/* createLog */.h)({
        print: runner.print,
        warn: (line) => warnings.add(line),
        debugging,
        redact,
    });
    const deadline = (0,util_deadline/* startDeadline */.db)(inputs.timeout_minutes, runner.clock);
    const addresses = {
        apiUrl: env.GITHUB_API_URL,
        graphqlUrl: env.GITHUB_GRAPHQL_URL ?? '/graphql',
    };
    const connection = { ...addresses, token: inputs.github_token, repo: event.repo, deadline };
    const temp = env.RUNNER_TEMP ?? external_node_os_default().tmpdir();
    const cache = env.RUNNER_TOOL_CACHE ?? external_node_path_default().join(temp, 'tool-cache');
    const outputs = new Outputs(fileNames(tasks), temp, runner, log);
    return {
        job,
        log,
        redact,
        deadline,
        folders: { temp, cache, programs: runner.programs },
        connect: connector(connection, event.trigger.runUrl),
        locate: (signal) => locate(event, job, new Api(connection, signal), redact),
        save: (files) => outputs.save(files),
        // Report first, fail last: the outputs, then the forge, then the step's colour.
        async finish(presentation, publish) {
            const { report, annotations } = presentation;
            const core = await runner.core();
            maskSecrets(core, secrets);
            const unwritten = await outputs.write(presentation);
            const { isInCheck, failures: unpublished } = await publish();
            const failures = [...unwritten, ...unpublished];
            annotateResult(core, report, [...warnings], failures);
            if (!isInCheck)
                annotateLines(core, annotations);
            runner.exit(report_verdict/* EXIT_CODES */.ai[report.verdict] === 0 && failures.length === 0 ? 0 : 1);
        },
    };
}

;// CONCATENATED MODULE: ./src/action.ts





async function main(programs) {
    (0,network/* addProxySchemes */.q)(process.env);
    const host = await openStep(Object.values(tasks), {
        env: process.env,
        clock: util_deadline/* REAL_CLOCK */.Ib,
        programs,
        print: (line) => process.stdout.write(`${line}\n`),
        core: () => Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(260), __webpack_require__.e(264)]).then(__webpack_require__.bind(__webpack_require__, 57264)),
        exit(code) {
            process.exitCode = code;
        },
    });
    (0,util_deadline/* stopOnSignals */.ZI)(host.deadline);
    await (0,run/* run */.e)(host);
}


/***/ })

};
