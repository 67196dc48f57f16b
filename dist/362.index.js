export const id = 362;
export const ids = [362];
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

/***/ 89362:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/config/network.ts
var network = __webpack_require__(69264);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
var external_node_os_default = /*#__PURE__*/__webpack_require__.n(external_node_os_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/config/config.ts + 1 modules
var config_config = __webpack_require__(12318);
// EXTERNAL MODULE: ./src/config/secrets.ts
var secrets = __webpack_require__(38019);
// EXTERNAL MODULE: ./src/util/async.ts
var util_async = __webpack_require__(99332);
// EXTERNAL MODULE: ./src/util/deadline.ts
var util_deadline = __webpack_require__(84054);
// EXTERNAL MODULE: ./src/util/failure.ts
var failure = __webpack_require__(12642);
// EXTERNAL MODULE: ./src/util/log.ts
var log = __webpack_require__(29906);
// EXTERNAL MODULE: ./src/util/redact.ts
var redact = __webpack_require__(50767);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/config/credentials.ts
var credentials = __webpack_require__(70980);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/hosts/github/api.ts




/** The largest that GitHub allows. */
const PAGE_SIZE = 100;
class GitHubFailure extends failure/* Failure */.HR {
    status;
    constructor(status, reason) {
        super(reason);
        this.status = status;
    }
}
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
        return new GitHubFailure(429, "GitHub's rate limit did not lift in time: run again later.");
    }
    return new GitHubFailure(status, reasonFor(status, (0,util_text/* oneLine */.TN)((0,failure/* messageOf */.bD)(error), 200), permission));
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
        if (error instanceof GitHubFailure && error.status === 404)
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
        return this.connection.event.repo;
    }
    /** The same API, for requests that another signal stops. */
    until(signal) {
        return new Api(this.connection, signal);
    }
    /** The name that our posts appear under. GraphQL answers for every kind of token, and REST does not. */
    login() {
        const { connection } = this;
        const query = '{ viewer { login } }';
        connection.login ??= this.graphql('contents: read', query).then(({ viewer }) => viewer.login, (error) => {
            // Publishing gets a try of its own.
            connection.login = undefined;
            throw error;
        });
        return connection.login;
    }
    /** Octokit's own `graphql` derives its address from the REST one, which is not always right. */
    async graphql(permission, query, variables = {}) {
        const { request } = await this.client(permission);
        const { graphqlUrl } = this.connection.event;
        const response = await request(`POST ${graphqlUrl}`, { query, variables });
        return response.data.data;
    }
    /** `permission` is what the requests need, as a workflow's `permissions` names it. */
    async client(permission, findEarlier, timeoutMs = REQUEST_TIMEOUT_MS) {
        const { token } = this.connection;
        if (!token) {
            throw new failure/* Failure */.HR('`github_token` is empty: remove it to use the default token.');
        }
        // It takes 50 ms to load, and many runs never call GitHub.
        const { getOctokit } = await Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(785)]).then(__webpack_require__.bind(__webpack_require__, 92785));
        const octokit = getOctokit(token);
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
        await (0,promises_.setTimeout)(waitMs, null, { signal: this.signal });
        return isServerError ? findEarlier?.() : undefined;
    }
}

;// CONCATENATED MODULE: ./src/hosts/github/access.ts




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
/** GitHub withholds secrets from these runs, so a missing key is no mistake there. */
function excuseMissingKey(error, { name, fromFork, sender }) {
    if (!(error instanceof credentials/* NoCredentials */.eq))
        return error;
    if (sender === 'dependabot[bot]') {
        return new failure/* Skip */.MO('Dependabot runs get no Actions secrets: add the key as a Dependabot secret to run on them.');
    }
    return fromFork && name !== 'pull_request_target'
        ? new failure/* Skip */.MO("A fork's pull request gets no secrets: a maintainer can start the review with a comment, as in the fork-review.yml example.")
        : error;
}
async function canWrite(username, api) {
    const { rest } = await api.client('contents: read');
    const request = rest.repos.getCollaboratorPermissionLevel({ ...api.repo, username });
    const permission = (await unlessGone(request))?.data.permission;
    // GitHub reports `maintain` as `write` here, and `triage` as `read`.
    return permission === 'admin' || permission === 'write';
}
/** Throws a `Skip` unless the sender may start a run. */
async function admit(event, allowUsers, api) {
    const { name, fromFork, sender } = event;
    if (INSIDER_EVENTS.includes(name) || (name === 'pull_request' && !fromFork))
        return;
    if (allowUsers.includes('*') || allowUsers.includes(sender.toLowerCase()))
        return;
    if (sender && (await canWrite(sender, api)))
        return;
    throw new failure/* Skip */.MO(`${(0,util_text/* code */.aY)(sender)} has no write access to this repository: add the name to \`allow_users\`, or \`*\` for anyone.`);
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/hosts/github/marker.ts

// Comments that users keep carry these markers, so every later release must still read them. A
// marker counts only at the very start of a body, where no text from the model can stand.
const MARKER = /^<!-- gemini-plan-guard:v1 ((?:\w+=\w* )+)-->/;
/** Check names can hold anything, so a marker holds a digest of the name. */
function keyOf(checkName) {
    return (0,external_node_crypto_.createHash)('sha256').update(checkName).digest('hex').slice(0, 16);
}
function writeMarker(fields) {
    const pairs = Object.entries(fields).map(([name, value = '']) => `${name}=${value}`);
    return `<!-- gemini-plan-guard:v1 ${pairs.join(' ')} -->`;
}
function readMarker(body) {
    const pairs = MARKER.exec(body ?? '')?.[1]
        ?.trim()
        .split(' ');
    return pairs && Object.fromEntries(pairs.map((pair) => pair.split('=')));
}
/** For text that another step may post under our name. It then cannot pass for a post of ours. */
function withoutMarkers(text) {
    return text.replaceAll('<!-- gemini-plan-guard:', '<!-- gemini-plan-guard :');
}

;// CONCATENATED MODULE: ./src/hosts/github/discussion.ts


function permissionFor({ kind }, level) {
    return `${kind === 'issue' ? 'issues' : 'pull-requests'}: ${level}`;
}
async function getPull(api, pull_number) {
    const { rest } = await api.client('pull-requests: read');
    const { data } = await rest.pulls.get({ ...api.repo, pull_number });
    return data;
}
async function getIssue(api, issue_number) {
    const { rest } = await api.client('issues: read');
    const { data } = await rest.issues.get({ ...api.repo, issue_number });
    return { title: data.title, body: data.body ?? null, state: data.state };
}
/** `level` is the permission that an error names, which is the one that the caller needs in all. */
async function listPosts(kind, thread, api, level) {
    const { paginate, rest } = await api.client(permissionFor(thread, level));
    const page = { ...api.repo, per_page: PAGE_SIZE };
    switch (kind) {
        case 'comments':
            return paginate(rest.issues.listComments, { ...page, issue_number: thread.number });
        case 'reviews':
            return paginate(rest.pulls.listReviews, { ...page, pull_number: thread.number });
        case 'review comments':
            return paginate(rest.pulls.listReviewComments, { ...page, pull_number: thread.number });
    }
}
async function readPosts(thread, api) {
    const isPull = thread.kind === 'pull request';
    const [comments, reviews, reviewComments] = await Promise.all([
        listPosts('comments', thread, api, 'read'),
        isPull ? listPosts('reviews', thread, api, 'read') : [],
        isPull ? listPosts('review comments', thread, api, 'read') : [],
    ]);
    return { comments, reviews, reviewComments };
}
function timeOf({ created_at, submitted_at }) {
    return Date.parse(created_at ?? submitted_at ?? '') || 0;
}
function isByPerson({ user, body }) {
    return Boolean(body) && !readMarker(body) && user?.type !== 'Bot';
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

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/config/inputs.ts + 1 modules
var inputs = __webpack_require__(33028);
;// CONCATENATED MODULE: ./src/hosts/github/event.ts



function isThread(target) {
    return target !== undefined && 'number' in target;
}
/** What a push has in place of a commit when it creates or deletes a branch. */
const NO_COMMIT = /^0+$/;
function issueNumbersIn(raw) {
    return inputs/* INPUTS */.mc.github_issue_number.safeParse(raw.github_issue_number).data ?? [];
}
function targetOfInputs(payload, raw) {
    const { pull_request: pull, issue } = payload;
    // A bad value is refused with the other bad inputs.
    const pullNumber = inputs/* INPUTS */.mc.github_pr_number.safeParse(raw.github_pr_number?.trim()).data;
    const [issueNumber = 0] = issueNumbersIn(raw);
    if (pullNumber) {
        return pullNumber === pull?.number ? undefined : { kind: 'pull request', number: pullNumber };
    }
    const isAnother = issueNumber !== 0 && issueNumber !== (issue ?? pull)?.number;
    return isAnother ? { kind: 'issue', number: issueNumber } : undefined;
}
function targetOfPayload(name, payload) {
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
function readEvent(raw, env) {
    const name = env.GITHUB_EVENT_NAME ?? '';
    const file = env.GITHUB_EVENT_PATH ?? '';
    const repository = env.GITHUB_REPOSITORY ?? '';
    const serverUrl = env.GITHUB_SERVER_URL ?? 'https://github.com';
    const payload = (0,external_node_fs_.existsSync)(file) ? JSON.parse((0,external_node_fs_.readFileSync)(file, 'utf8')) : {};
    const [owner = '', repo = ''] = repository.split('/');
    const head = payload.pull_request?.head;
    const isList = issueNumbersIn(raw).length > 1;
    const target = isList
        ? undefined
        : (targetOfInputs(payload, raw) ?? targetOfPayload(name, payload));
    const post = (payload.comment ?? payload.review);
    const isOnTarget = isThread(target) && target.number === (payload.issue ?? payload.pull_request)?.number;
    return {
        name,
        repo: { owner, repo },
        serverUrl,
        graphqlUrl: env.GITHUB_GRAPHQL_URL ?? '/graphql',
        runUrl: `${serverUrl}/${repository}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`,
        sha: env.GITHUB_SHA ?? '',
        sender: payload.sender?.login ?? env.GITHUB_ACTOR ?? '',
        fromFork: head !== undefined && head.repo?.full_name.toLowerCase() !== repository.toLowerCase(),
        isOwnPost: readMarker(post?.body) !== undefined,
        comment: isOnTarget ? post : undefined,
        isOldComment: ['edited', 'deleted', 'dismissed'].includes(payload.action ?? ''),
        defaultBranch: payload.repository?.default_branch,
        run: payload.workflow_run,
        target,
    };
}

// EXTERNAL MODULE: ./src/util/markdown.ts
var markdown = __webpack_require__(17183);
;// CONCATENATED MODULE: ./src/hosts/github/command.ts

function startsWithPhrase(body, phrase) {
    return (body ?? '').trim().slice(0, phrase.length).toLowerCase() === phrase.toLowerCase();
}
/** What follows the trigger phrase. Undefined for `@gemini-cli-bot`, or a mention further on. */
function afterPhrase(body, phrase) {
    if (!startsWithPhrase(body, phrase))
        return undefined;
    const rest = (body ?? '').trim().slice(phrase.length);
    const isLongerName = /\w$/.test(phrase) && /^[\w-]/.test(rest);
    return isLongerName ? undefined : rest.replace(/^[\s,:]+/, '');
}
/** What a comment says in its author's own words, without quotes and code. */
function ownWords(node) {
    if (node.type === 'text')
        return node.value;
    return node.type !== 'blockquote' && 'children' in node
        ? node.children.map(ownWords).join(' ')
        : '';
}
/** The phrase is there, but only in a quote or in code. */
function onlyQuotes(body, phrase) {
    const hasPhrase = (text = '') => text.toLowerCase().includes(phrase.toLowerCase());
    return hasPhrase(body) && !hasPhrase((0,markdown/* withMarkdown */.sX)(body, ownWords));
}
function readCommand(body, phrase) {
    const addressed = afterPhrase(body, phrase);
    // `/review-docs` and `/review:security` are a team's own commands.
    const match = /^\/(\w+)(?![\w-]|:\w)[,:.!]?\s*([^]*)/.exec(addressed ?? (body ?? '').trim());
    const [, name, rest = ''] = match ?? [];
    return name
        ? { name: name.toLowerCase(), rest, isAddressed: addressed !== undefined }
        : undefined;
}
/** Splits `F2, f3: It is intended` into ids and a reason. */
function readDismissal(rest) {
    const [list = ''] = /^(?:#?F\d+\b[ ,]*(?:and +(?=#?F\d))?)+/i.exec(rest) ?? [];
    const ids = list.toUpperCase().match(/F\d+/g) ?? [];
    return { ids, reason: rest.slice(list.length).replace(/^[\s:–—-]+/, '') };
}

;// CONCATENATED MODULE: ./src/hosts/github/history/identity.ts

/** Anyone can paste our marker into a comment, so the author must match too. */
function ourMarker({ user, body }, { login, checkName }) {
    const fields = readMarker(body);
    return user?.login === login && fields?.check === keyOf(checkName) ? fields : undefined;
}
/** Our own name, or undefined when none of `posts` can be ours, which saves the request. */
async function loginAmong(posts, api) {
    return posts.some(({ body }) => readMarker(body)) ? api.login() : undefined;
}
/** What follows the marker, and `skipped` more blocks. An edit in the browser brings CRLF. */
function textOf({ body = '' }, skipped = 0) {
    const blocks = body.replaceAll('\r\n', '\n').split('\n\n');
    return blocks.slice(1 + skipped).join('\n\n');
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/tasks/effect.ts
var effect = __webpack_require__(64585);
// EXTERNAL MODULE: ./src/report/page.ts
var page = __webpack_require__(86015);
;// CONCATENATED MODULE: ./src/hosts/github/publish/check.ts




// https://docs.github.com/rest/checks/runs#update-a-check-run
const ANNOTATIONS_PER_REQUEST = 50;
const MAX_SUMMARY_BYTES = 65_535;
const MAX_TITLE_BYTES = 255;
const MAX_MESSAGE_BYTES = 60 * util_text/* KIB */.nH;
const PERMISSION = 'checks: write';
const LEVELS = { notice: 'notice', warning: 'warning', error: 'failure' };
const CONCLUSIONS = {
    passed: 'success',
    skipped: 'skipped',
    findings: 'failure',
    violation: 'failure',
    error: 'failure',
};
/** Branch protection lets a pull request be merged on any of these. */
const PASSING = ['success', 'neutral', 'skipped'];
function toAnnotation(finding) {
    const { path, line, end_line = line, id, severity, title, message } = finding;
    return {
        path,
        start_line: line,
        end_line,
        annotation_level: LEVELS[severity],
        title: (0,util_text/* clip */.$Q)(id ? `${id}: ${title}` : title, MAX_TITLE_BYTES),
        message: (0,util_text/* clip */.$Q)(message, MAX_MESSAGE_BYTES),
    };
}
/** The runs of this check on its commit, newest first. */
async function listRuns({ api, name, commit }) {
    const { rest } = await api.client(PERMISSION);
    const query = { ref: commit, check_name: name, filter: 'all', per_page: PAGE_SIZE };
    const { data } = await rest.checks.listForRef({ ...api.repo, ...query });
    return data.check_runs.sort((a, b) => b.id - a.id);
}
/** Vouches for a ledger. Only a token with `checks: write` can set this field. */
async function putSeal({ api }, id, seal) {
    const { rest } = await api.client(PERMISSION);
    await rest.checks.update({ ...api.repo, check_run_id: id, external_id: seal });
}
async function hasSeal(check, seal) {
    try {
        return (await listRuns(check)).some((run) => run.external_id === seal);
    }
    catch (error) {
        // The token may not read checks, or the commit is gone.
        if (error instanceof GitHubFailure && [403, 404, 422].includes(error.status))
            return false;
        throw error;
    }
}
/** GitHub replaces the `details_url` of a workflow's checks, so the text links to the run. */
function check_textOf({ runUrl }, report, remark = '') {
    const footer = `\n\n${remark}[View the run](${runUrl})`;
    const summary = (0,page/* renderPage */.Cf)(report, MAX_SUMMARY_BYTES - Buffer.byteLength(footer)) + footer;
    return { title: (0,page/* headline */.Pl)(report), summary };
}
async function create(check, state) {
    const { api, name, commit: head_sha, runUrl: details_url } = check;
    const external_id = (0,external_node_crypto_.randomUUID)();
    const { rest } = await api.client(PERMISSION, async () => {
        const runs = await listRuns(check);
        return runs.find((run) => run.external_id === external_id);
    });
    const fields = { name, head_sha, details_url, external_id, ...state };
    const { data } = await rest.checks.create({ ...api.repo, ...fields });
    return data.id;
}
/** Returns the id of a new check, in progress. */
function startCheck(check) {
    return create(check, { status: 'in_progress' });
}
/** For a run that was not allowed to review. It leaves any other run's result as it is. */
async function reportMissingReview(check, report) {
    if ((await listRuns(check)).length > 0)
        return;
    const output = check_textOf(check, report, 'This commit has not been reviewed. ');
    await create(check, { status: 'completed', conclusion: 'action_required', output });
}
/** The newest run of a check is the one that counts, so a skip must not cover up a failure. */
async function hasFailedBefore(check, id) {
    const earlier = (await listRuns(check)).find((run) => run.id !== id && run.conclusion);
    // A review that was missing is no longer missing once there proves to be nothing to review.
    return (earlier !== undefined && ![...PASSING, 'action_required'].includes(earlier.conclusion ?? ''));
}
/** GitHub appends annotations, so a request that is repeated would show them twice. */
async function findIfAnnotated(api, id, total) {
    const { rest } = await api.client(PERMISSION);
    const { data } = await rest.checks.get({ ...api.repo, check_run_id: id });
    return data.status === 'completed' && data.output.annotations_count >= total ? data : undefined;
}
async function sendResult(check, id, report, completion) {
    const all = (report.findings ?? []).filter(({ resolved }) => resolved).map(toAnnotation);
    const { api } = check;
    const staysRed = report.verdict === 'skipped' && completion.conclusion === 'failure';
    const text = check_textOf(check, report, staysRed ? 'An earlier run on this commit failed. ' : '');
    for (let start = 0; start === 0 || start < all.length; start += ANNOTATIONS_PER_REQUEST) {
        const annotations = all.slice(start, start + ANNOTATIONS_PER_REQUEST);
        const total = start + annotations.length;
        const { rest } = await api.client(PERMISSION, () => findIfAnnotated(api, id, total));
        // The first request completes the check, so it is closed even if time runs out after that.
        const state = start === 0 ? completion : {};
        const output = { ...text, annotations };
        await rest.checks.update({ ...api.repo, check_run_id: id, ...state, output });
    }
}
async function conclusionOf(check, id, { verdict }, cancelled) {
    if (cancelled && verdict === 'error')
        return 'cancelled';
    if (verdict !== 'skipped')
        return CONCLUSIONS[verdict];
    const hasFailed = await hasFailedBefore(check, id).catch(() => true);
    return hasFailed ? 'failure' : 'skipped';
}
async function completeCheck(check, id, report, cancelled) {
    const { api } = check;
    const conclusion = await conclusionOf(check, id, report, cancelled);
    const completion = { status: 'completed', conclusion };
    try {
        await sendResult(check, id, report, completion);
    }
    catch (error) {
        // GitHub may have refused the text. The check must still end.
        const { rest } = await api.client(PERMISSION);
        await rest.checks.update({ ...api.repo, check_run_id: id, ...completion });
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/hosts/github/history/stored-ledger.ts
// The ledger is kept, compressed, at the end of the review's comment, and in further comments if it
// is large. Every workflow posts under the same bot name, so a comment alone proves nothing. The
// seal does: its digest is also in a check run, in a field that no posted text can reach.





/** Users keep these, so a later release must still read every earlier version. */
const VERSION = 1;
const PART = /\n<!-- ledger:([\w+/=]*) -->\s*$/;
function encodeLedger(ledger) {
    return (0,external_node_zlib_.gzipSync)(JSON.stringify({ version: VERSION, ...ledger })).toString('base64');
}
/** Undefined for a version that this release does not know. */
function decodeLedger(encoded) {
    const json = (0,external_node_zlib_.gunzipSync)(Buffer.from(encoded, 'base64')).toString();
    const { version, ...ledger } = JSON.parse(json);
    return version === VERSION ? ledger : undefined;
}
/** Hidden text to end comments with. The first is for the review's own. */
function toParts(encoded) {
    const parts = [encoded.slice(0, effect/* LEDGER_BYTES */.O8)];
    for (let start = effect/* LEDGER_BYTES */.O8; start < encoded.length; start += effect/* MAX_COMMENT_BYTES */.pJ) {
        parts.push(encoded.slice(start, start + effect/* MAX_COMMENT_BYTES */.pJ));
    }
    return parts.map((part) => `<!-- ledger:${part} -->`);
}
function partIn(text = '') {
    return PART.exec(text)?.[1] ?? '';
}
/** It covers the place and the time too, so a ledger cannot be copied to another or made newer. */
function digestOf(encoded, marker, { thread }) {
    const sealed = [thread.number, marker.check, marker.commit, marker.started, encoded];
    return (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(sealed)).digest('hex');
}
/** The further comments of the ledger with this seal, in order, without any later copies. */
function furtherParts(seal, posts, identity) {
    // They were posted in order, and GitHub lists comments by age.
    const parts = new Map();
    for (const post of posts) {
        const { of, part } = ourMarker(post, identity) ?? {};
        if (seal && of === seal && !parts.has(part))
            parts.set(part, post);
    }
    return [...parts.values()];
}
/** The encoded ledger of `post`. Undefined unless it is whole and has its seal. */
async function readSealed(post, posts, identity) {
    const marker = ourMarker(post, identity);
    if (!marker?.seal || !marker.commit)
        return undefined;
    const all = [post, ...furtherParts(marker.seal, posts, identity)];
    const encoded = all.map(({ body }) => partIn(body)).join('');
    if (digestOf(encoded, marker, identity) !== marker.seal)
        return undefined;
    const check = { api: identity.api, name: identity.checkName, commit: marker.commit };
    return (await hasSeal(check, marker.seal)) ? encoded : undefined;
}

;// CONCATENATED MODULE: ./src/hosts/github/history/our-comments.ts


/** Release 1.0.0 did not mark whether a comment holds an answer, but its heading says so. */
const HEADING_OF_AN_ANSWER = /^## (✅|❌)/;
function hasAnswer({ answer }, text) {
    return answer === undefined ? HEADING_OF_AN_ANSWER.test(text) : answer !== '';
}
/** A result for the current head wins, then an answer over a failure, then the later run. */
function compare(a, b, { currentHead }) {
    const isCurrent = ({ commit }) => Number((commit || undefined) === currentHead);
    const isAnswer = ({ answer }) => Number(Boolean(answer));
    return (isCurrent(a) - isCurrent(b) ||
        isAnswer(a) - isAnswer(b) ||
        Number(a.started) - Number(b.started));
}
/** The one that should stay comes first. Two runs at the same moment come to the same order. */
async function rankComments(posts, identity) {
    const ours = [];
    for (const post of posts) {
        const marker = ourMarker(post, identity);
        if (!marker || marker.part)
            continue;
        const text = textOf(post, marker.failed ? 1 : 0);
        const answer = hasAnswer(marker, text) ? '1' : '';
        const sealed = await readSealed(post, posts, identity);
        ours.push({ id: post.id, marker: { ...marker, answer }, text, sealed });
    }
    const isSealed = ({ sealed }) => Number(sealed !== undefined);
    return ours.sort((a, b) => isSealed(b) - isSealed(a) || compare(b.marker, a.marker, identity) || a.id - b.id);
}

;// CONCATENATED MODULE: ./src/hosts/github/conversation.ts




/** What a page of ours has after its answer: the evidence, the footer and the ledger. */
const AFTER_ANSWER = /\n\n(<details><summary>(Left out|Evidence): |<sub>)/;
function allOf({ comments, reviews, reviewComments }) {
    return [...comments, ...reviews, ...reviewComments];
}
/** An answer, a plan or a finding. Anyone can paste our marker, so the author must match too. */
function isOurAnswer(post, login) {
    const marker = post.user?.login === login ? readMarker(post.body) : undefined;
    return marker !== undefined && (marker.finding !== undefined || hasAnswer(marker, textOf(post)));
}
/** `post` is by a person, or an answer of ours. */
function toComment(post) {
    const { user, body = '', path, line } = post;
    const marker = readMarker(body);
    const place = line ? `${path}:${line}` : path;
    const author = user?.login ?? 'a deleted user';
    if (!marker)
        return { author, body, place };
    const [answer = ''] = textOf(post, marker.failed ? 1 : 0).split(AFTER_ANSWER);
    return { author, body: answer, place, isOurs: true };
}
function isOutdated({ path, line, subject_type }) {
    return path !== undefined && !line && subject_type !== 'file';
}
/** The id of the first comment in an inline comment's thread. */
function threadOf({ id, in_reply_to_id }) {
    return in_reply_to_id ?? id;
}
/** What people and we have said, oldest first, with each inline thread kept together. */
function toComments(posts, login) {
    const starts = new Map(posts.filter(({ path }) => path).map((post) => [post.id, timeOf(post)]));
    const startOf = (post) => starts.get(post.in_reply_to_id ?? 0) ?? timeOf(post);
    return posts
        .filter((post) => isByPerson(post) || isOurAnswer(post, login))
        .sort((a, b) => startOf(a) - startOf(b) || threadOf(a) - threadOf(b) || a.id - b.id)
        .map(toComment);
}
function discussionOf(posts, login) {
    return toComments(posts.filter((post) => !isOutdated(post)), login);
}
/** A review gets its own findings, and the replies to them, from its history. */
function withoutFindings(posts) {
    const isOfCheck = (post) => readMarker(post.body)?.check !== undefined;
    const ours = new Set(posts.filter(isOfCheck).map(({ id }) => id));
    return posts.filter((post) => !ours.has(threadOf(post)));
}
/** Takes the request, with its inline thread, out of `posts`. An outdated thread counts here. */
function splitQuestion({ comment, text }, posts, login) {
    const { user, path, line, original_line, diff_hunk: code = '' } = comment;
    const isInThread = (post) => threadOf(post) === threadOf(comment);
    const earlier = posts.filter((post) => isInThread(post) && post.id !== comment.id);
    const comments = toComments(earlier, login);
    const thread = path ? { path, line: line ?? original_line, code, comments } : undefined;
    return {
        question: { author: user?.login ?? '', text, thread },
        others: posts.filter((post) => !isInThread(post)),
    };
}

// EXTERNAL MODULE: ./src/tasks/review/reconcile.ts
var reconcile = __webpack_require__(81979);
;// CONCATENATED MODULE: ./src/hosts/github/history/threads.ts



function ourInlinePosts(reviewComments, identity) {
    // Release 1.0.0 gave two findings on one line the same name.
    const keys = new Set();
    return reviewComments
        .toSorted((a, b) => a.id - b.id)
        .flatMap((post) => {
        const marker = ourMarker(post, identity);
        if (!marker?.finding || post.in_reply_to_id)
            return [];
        const text = textOf(post, marker.closed ? 1 : 0);
        return { post, marker, key: (0,reconcile/* takeKey */.nN)(marker.finding, keys), text };
    });
}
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
/** By the id of each thread's first comment. */
async function readThreads({ api, thread }) {
    const threads = new Map();
    let page;
    do {
        const variables = { ...api.repo, number: thread.number, after: page?.pageInfo.endCursor };
        const { repository } = await api.graphql('pull-requests: read', THREADS, variables);
        page = repository.pullRequest.reviewThreads;
        for (const node of page.nodes) {
            threads.set(Number(node.comments.nodes[0]?.fullDatabaseId), node);
        }
    } while (page.pageInfo.hasNextPage);
    return threads;
}
/** The first line of an inline comment, in every release. */
const HEADING = /^\W*(Error|Warning|Notice)(?: F\d+)?: (.*?)\**$/m;
/** The findings that inline comments tell of, and that are not `known` from a ledger. */
function recoverFindings(inline, known) {
    const keys = new Set(known.map(({ key }) => key));
    const ids = new Set(known.map(({ id }) => id));
    const missing = inline.filter(({ key }) => !keys.has(key));
    let last = (0,reconcile/* highestNumber */.M_)([...ids, ...missing.map(({ marker }) => marker.id)]);
    return missing.map(({ post, marker, key, text }) => {
        const [heading = '', label = 'Warning', title = ''] = HEADING.exec(text) ?? [];
        const [message = ''] = text.slice(heading.length).split(/\n\n`{3,}(?:suggestion)?\n/);
        const id = marker.id && !ids.has(marker.id) ? marker.id : `F${++last}`;
        ids.add(id);
        return {
            ...{ id, key, title, message: message.trim() },
            state: marker.closed === 'fixed' ? 'fixed' : 'open',
            severity: label.toLowerCase(),
            path: post.path ?? '',
            line: post.line ?? post.original_line ?? 1,
            code: post.diff_hunk?.split('\n').at(-1)?.slice(1),
            fingerprint: marker.finding,
            resolved: true,
            foundIn: post.original_commit_id ?? '',
            foundAt: timeOf(post) / 1000,
        };
    });
}

;// CONCATENATED MODULE: ./src/hosts/github/history/dismissals.ts







/** The standing findings that a comment dismisses. In a finding's thread it needs no id. */
function requestsIn(post, { findings, inline, phrase }) {
    const command = readCommand(post.body, phrase);
    if (command?.name !== 'dismiss' || !command.isAddressed || !isByPerson(post))
        return [];
    const { ids, reason } = readDismissal(command.rest);
    const parent = inline.find((one) => one.post.id === post.in_reply_to_id);
    const isMeant = ({ id, key }) => ids.length > 0 ? ids.includes(id) : key === parent?.key;
    // A mistyped id must not lie in wait for a finding that comes later.
    const existed = ({ foundAt }) => foundAt <= timeOf(post) / 1000;
    return findings
        .filter((finding) => isMeant(finding) && existed(finding))
        .map((finding) => ({ finding, by: post.user?.login ?? '', reason: (0,util_text/* oneLine */.TN)(reason) }));
}
async function resolutions({ findings, inline }, identity) {
    const standing = new Map(findings.filter(reconcile/* stands */.Ed).map((finding) => [finding.key, finding]));
    if (!inline.some(({ key }) => standing.has(key)))
        return [];
    // If this fails, the findings stand, which is the safe side.
    const { value: threads } = await (0,util_async/* settle */.G9)(readThreads(identity));
    return inline.flatMap(({ key, post }) => {
        const finding = standing.get(key);
        const thread = threads?.get(post.id);
        const by = thread?.isResolved && thread.resolvedBy?.login;
        return finding && by && by !== identity.login ? { finding, by, reason: '' } : [];
    });
}
/** A pull request's author can resolve its threads without write access, so each name is checked. */
async function applyDismissals(posts, sources, identity) {
    const written = posts.flatMap((post) => requestsIn(post, sources));
    const requests = [...written, ...(await resolutions(sources, identity))];
    const access = new Map();
    const dismissals = new Map();
    for (const { finding, by, reason } of requests) {
        if (!(0,reconcile/* stands */.Ed)(finding) || dismissals.has(finding))
            continue;
        if (!access.has(by))
            access.set(by, await canWrite(by, identity.api));
        if (access.get(by))
            dismissals.set(finding, { by, reason });
    }
    return sources.findings.map((finding) => {
        const dismissal = dismissals.get(finding);
        return dismissal ? { ...finding, state: 'dismissed', dismissal } : finding;
    });
}

;// CONCATENATED MODULE: ./src/hosts/github/history/history.ts













/** What the comment that started this run asks of a review. */
function requestOf({ comment }, { inputs }) {
    const { name, isAddressed } = readCommand(comment?.body, inputs.trigger_phrase) ?? {};
    return name === 'review' || (name === 'dismiss' && isAddressed) ? name : undefined;
}
async function readStored(posts, options) {
    const all = allOf(posts);
    const login = await loginAmong(all, options.api);
    if (!login)
        return { ledger: { findings: [] }, inline: [] };
    const identity = { ...options, login };
    const [comment] = await rankComments(posts.comments, identity);
    const inline = ourInlinePosts(posts.reviewComments, identity);
    const sealed = comment?.sealed ? decodeLedger(comment.sealed) : undefined;
    const stored = sealed?.findings ?? [];
    // A run may have posted a finding and then failed to store it.
    const findings = [...stored, ...recoverFindings(inline, stored)];
    const sources = { findings, inline, phrase: options.job.inputs.trigger_phrase };
    const ledger = { ...sealed, findings: await applyDismissals(all, sources, identity) };
    return { ledger, inline, login };
}
function repliesTo({ inline, login }, reviewComments) {
    const replies = reviewComments.filter((post) => post.in_reply_to_id);
    const repliesOf = ({ id }) => toComments(replies.filter((reply) => reply.in_reply_to_id === id), login);
    return new Map(inline.map(({ key, post }) => [key, repliesOf(post)]));
}
/** Throws a `Skip` unless the dismissal that started this run can take effect now. */
async function checkDismissal({ ledger, inline }, options) {
    const { event, job, api } = options;
    if (!(await canWrite(event.sender, api))) {
        throw new failure/* Skip */.MO(`${(0,util_text/* code */.aY)(event.sender)} has no write access, and so cannot dismiss a finding.`);
    }
    const phrase = job.inputs.trigger_phrase;
    const sources = { findings: ledger.findings, inline, phrase };
    if (!event.comment || requestsIn(event.comment, sources).length === 0) {
        const example = (0,util_text/* code */.aY)(`${phrase} /dismiss F2 It is intended`);
        throw new failure/* Skip */.MO(`The comment names no finding of this check: write it like ${example}.`);
    }
    if (!ledger.commit) {
        throw new failure/* Skip */.MO('There is no stored review to update, so the dismissal counts from the next one.');
    }
}
/** Undefined when the token may not read comments, since it cannot have written any either. */
async function readHistory(posts, options) {
    const { api, event, job, thread } = options;
    const { include, exclude, working_directory: folder } = job.inputs;
    const request = requestOf(event, job);
    const history = {
        request,
        inputs: JSON.stringify([include, exclude, folder, job.gemini.model, job.gemini.settings]),
        reread: async () => (await readStored(await readPosts(thread, api), options)).ledger,
    };
    try {
        const stored = await readStored(await posts, options);
        if (request === 'dismiss')
            await checkDismissal(stored, options);
        const replies = repliesTo(stored, (await posts).reviewComments);
        return { ...history, ledger: stored.ledger, replies };
    }
    catch (error) {
        if (!(error instanceof GitHubFailure) || request === 'dismiss')
            throw error;
        if (error.status === 403 && (await (0,util_async/* settle */.G9)(posts)).error)
            return undefined;
        const problem = `The earlier findings could not be read. ${(0,failure/* messageOf */.bD)(error)}`;
        return { ...history, ledger: { findings: [] }, replies: new Map(), problem };
    }
}

;// CONCATENATED MODULE: ./src/hosts/github/revision.ts

function endsOf(change) {
    if (change.kind === 'pull request') {
        const { base, head } = change.known;
        // `base.sha` is the base as of the pull request's last push, and its rules may be out of date.
        return { base: base.sha, head: head.sha, rules: { branch: base.ref, commit: base.sha } };
    }
    // Whoever may push may also change the rules.
    const commit = change.kind === 'push' ? change.head : change.base;
    return { base: change.base, head: change.head, rules: { commit } };
}
function remoteOf({ serverUrl, repo }, token = '') {
    return { server: serverUrl, name: `${repo.owner}/${repo.repo}`, token };
}
/** Chooses the commits of a change: what is shown, where its diff starts, and whose rules count. */
async function sourceOf(change, event, api, token) {
    const { base, head, rules } = endsOf(change);
    const { rest } = await api.client('contents: read');
    const { data } = await rest.repos.compareCommitsWithBasehead({
        ...api.repo,
        basehead: `${base}...${head}`,
        per_page: PAGE_SIZE,
    });
    const fork = change.kind === 'pull request' ? change.known.head.repo?.full_name : undefined;
    const remote = { ...remoteOf(event, token), fork };
    const commitMessages = data.commits
        .filter(({ parents }) => parents.length < 2)
        .map(({ commit }) => commit.message);
    const mergeBase = data.merge_base_commit.sha;
    return { kind: 'remote', remote, head, mergeBase, commitMessages, rules };
}

;// CONCATENATED MODULE: ./src/hosts/github/approval.ts







/** The comment that started this run, if it approves a plan. */
function approvingComment({ comment }, { task, inputs }) {
    const isApproval = readCommand(comment?.body, inputs.trigger_phrase)?.name === 'approve';
    return isApproval && task.access === 'edit' ? comment : undefined;
}
/** Release 1.0.0 did not mark the task, and its default name tells. */
function isPlan({ body }) {
    const { task, check } = readMarker(body) ?? {};
    return task ? task === 'plan' : check === keyOf('Gemini plan');
}
/** In whole seconds, as GitHub's times are. A check's comment is rewritten, and its marker says when. */
function madeAt(plan) {
    const started = Number(readMarker(plan.body)?.started);
    return started ? started - (started % 1000) : timeOf(plan);
}
async function byMaintainers(posts, api) {
    const maintainers = new Set();
    for (const login of new Set(posts.flatMap(({ user }) => user?.login ?? []))) {
        if (await canWrite(login, api))
            maintainers.add(login);
    }
    return posts.filter(({ user }) => maintainers.has(user?.login));
}
/** Throws a `Skip` unless there is a plan of ours, as it was when the approval was written. */
async function readApproval(approving, posts, { api, event, login, phrase }) {
    if (event.isOldComment)
        throw new failure/* Skip */.MO('The approval was edited or deleted: write a new one.');
    if (!(await canWrite(event.sender, api))) {
        throw new failure/* Skip */.MO(`${(0,util_text/* code */.aY)(event.sender)} has no write access, and so cannot approve a plan.`);
    }
    const before = posts.filter((post) => post.id !== approving.id && timeOf(post) <= timeOf(approving));
    const plans = before.filter((post) => isOurAnswer(post, login) && isPlan(post));
    const plan = plans.sort((a, b) => madeAt(a) - madeAt(b) || a.id - b.id).at(-1);
    if (!plan) {
        throw new failure/* Skip */.MO(`There is no plan to approve: ask for one with ${(0,util_text/* code */.aY)(`${phrase} /plan`)}.`);
    }
    if (Date.parse(plan.updated_at ?? '') > timeOf(approving)) {
        throw new failure/* Skip */.MO('The plan has changed since this approval: read it, and approve it again.');
    }
    const isLater = (post) => (timeOf(post) - madeAt(plan) || post.id - plan.id) > 0;
    const later = before.filter((post) => isLater(post) && isByPerson(post));
    const amendments = [...(await byMaintainers(later, api)), approving];
    return {
        approval: { plan: toComment(plan), amendments: amendments.map(toComment) },
        earlier: before.filter((post) => post !== plan && !isLater(post)),
        note: `Gemini worked from [the approved plan](${plan.html_url}).`,
    };
}

;// CONCATENATED MODULE: ./src/hosts/github/subject.ts







/** Only a review that posts its comment has a place for its findings. */
function keepsHistory({ task, inputs }) {
    return task.earlierFindings !== undefined && inputs.comment !== false;
}
/** Parts the request from the rest, which is only data. */
async function sortOut(posts, login, options) {
    const { event, route, job, api } = options;
    const approving = approvingComment(event, job);
    if (approving) {
        const phrase = job.inputs.trigger_phrase;
        const { approval, earlier, note } = await readApproval(approving, posts, {
            api,
            event,
            login,
            phrase,
        });
        return { approval, others: earlier, notes: [note] };
    }
    const { question, others } = route
        ? splitQuestion(route, posts, login)
        : { question: undefined, others: posts };
    return { question, others: keepsHistory(job) ? withoutFindings(others) : others };
}
/** The run goes on without any part that GitHub does not give, and says so. */
async function readSubject({ kind, number, known }, reading, options) {
    const { event, api, job, log } = options;
    const readAll = async () => {
        const posts = allOf(await reading);
        return { posts, login: await loginAmong(posts, api) };
    };
    const [{ value, error }, closes] = await Promise.all([
        (0,util_async/* settle */.G9)(readAll()),
        (0,util_async/* settle */.G9)(kind === 'pull request' ? readClosedIssues(number, api) : Promise.resolve([])),
    ]);
    // There is nothing to approve without the plan.
    if (error && approvingComment(event, job))
        throw error;
    const { others, notes = [], ...asked } = await sortOut(value?.posts ?? [], value?.login, options);
    const leftOut = [];
    if (error) {
        // A missing permission is the workflow's to mend. Anything else will pass.
        if (error instanceof GitHubFailure && error.status === 403)
            log.warning(error.message);
        notes.push(`Gemini did not get the discussion. ${(0,failure/* messageOf */.bD)(error)}`);
        leftOut.push({ path: 'discussion', reason: 'could not be read' });
    }
    if (closes.error)
        leftOut.push({ path: 'linked issues', reason: (0,failure/* messageOf */.bD)(closes.error) });
    const text = { kind, number, title: known.title, body: known.body ?? '' };
    const subject = { ...text, discussion: discussionOf(others, value?.login), closes: closes.value };
    return { ...asked, subject, notes, leftOut };
}

;// CONCATENATED MODULE: ./src/hosts/github/tracker.ts






const tracker_PERMISSION = 'issues: read';
/** A repository's workflows share 1,000 requests an hour. */
const MAX_READS = 150;
const MAX_CANDIDATES = 10;
// A query may have five operators and 256 characters.
// https://docs.github.com/rest/search/search#limitations-on-query-length
const MAX_WORDS = 6;
const MAX_WORD_LENGTH = 30;
/** Three Latin letters, or one Chinese or Korean character, which says as much. */
const MIN_WORD_BYTES = 3;
/** A Chinese word that ICU does not know, as with most technical ones, falls into its characters. */
const LONE_CHARACTERS = /(?<!\S)(\p{sc=Han}) (\p{sc=Han})(?!\S)/gu;
const COMMON_WORDS = new Set(`and the not for with when while from into after before that this does doesn cannot can are was has
  have should would using use how why what bug issue error problem feature request support add fails
  failed work working works`.split(/\s+/));
/** The longest words of a title. They hold only letters and digits, so none can be a qualifier. */
function keywordsOf(title) {
    const spaced = (0,util_text/* wordsIn */.Hn)(title).join(' ').replace(LONE_CHARACTERS, '$1$2');
    const words = spaced.match(/[\p{L}\p{M}\p{N}_]+/gu);
    return [...new Set(words)]
        .filter((word) => Buffer.byteLength(word) >= MIN_WORD_BYTES && !COMMON_WORDS.has(word))
        .sort((a, b) => Buffer.byteLength(b) - Buffer.byteLength(a))
        .slice(0, MAX_WORDS)
        .map((word) => [...word].slice(0, MAX_WORD_LENGTH).join(''));
}
class GitHubTracker {
    api;
    #subjects = new Map();
    constructor(api) {
        this.api = api;
    }
    read(number) {
        if (!this.#subjects.has(number) && this.#subjects.size >= MAX_READS) {
            return Promise.reject(new failure/* Failure */.HR(`One run reads at most ${MAX_READS} issues.`));
        }
        const subject = this.#subjects.get(number) ?? this.#read(number);
        this.#subjects.set(number, subject);
        return subject;
    }
    async labels() {
        const { paginate, rest } = await this.api.client(tracker_PERMISSION);
        const query = { ...this.api.repo, per_page: PAGE_SIZE };
        const labels = await paginate(rest.issues.listLabelsForRepo, query);
        return labels.map(({ name, description }) => ({ name, description: description || undefined }));
    }
    async unlabelled(limit) {
        const found = await this.#search('is:open no:label', { sort: 'created', per_page: limit });
        // The search index lags behind.
        return found.filter(({ labels }) => labels.length === 0).map(({ number }) => number);
    }
    async similar({ number, title }) {
        const words = keywordsOf(title);
        if (words.length === 0)
            return [];
        const found = await this.#search(`(${words.join(' OR ')})`, { per_page: 3 * MAX_CANDIDATES });
        return found
            .filter((other) => other.number < number)
            .slice(0, MAX_CANDIDATES)
            .map((other) => ({ ...other, body: other.body ?? '' }));
    }
    /** A personal token can read repositories that this one's readers cannot. */
    #isHere({ repository_url: url }) {
        const { owner, repo } = this.api.repo;
        return url.toLowerCase().endsWith(`/repos/${owner}/${repo}`.toLowerCase());
    }
    async #search(terms, page) {
        const { owner, repo } = this.api.repo;
        const { request } = await this.api.client(tracker_PERMISSION);
        const q = `repo:${owner}/${repo} is:issue ${terms}`;
        const { data } = await request('GET /search/issues', { q, advanced_search: 'true', ...page });
        return data.items.filter((item) => this.#isHere(item));
    }
    async #read(number) {
        const { api } = this;
        const { rest } = await api.client(tracker_PERMISSION);
        const { data } = await rest.issues.get({ ...api.repo, issue_number: number });
        // GitHub redirects to where an issue was transferred.
        if (!this.#isHere(data))
            throw new failure/* Failure */.HR(`#${number} has moved to another repository.`);
        const kind = data.pull_request ? 'pull request' : 'issue';
        const posts = allOf(await readPosts({ kind, number }, api));
        const discussion = discussionOf(posts, await loginAmong(posts, api));
        const state = data.pull_request?.merged_at ? 'merged' : data.state;
        return { kind, number, title: data.title, body: data.body ?? '', state, discussion };
    }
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
class Step {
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
    let step = new Step(0);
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
                step = new Step(step.number + 1);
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

;// CONCATENATED MODULE: ./src/hosts/github/assignment.ts








/** What this run works on. Undefined when that is only the prompt and the checkout. */
async function resolveTarget({ target, run, defaultBranch }, { task, inputs, hasPrompt }, api) {
    if (target?.kind === 'pull request') {
        return { ...target, known: target.known ?? (await getPull(api, target.number)) };
    }
    if (target?.kind === 'issue') {
        return { ...target, known: target.known ?? (await getIssue(api, target.number)) };
    }
    if (run && task.scope !== 'issues') {
        // A build of the default branch is not that of a pull request from there to a release branch.
        const isOfDefault = !run.event.startsWith('pull_request') && run.head_branch === defaultBranch;
        const pull = isOfDefault ? undefined : await findPull(run, api);
        if (pull)
            return { kind: 'pull request', ...pull };
        if (!hasPrompt && !inputs.base)
            throw new failure/* Skip */.MO('The run belongs to no open pull request.');
    }
    if (!target || (hasPrompt && task.scope === 'request'))
        return undefined;
    // `base` replaces a push's own range. A merge group still has to take its rules from its base.
    if (inputs.base && target.kind === 'push')
        return undefined;
    if (NO_COMMIT.test(target.head)) {
        throw new failure/* Skip */.MO('There is nothing to review: the branch was deleted.');
    }
    return target;
}
/** The commit that the result is about. */
function commitOf(target, event) {
    if (target?.kind === 'pull request')
        return target.known.head.sha;
    return target && target.kind !== 'issue' ? target.head : event.sha;
}
async function readPull(pull, options) {
    const { event, job, api, lastingApi, checkName, onCommit } = options;
    const { head } = pull.known;
    const posts = readPosts(pull, api);
    const subject = readSubject(pull, posts, options);
    const place = { api: lastingApi, event, job, thread: pull, checkName, currentHead: head.sha };
    const history = keepsHistory(job) ? readHistory(posts, place) : undefined;
    // A dismissal speaks for the commit that was reviewed, and a newer one may be waiting for its turn.
    const isDismissal = history !== undefined && requestOf(event, job) === 'dismiss';
    const sha = (isDismissal && (await history)?.ledger.commit) || head.sha;
    onCommit(sha);
    const change = { ...pull, known: { ...pull.known, head: { ...head, sha } } };
    const source = sourceOf(change, event, api, job.inputs.github_token);
    await Promise.all([source, subject, history]);
    return { source: await source, history: await history, ...(await subject) };
}
async function readTarget(target, options) {
    const { event, api, job, onCommit } = options;
    const token = job.inputs.github_token;
    if (target?.kind === 'pull request')
        return readPull(target, options);
    onCommit(commitOf(target, event));
    const source = { kind: 'committed', remote: remoteOf(event, token) };
    if (!target)
        return { source };
    if (target.kind !== 'issue')
        return { source: await sourceOf(target, event, api, token) };
    return { source, ...(await readSubject(target, readPosts(target, api), options)) };
}
/** Reads what the event is about. The model gets the result, and never the token. */
async function readAssignment(target, options) {
    const { event, api, lastingApi, redact } = options;
    const [assignment, ended] = await Promise.all([
        readTarget(target, options),
        event.run && readRun(event.run, api, redact),
    ]);
    const notes = [...(assignment.notes ?? []), ...(ended?.notes ?? [])];
    return { ...assignment, run: ended?.run, notes, tracker: new GitHubTracker(lastingApi) };
}

// EXTERNAL MODULE: ./src/report/verdict.ts
var report_verdict = __webpack_require__(90687);
;// CONCATENATED MODULE: ./src/hosts/github/publish/annotations.ts




// The runner's limits for one step.
// https://github.com/actions/toolkit/blob/main/docs/problem-matchers.md#limitations
const MAX_ANNOTATIONS_PER_LEVEL = 10;
const MAX_ANNOTATION_BYTES = 4_000;
const MAX_ANSWER_BYTES = 64 * util_text/* KIB */.nH;
/** Our own lines are redacted already. This covers the job's later steps. */
async function maskSecrets(secrets) {
    const core = await Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(260), __webpack_require__.e(264)]).then(__webpack_require__.bind(__webpack_require__, 57264));
    for (const secret of secrets)
        if (secret.length >= redact/* MIN_SECRET_LENGTH */.vb)
            core.setSecret(secret);
}
/** The last lines of the step, and its colour. `failures` are those of handing the report over. */
async function annotateResult({ verdict, reasons, notes, answer }, warnings, failures) {
    const core = await Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(260), __webpack_require__.e(264)]).then(__webpack_require__.bind(__webpack_require__, 57264));
    if (answer) {
        core.startGroup('Answer');
        core.info((0,log/* escapeCommands */.g)((0,util_text/* clip */.$Q)(answer, MAX_ANSWER_BYTES)));
        core.endGroup();
    }
    for (const warning of warnings)
        core.warning(warning);
    for (const note of notes)
        core.notice((0,log/* escapeCommands */.g)(note));
    const isGreen = report_verdict/* EXIT_CODES */.ai[verdict] === 0;
    const annotate = isGreen ? core.notice : core.error;
    for (const reason of reasons)
        annotate((0,log/* escapeCommands */.g)(reason), { title: `Gemini: ${verdict}` });
    for (const failure of failures)
        core.error((0,log/* escapeCommands */.g)(failure));
    core.info(`Verdict: ${verdict}`);
    const succeeded = isGreen && failures.length === 0;
    process.exitCode = succeeded ? core.ExitCode.Success : core.ExitCode.Failure;
}
/** Stands in for the check's annotations when there is no check. */
async function annotateFindings(findings) {
    const core = await Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(260), __webpack_require__.e(264)]).then(__webpack_require__.bind(__webpack_require__, 57264));
    for (const level of report_verdict/* SEVERITIES */.oC) {
        const shown = findings
            .filter(({ severity, resolved }) => resolved && severity === level)
            .slice(0, MAX_ANNOTATIONS_PER_LEVEL);
        for (const { path, line, end_line, title, message } of shown) {
            core[level]((0,log/* escapeCommands */.g)((0,util_text/* clip */.$Q)(message, MAX_ANNOTATION_BYTES)), {
                file: (0,log/* escapeCommands */.g)(path),
                startLine: line,
                endLine: end_line,
                title: (0,log/* escapeCommands */.g)((0,util_text/* clip */.$Q)(title, 255)),
            });
        }
    }
}

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
;// CONCATENATED MODULE: ./src/hosts/github/inputs.ts



/** Read directly, since `core.getInput` trims the prompt and cannot list what was given. */
function readInputs(env) {
    return Object.fromEntries(Object.entries(env)
        .filter(([name]) => name.startsWith('INPUT_'))
        .map(([name, value]) => [name.slice('INPUT_'.length).toLowerCase(), value]));
}
/** The runner only warns of an unknown input, and a mistyped `exclude` would then hide nothing. */
function mistypedNames(raw) {
    return Object.keys(raw)
        .filter((name) => raw[name] && !(name in inputs/* INPUTS */.mc))
        .flatMap((name) => {
        const spelling = name.replaceAll('-', '_');
        const meant = (0,mod/* closest */.kp)(spelling, Object.keys(inputs/* INPUTS */.mc));
        const isTypo = (0,mod/* distance */.Io)(spelling, meant) <= (meant.length > 7 ? 2 : 1);
        return isTypo ? `${(0,util_text/* code */.aY)(name)} is not an input: write \`${meant}\`.` : [];
    });
}

;// CONCATENATED MODULE: ./src/hosts/github/route.ts
// Decides what a comment asks for, in a workflow that names no task of its own.


const TASKS = new Map([
    ['review', 'review'],
    ['dismiss', 'review'],
    ['plan', 'plan'],
    ['approve', 'patch'],
    ['triage', 'triage'],
]);
/** Why a comment that has set the workflow off is no request, if it is none. */
function refusalOf({ comment, isOldComment }, phrase) {
    const body = comment?.body ?? '';
    if (isOldComment)
        return 'The comment was edited or deleted, and only a new one is a request.';
    // A workflow's `if` cannot tell `@gemini-cli-bot` from us.
    if (startsWithPhrase(body, phrase) && afterPhrase(body, phrase) === undefined) {
        return 'The comment is addressed to someone else.';
    }
    const isRequest = startsWithPhrase(body, phrase) || readCommand(body, phrase);
    return !isRequest && onlyQuotes(body, phrase) ? 'The comment only quotes a request.' : undefined;
}
function routeOf(event, raw) {
    const { comment, target, isOldComment } = event;
    if (!comment)
        return undefined;
    const phrase = inputs/* INPUTS */.mc.trigger_phrase.parse(raw.trigger_phrase?.trim() || undefined);
    const { name = '', rest = '' } = readCommand(comment.body, phrase) ?? {};
    const task = TASKS.get(name);
    const hasOwnWork = ['task', 'prompt', 'prompt_file', 'command'].some((name) => raw[name]?.trim());
    // A workflow with work of its own may want every comment, but never one command twice.
    if (hasOwnWork && !(task && isOldComment))
        return undefined;
    const refusal = refusalOf(event, phrase);
    if (refusal)
        return { task: 'ask', comment, text: '', refusal };
    const text = afterPhrase(comment.body, phrase);
    // On an issue, the task is a plan anyway, and a new plan must not replace the one that it amends.
    if (text === undefined && !(name === 'plan' && target?.kind === 'issue'))
        return undefined;
    return { task: task ?? 'ask', comment, text: task ? rest : (text ?? '') };
}

;// CONCATENATED MODULE: ./src/hosts/github/step.ts
// What a step has been asked to do, as far as its inputs and its event tell without a request to GitHub.




function readStep(env) {
    const raw = readInputs(env);
    const event = readEvent(raw, env);
    const route = routeOf(event, raw);
    const mayHavePull = event.run && raw.task?.trim().toLowerCase() !== 'triage';
    const kind = event.target?.kind ?? (mayHavePull ? 'pull request' : undefined);
    const facts = {
        workspace: env.GITHUB_WORKSPACE ?? process.cwd(),
        topic: kind && (kind === 'issue' ? 'issue' : 'change'),
        routedTask: route?.task,
        fetchesFiles: kind === 'pull request' || kind === 'merge group',
        reasons: mistypedNames(raw),
    };
    const intent = (0,config_config/* readIntent */.N)(raw, facts);
    const checkName = intent.inputs.check_name ?? `Gemini ${intent.task.name}`;
    return { ...intent, raw, event, route, facts, checkName };
}
/** A reply says nothing about the commit, and a failed build's explanation is no green check. */
function getsCheck({ inputs, task, route, event }, target) {
    if (task.scope === 'commit')
        return true;
    if (route)
        return false;
    const isOnChange = target !== undefined && target.kind !== 'issue' && !event.run;
    return isOnChange || inputs.check_name !== undefined;
}

;// CONCATENATED MODULE: ./src/hosts/github/publish/no-result.ts
// A run that ends early, or with nothing to post, must still leave nobody waiting.




/** Whoever asked, and may ask, hears why there is no result. */
async function explainToAsker(report, ending) {
    const { step, isAdmitted } = ending;
    const { inputs, route, event } = step;
    const { verdict } = report;
    const isAsked = route && !route.refusal && inputs.comment !== false;
    // Of several checks on one pull request, all but one have no such finding.
    const isOthers = requestOf(event, step) === 'dismiss' && inputs.check_name;
    if (!isAsked || verdict === 'passed' || (verdict === 'skipped' && isOthers))
        return [];
    if (!(await isAdmitted()))
        return [];
    // A violation's reasons quote the model.
    const body = verdict === 'violation' ? (0,page/* headline */.Pl)(report) : (0,page/* renderLine */.ni)(report);
    return [{ kind: 'reply', body, hasAnswer: false }];
}
/** A required check waits for ever unless a run that never got to open it reports it too. */
async function checkUnstartedRun(report, ending) {
    const { step, api, publisher, isAdmitted } = ending;
    const { inputs, task, event, facts } = step;
    const isMeantAsCheck = task.scope === 'commit' || inputs.check_name;
    const isAboutChange = facts.topic === 'change' && !event.isOwnPost;
    // A dismissal that fails says nothing about the commit.
    if (requestOf(event, step) === 'dismiss' || !getsCheck(step, event.target))
        return;
    if (!isAboutChange || !(isMeantAsCheck || event.name.startsWith('pull_request')))
        return;
    const target = await resolveTarget(event, step, api);
    if (!target)
        return;
    const commit = commitOf(target, event);
    if ((await isAdmitted()) && report.verdict === 'error')
        publisher.openCheck(commit);
    else
        await publisher.reportMissingReview(commit, report);
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/report/safe-markdown.ts
var safe_markdown = __webpack_require__(47403);
;// CONCATENATED MODULE: ./src/hosts/github/publish/outputs.ts








/** The runner drops a larger summary whole. */
const outputs_MAX_SUMMARY_BYTES = util_text/* MIB */.D6 - util_text/* KIB */.nH;
/** A job's outputs share 1 MB, counted as UTF-16, and two of ours can be long. */
const MAX_OUTPUT_BYTES = 240_000;
async function writeSummary(report) {
    const file = process.env.GITHUB_STEP_SUMMARY;
    if (file)
        await (0,external_node_fs_promises_.appendFile)(file, `${(0,page/* renderJobSummary */.qE)(report, outputs_MAX_SUMMARY_BYTES)}\n`);
}
/** What the job's later steps get: files, the step's outputs and the job summary. */
class Outputs {
    log;
    #folder;
    /** By the name of the output that gives each. */
    #files = { report_file: '', transcript_file: '', sarif_file: '', patch_file: '' };
    constructor(temp, log) {
        this.log = log;
        this.#folder = (0,util_async/* once */.Oo)(() => (0,external_node_fs_promises_.mkdtemp)(external_node_path_default().join(temp, 'gemini-plan-guard-report-')));
    }
    /** Returns the patch's path. */
    async save({ patch, sarif, transcript }) {
        await this.#folder();
        if (transcript)
            this.#files.transcript_file = await this.#saveAs('transcript.md', transcript);
        if (sarif)
            this.#files.sarif_file = await this.#saveAs('findings.sarif', sarif);
        if (patch)
            this.#files.patch_file = await this.#saveAs('changes.patch', patch);
        return this.#files.patch_file || undefined;
    }
    /** Writes as much as it can, and returns why anything is missing. */
    async write(report) {
        const saveReport = async () => {
            this.#files.report_file = await this.#saveAs('report.json', JSON.stringify(report, null, 2));
        };
        const failures = new Set();
        for (const step of [saveReport, () => writeSummary(report), () => this.#setOutputs(report)]) {
            await step().catch((error) => failures.add((0,failure/* reasonsOf */.zM)(error).join(' ')));
        }
        return [...failures];
    }
    async #saveAs(name, content) {
        const file = external_node_path_default().join(await this.#folder(), name);
        await (0,external_node_fs_promises_.writeFile)(file, content);
        return file;
    }
    /** The verdict goes last, so a step that sees it has all the rest. */
    async #setOutputs({ verdict, reasons, answer, result, tokens }) {
        const core = await Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(260), __webpack_require__.e(264)]).then(__webpack_require__.bind(__webpack_require__, 57264));
        const json = result === undefined ? '' : withoutMarkers(JSON.stringify(result));
        const jsonFits = Buffer.byteLength(json) <= MAX_OUTPUT_BYTES;
        if (!jsonFits) {
            this.log.warning('The answer is too large for the `result` output: read it from `report_file`.');
        }
        const outputs = {
            summary: (0,safe_markdown/* fit */.Uj)(withoutMarkers(answer), MAX_OUTPUT_BYTES, (text) => text),
            result: jsonFits ? json : '',
            total_tokens: tokens.total,
            ...this.#files,
            error: verdict === 'skipped' ? '' : reasons.join('\n'),
            verdict,
        };
        for (const [name, value] of Object.entries(outputs))
            core.setOutput(name, value);
    }
}

;// CONCATENATED MODULE: ./src/hosts/github/publish/comment.ts







async function remove(posts, { api, thread }) {
    for (const { id } of posts) {
        const { rest } = await api.client(permissionFor(thread, 'write'));
        await unlessGone(rest.issues.deleteComment({ ...api.repo, comment_id: id }));
    }
}
/** Returns the comment that should stay, and deletes any others. */
async function keepOnlyBest(destination) {
    const posts = await listPosts('comments', destination.thread, destination.api, 'write');
    const [best, ...others] = await rankComments(posts, destination);
    await remove(others, destination);
    return best;
}
/** Undefined when the comment already shows something newer. */
async function draft(effect, existing, destination) {
    const { checkName, commit, currentHead, runUrl, task } = destination;
    const ledger = effect.kind === 'comment' ? effect.ledger : undefined;
    // A ledger has just been read again, so it is newer than anything that came during the run.
    const started = String(ledger ? Date.now() : Math.round(performance.timeOrigin));
    const answer = effect.kind === 'comment' ? '1' : '';
    const marker = { check: keyOf(checkName), commit, started, answer, task };
    const origin = [commit?.slice(0, 7), `[run](${runUrl})`].filter(Boolean).join(' · ');
    if (effect.kind === 'failure' && existing?.marker.answer) {
        const isLatest = commit === currentHead && Number(started) > Number(existing.marker.started);
        const line = `> ${effect.line} (${origin}) The result below is from an earlier run.`;
        const failed = { ...existing.marker, failed: '1' };
        return isLatest ? { marker: failed, blocks: [line, existing.text], further: [] } : undefined;
    }
    // Without a seal, a comment's claim to be newer than a review of the head may be forged.
    const isDoubtful = ledger && !existing?.sealed && commit === currentHead;
    if (existing && !isDoubtful && compare(existing.marker, marker, destination) > 0) {
        return undefined;
    }
    const blocks = [effect.body, `<sub>${(0,util_text/* code */.aY)(checkName)} · ${origin}</sub>`];
    const encoded = ledger ? encodeLedger(ledger) : '';
    const seal = digestOf(encoded, marker, destination);
    if (ledger && (await destination.putSeal(seal))) {
        const [first = '', ...further] = toParts(encoded);
        return { marker: { ...marker, seal }, blocks: [...blocks, first], further };
    }
    if (!existing?.sealed)
        return { marker, blocks, further: [] };
    // The old ledger is better than none.
    const [kept = ''] = toParts(existing.sealed);
    return { marker: { ...existing.marker, failed: '' }, blocks: [...blocks, kept], further: [] };
}
async function comment_create(marker, text, destination) {
    const { api, thread } = destination;
    const head = writeMarker(marker);
    const { rest } = await api.client(permissionFor(thread, 'write'), async () => {
        const posts = await listPosts('comments', thread, api, 'write');
        return posts.find((post) => ourMarker(post, destination) && post.body?.startsWith(head));
    });
    const comment = { issue_number: thread.number, body: `${head}\n\n${text}` };
    const { data } = await rest.issues.createComment({ ...api.repo, ...comment });
    return data.id;
}
/** Returns false when the comment is gone. */
async function update(id, body, { api, thread }) {
    const { rest } = await api.client(permissionFor(thread, 'write'));
    const request = rest.issues.updateComment({ ...api.repo, comment_id: id, body });
    return (await unlessGone(request)) !== undefined;
}
async function createParts({ marker, further }, destination) {
    for (const [index, part] of further.entries()) {
        const fields = { check: marker.check, of: marker.seal, part: String(index + 2) };
        const label = `<sub>${(0,util_text/* code */.aY)(destination.checkName)} stores its findings here (part ${fields.part}).</sub>`;
        await comment_create(fields, `${label}\n\n${part}`, destination);
    }
}
async function removeParts(seal, destination) {
    const posts = await listPosts('comments', destination.thread, destination.api, 'write');
    await remove(furtherParts(seal, posts, destination), destination);
}
/** Writes the check's one comment, unless that already shows a newer result. */
async function upsertComment(effect, destination) {
    const existing = await keepOnlyBest(destination);
    const next = await draft(effect, existing, destination);
    if (!next)
        return 'outdated';
    const text = next.blocks.join('\n\n');
    // The new parts come first and the old ones go last, so a failure in between loses nothing.
    if (existing)
        await createParts(next, destination);
    const body = `${writeMarker(next.marker)}\n\n${text}`;
    if (existing && (await update(existing.id, body, destination))) {
        const hasOldParts = toParts(existing.sealed ?? '').length > 1;
        const { seal } = existing.marker;
        if (hasOldParts && seal !== next.marker.seal)
            await removeParts(seal, destination);
        return 'written';
    }
    const id = await comment_create(next.marker, text, destination);
    if (!existing)
        await createParts(next, destination);
    // Another run may have posted between our look and our post.
    const best = await keepOnlyBest(destination);
    return best && best.id !== id ? 'outdated' : 'written';
}

;// CONCATENATED MODULE: ./src/hosts/github/publish/labels.ts
/** This request only adds, so it removes no label and is safe to repeat. */
async function addLabels({ issue, labels }, api) {
    const { rest } = await api.client('issues: write');
    await rest.issues.addLabels({ ...api.repo, issue_number: issue, labels });
}

;// CONCATENATED MODULE: ./src/hosts/github/publish/reply.ts




/** Shows that the request has arrived. GitHub's REST API has no reactions for a review's own text. */
async function react({ api, thread, comment }) {
    if (comment.submitted_at)
        return;
    const { rest } = await api.client(permissionFor(thread, 'write'));
    const reaction = { ...api.repo, comment_id: comment.id, content: 'eyes' };
    if (comment.path)
        await rest.reactions.createForPullRequestReviewComment(reaction);
    else
        await rest.reactions.createForIssueComment(reaction);
}
/** Always a new post, so that no answer replaces another. */
async function postReply({ body: text, hasAnswer }, { api, thread, comment }, { task, runUrl }) {
    const id = (0,external_node_crypto_.randomBytes)(8).toString('hex');
    const marker = writeMarker({ reply: id, task, answer: hasAnswer ? '1' : '' });
    const footer = `<sub>In reply to [this comment](${comment.html_url}) · [run](${runUrl})</sub>`;
    const body = [marker, text, footer].join('\n\n');
    const { rest } = await api.client(permissionFor(thread, 'write'), async () => {
        const posts = await listPosts(comment.path ? 'review comments' : 'comments', thread, api, 'write');
        return posts.find((post) => post.body?.startsWith(marker));
    });
    if (!comment.path) {
        await rest.issues.createComment({ ...api.repo, issue_number: thread.number, body });
        return;
    }
    // GitHub takes a reply only to the first comment of a thread.
    const place = { pull_number: thread.number, comment_id: threadOf(comment) };
    await rest.pulls.createReplyForReviewComment({ ...api.repo, ...place, body });
}

// EXTERNAL MODULE: ./src/repository/hunks.ts
var repository_hunks = __webpack_require__(73545);
;// CONCATENATED MODULE: ./src/hosts/github/publish/closings.ts




const RESOLVE = `mutation ($threadId: ID!) {
  resolveReviewThread(input: { threadId: $threadId }) { clientMutationId }
}`;
async function resolveThreads(commentIds, destination) {
    const threads = await readThreads(destination);
    for (const id of commentIds) {
        const thread = threads.get(id);
        if (!thread?.viewerCanResolve || thread.isResolved)
            continue;
        await destination.api.graphql('contents: write', RESOLVE, { threadId: thread.id });
    }
}
/** Says in each inline comment, once, that its finding is fixed or dismissed. */
async function closeThreads(closings, inline, destination) {
    const { api } = destination;
    const byKey = new Map(closings.map((closing) => [closing.key, closing]));
    const closed = [];
    for (const { key, post, marker, text } of inline) {
        const closing = byKey.get(key);
        if (!closing || marker.closed)
            continue;
        const body = [writeMarker({ ...marker, closed: closing.state }), closing.line, text].join('\n\n');
        const { rest } = await api.client('pull-requests: write');
        await unlessGone(rest.pulls.updateReviewComment({ ...api.repo, comment_id: post.id, body }));
        closed.push(post.id);
    }
    // This needs `contents: write`, which a reviewer should not have to be given.
    if (closed.length > 0)
        await (0,util_async/* settle */.G9)(resolveThreads(closed, destination));
}

;// CONCATENATED MODULE: ./src/hosts/github/publish/review.ts









const review_PERMISSION = 'pull-requests: write';
/** One comment outside the diff fails a whole review, and a range must stay within one hunk. */
function anchorIn(hunks, line, endLine) {
    const hunk = (0,repository_hunks/* hunkTouching */.Su)(hunks, line, endLine);
    if (!hunk)
        return undefined;
    const first = Math.max(line, hunk.first);
    const last = Math.min(endLine, hunk.last);
    const end = { line: last, side: 'RIGHT' };
    return first < last ? { ...end, start_line: first, start_side: 'RIGHT' } : end;
}
function anchorOf(comment, hunks) {
    const { line, endLine, isOnDeletedFile } = comment;
    if (!isOnDeletedFile)
        return anchorIn(hunks, line, endLine);
    return line <= (0,repository_hunks/* removedLines */.ws)(hunks).length ? { line, side: 'LEFT' } : undefined;
}
/** One click replaces the anchored lines, and GitHub cannot do that across a removed line. */
function canCommit({ line, endLine }, anchor, hunks) {
    const isWholeRange = anchor.line === endLine && (anchor.start_line ?? anchor.line) === line;
    return (isWholeRange && !(0,repository_hunks/* removedLines */.ws)(hunks).some(({ number }) => line < number && number <= endLine));
}
function bodyOf(comment, anchor, hunks, checkName) {
    const { key, id, body, suggestion } = comment;
    const blocks = [writeMarker({ check: keyOf(checkName), finding: key, id }), body];
    const isOneClick = suggestion?.isExact && canCommit(comment, anchor, hunks);
    if (suggestion)
        blocks.push((0,util_text/* codeBlock */.DV)(suggestion.text, isOneClick ? 'suggestion' : ''));
    return blocks.join('\n\n');
}
/** GitHub judges lines by its own diff, which can differ from git's here. */
async function hunksByFile({ api, thread }) {
    const { paginate, rest } = await api.client(review_PERMISSION);
    const query = { ...api.repo, pull_number: thread.number, per_page: PAGE_SIZE };
    const files = await paginate(rest.pulls.listFiles, query);
    return new Map(files.map(({ filename, patch = '' }) => [filename, (0,repository_hunks/* parsePatch */.iz)(patch).hunks]));
}
/** A run at the same moment may have posted the same findings. The earlier review keeps them. */
async function deleteRepeats(reviewId, destination) {
    const { api, thread } = destination;
    const posts = await listPosts('review comments', thread, api, 'write');
    const firstReviews = new Map();
    for (const post of posts.sort((a, b) => a.id - b.id)) {
        const finding = ourMarker(post, destination)?.finding;
        const review = post.pull_request_review_id ?? 0;
        if (!finding)
            continue;
        const first = firstReviews.get(finding) ?? review;
        firstReviews.set(finding, first);
        if (review === first || review !== reviewId)
            continue;
        const { rest } = await api.client(review_PERMISSION);
        await unlessGone(rest.pulls.deleteReviewComment({ ...api.repo, comment_id: post.id }));
    }
}
/** Posts the comments that GitHub's diff has a place for, as one review. */
async function postNew(wanted, destination) {
    const { api, thread, checkName, commit } = destination;
    const hunks = await hunksByFile(destination);
    const comments = wanted.flatMap((comment) => {
        const { path } = comment;
        const own = hunks.get(path) ?? [];
        const anchor = anchorOf(comment, own);
        return anchor ? { path, ...anchor, body: bodyOf(comment, anchor, own, checkName) } : [];
    });
    if (comments.length === 0)
        return;
    const id = (0,external_node_crypto_.randomBytes)(8).toString('hex');
    const marker = writeMarker({ check: keyOf(checkName), review: id });
    const body = `${marker}\n\n${(0,util_text/* code */.aY)(checkName)}: ${(0,util_text/* count */.U9)(comments.length, 'new finding')} on the changed lines. The check has all findings.`;
    const { rest } = await api.client(review_PERMISSION, async () => {
        const reviews = await listPosts('reviews', thread, api, 'write');
        return reviews.find((review) => ourMarker(review, destination)?.review === id);
    });
    const review = { commit_id: commit, event: 'COMMENT', body, comments };
    const { data } = await rest.pulls.createReview({
        ...api.repo,
        pull_number: thread.number,
        ...review,
    });
    await deleteRepeats(data.id, destination);
}
/** Brings the inline comments up to date. Each finding is posted once. */
async function postReview({ comments, closings }, destination) {
    const { api, thread, commit, currentHead } = destination;
    if (comments.length + closings.length === 0 || !commit)
        return;
    const posts = await listPosts('review comments', thread, api, 'write');
    const inline = ourInlinePosts(posts, destination);
    const posted = new Set(inline.map(({ key }) => key));
    const unposted = comments.filter(({ key }) => !posted.has(key));
    if (unposted.length > 0 && commit === currentHead)
        await postNew(unposted, destination);
    await closeThreads(closings, inline, destination);
}

;// CONCATENATED MODULE: ./src/hosts/github/publish/publisher.ts









/** Makes all of a run's writes to GitHub. A failure here never changes the verdict. */
class Publisher {
    options;
    /** Where comments go, and the commit that they are about, once the run knows. */
    thread;
    commit;
    /** Why labels were not applied. They are all that triage is for, so this fails the step. */
    failures = new Set();
    #reaction;
    #check;
    #checkId;
    #closed;
    constructor(options) {
        this.options = options;
    }
    get hasCheck() {
        return this.#check !== undefined;
    }
    /** Reacts to the comment that asked, without holding up the run. */
    acknowledge() {
        const asker = this.#asker();
        this.#reaction =
            asker && react(asker).catch((error) => this.options.log.debug((0,failure/* messageOf */.bD)(error)));
    }
    /** Shows the check as in progress, without holding up the run. */
    openCheck(commit) {
        this.#check = this.#checkOn(commit);
        this.#checkId = this.#orWarn(startCheck(this.#check));
    }
    reportMissingReview(commit, report) {
        return reportMissingReview(this.#checkOn(commit), report);
    }
    /** Returns whether a check now shows the findings. */
    async publish(report, effects) {
        this.#closed = this.#orWarn(this.#closeCheck(report));
        // A cancelled run has usually made way for a newer one.
        if (!this.options.deadline.cancelled())
            await this.#post(effects, report.task);
        await this.#reaction;
        return (await this.#closed) ?? false;
    }
    #checkOn(commit) {
        const { api, checkName: name, event } = this.options;
        return { api, name, commit, runUrl: event.runUrl };
    }
    async #closeCheck(report) {
        const id = await this.#checkId;
        if (!this.#check || id === undefined)
            return false;
        await completeCheck(this.#check, id, report, this.options.deadline.cancelled());
        return true;
    }
    async #putSeal(seal) {
        // Two updates of one check at the same moment could undo each other.
        await this.#closed;
        const id = await this.#checkId;
        if (!this.#check || id === undefined)
            return false;
        return (await this.#orWarn(putSeal(this.#check, id, seal).then(() => true))) ?? false;
    }
    #asker() {
        const { api, event } = this.options;
        const { target: thread, comment } = event;
        return comment && isThread(thread) ? { api, thread, comment } : undefined;
    }
    /** Each effect is worth posting even if another fails. */
    async #post(effects, task) {
        const { event, log } = this.options;
        const { thread } = this;
        const asker = this.#asker();
        const usual = thread && (0,util_async/* once */.Oo)(() => this.#destination(thread, task));
        const postOne = async (effect) => {
            if (effect.kind === 'labels')
                return this.#addLabels(effect);
            if (effect.kind === 'reply')
                return asker && postReply(effect, asker, { ...event, task });
            if (effect.kind === 'comment' && effect.issue) {
                return upsertComment(effect, await this.#destination({ kind: 'issue', number: effect.issue }, task));
            }
            if (!usual)
                return undefined;
            return effect.kind === 'review'
                ? postReview(effect, await usual())
                : upsertComment(effect, await usual());
        };
        let isOutdated = false;
        for (const effect of effects) {
            if (isOutdated && effect.kind === 'review')
                continue;
            isOutdated = (await this.#orWarn(postOne(effect))) === 'outdated';
            if (isOutdated)
                log.info('The comment already shows a newer result, so it stays as it is');
        }
    }
    async #addLabels(effect) {
        const { error } = await (0,util_async/* settle */.G9)(addLabels(effect, this.options.api));
        if (error)
            this.failures.add(`Labels could not be applied. ${(0,failure/* reasonsOf */.zM)(error).join(' ')}`);
    }
    async #destination(thread, task) {
        const { api, event, checkName } = this.options;
        const [login, pull] = await Promise.all([
            api.login(),
            thread.kind === 'pull request' ? getPull(api, thread.number) : undefined,
        ]);
        const commit = pull ? this.commit : undefined;
        const identity = { api, thread, login, checkName, currentHead: pull?.head.sha };
        const putSeal = (seal) => this.#putSeal(seal);
        return { ...identity, runUrl: event.runUrl, task, commit, putSeal };
    }
    async #orWarn(work) {
        const { deadline, log } = this.options;
        try {
            return await work;
        }
        catch (error) {
            const timedOut = deadline.publish.aborted;
            const reasons = timedOut ? ['Time ran out while publishing to GitHub.'] : (0,failure/* reasonsOf */.zM)(error);
            log.warning(`${reasons.join(' ')} The result is in the job summary.`);
            return undefined;
        }
    }
}

;// CONCATENATED MODULE: ./src/hosts/github/host.ts




















/** A step in a GitHub workflow. */
class GitHubHost {
    log;
    redact;
    #step;
    #secrets;
    #folders;
    #deadline;
    /** It stops when the work must. */
    #api;
    #outputs;
    #publisher;
    /** Kept for the end, where they are annotated beside the verdict. */
    #warnings = new Set();
    #admit = (0,util_async/* once */.Oo)(() => admit(this.#step.event, this.#step.inputs.allow_users, this.#api));
    constructor(env) {
        this.#step = readStep(env);
        const { raw, inputs, event, checkName } = this.#step;
        this.#secrets = (0,secrets/* findSecrets */.d)(raw, env);
        this.redact = (0,redact/* redactor */.$p)(this.#secrets);
        this.log = (0,log/* createLog */.h)({
            print: (line) => process.stdout.write(`${line}\n`),
            warn: (line) => this.#warnings.add(line),
            debugging: env.RUNNER_DEBUG === '1' || inputs.gemini_debug,
            redact: this.redact,
        });
        const temp = env.RUNNER_TEMP ?? external_node_os_default().tmpdir();
        const deadline = (0,util_deadline/* startDeadline */.d)(inputs.timeout_minutes);
        this.#folders = { temp, cache: env.RUNNER_TOOL_CACHE ?? external_node_path_default().join(temp, 'tool-cache') };
        this.#deadline = deadline;
        this.#api = new Api({ token: inputs.github_token, event, deadline }, deadline.work);
        this.#outputs = new Outputs(temp, this.log);
        const api = this.#api.until(deadline.publish);
        this.#publisher = new Publisher({ api, event, checkName, deadline, log: this.log });
    }
    async start() {
        const { raw, facts, event, route } = this.#step;
        if (event.isOwnPost)
            throw new failure/* Skip */.MO("The event is about this action's own post.");
        if (route?.refusal)
            throw new failure/* Skip */.MO(route.refusal);
        const config = await (0,config_config/* loadConfig */.Z)(raw, facts).catch((error) => {
            throw excuseMissingKey(error, event);
        });
        await this.#admit();
        if (route)
            this.#publisher.acknowledge();
        if (route?.task === 'ask' && !route.text) {
            const phrase = (0,util_text/* code */.aY)(config.inputs.trigger_phrase);
            throw new failure/* Skip */.MO(`Follow ${phrase} with a question, \`/review\`, \`/plan\` or another command.`);
        }
        const isAsked = route !== undefined;
        const needsNoModel = config.task.scope === 'commit' && requestOf(event, config) === 'dismiss';
        return { ...config, isAsked, needsNoModel, deadline: this.#deadline, folders: this.#folders };
    }
    async gather(job, signal) {
        const { event, route, checkName } = this.#step;
        const publisher = this.#publisher;
        if (isThread(event.target))
            publisher.thread = event.target;
        const api = this.#api.until(signal);
        const target = await resolveTarget(event, this.#step, api);
        if (isThread(target))
            publisher.thread = target;
        else if (job.inputs.comment && job.task.scope !== 'issues') {
            this.log.warning('`comment` is on, and there is no pull request or issue to post on.');
        }
        return readAssignment(target, {
            ...{ event, route, job, api, checkName, log: this.log, redact: this.redact },
            lastingApi: this.#api,
            onCommit: (commit) => {
                publisher.commit = commit;
                if (getsCheck(this.#step, target))
                    publisher.openCheck(commit);
            },
        });
    }
    save(files) {
        return this.#outputs.save(files);
    }
    /** Report first, fail last: the outputs, then GitHub, then the step's colour. */
    async publish(report, effects) {
        await maskSecrets(this.#secrets);
        const failures = await this.#outputs.write(report);
        const publisher = this.#publisher;
        const api = this.#api.until(this.#deadline.publish);
        const isAdmitted = async () => !(await (0,util_async/* settle */.G9)(this.#admit())).error;
        const ending = { step: this.#step, api, publisher, isAdmitted };
        if (!publisher.hasCheck) {
            // Often the token cannot write, as on a fork, and the step has said what matters already.
            await checkUnstartedRun(report, ending).catch((error) => this.log.debug((0,failure/* messageOf */.bD)(error)));
        }
        const all = effects.length > 0 ? effects : await explainToAsker(report, ending);
        const isInCheck = await publisher.publish(report, all);
        await annotateResult(report, [...this.#warnings], [...failures, ...publisher.failures]);
        if (!isInCheck)
            await annotateFindings(report.findings ?? []);
    }
}

// EXTERNAL MODULE: ./src/run.ts + 38 modules
var run = __webpack_require__(30789);
;// CONCATENATED MODULE: ./src/action.ts



async function main() {
    (0,network/* addProxySchemes */.q)(process.env);
    await (0,run/* run */.e)(new GitHubHost(process.env));
}


/***/ })

};
