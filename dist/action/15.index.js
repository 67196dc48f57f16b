export const id = 15;
export const ids = [15,403,183];
export const modules = {

/***/ 6015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   headline: () => (/* binding */ headline),
/* harmony export */   q: () => (/* binding */ renderJobSummary),
/* harmony export */   renderPage: () => (/* binding */ renderPage)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9997);
/* harmony import */ var _safe_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7403);


const ICONS = {
    passed: '✅',
    violation: '🛑',
    findings: '❌',
    error: '⚠️',
    skipped: '⏭️',
};
const GUARD_ICONS = { held: '✅', tripped: '🛑', unproven: '❔' };
const NEXT_STEPS = {
    violation: 'Your checkout is untouched and the answer is withheld. Look for text that tells Gemini to write, in the prompt, the pull request or the repository.',
    findings: 'Fix the findings below and push again.',
};
/** Rows of one table or list. The report file has the rest. */
const MOST_ROWS = 20;
const MOST_ROW_BYTES = 600;
/** The verdict in a few plain words. */
function headline({ verdict, findings, patch }) {
    const found = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(findings?.length ?? 0, 'finding');
    const reviewed = findings && (findings.length > 0 ? `${found} to consider, none blocking` : 'no findings');
    return {
        passed: `Passed: ${reviewed ?? (patch ? 'a patch is ready' : 'the run was read-only')}`,
        violation: 'Violation: Gemini tried to go beyond its limits',
        findings: `Failed: ${found}`,
        error: findings
            ? `Error: the review is incomplete, with ${found} so far`
            : 'Error: there is no verified answer',
        skipped: 'Skipped: Gemini did not run',
    }[verdict];
}
function row(text) {
    return (0,_safe_markdown_js__WEBPACK_IMPORTED_MODULE_1__.fit)(text, MOST_ROW_BYTES, _safe_markdown_js__WEBPACK_IMPORTED_MODULE_1__.safeLine).replaceAll('\n\n', ' ');
}
function list(items) {
    const more = items.length - MOST_ROWS;
    const shown = items.slice(0, MOST_ROWS).map(row);
    if (more > 0)
        shown.push(`and ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .thousands */ .oh)(more)} more, in \`report_file\``);
    return shown.map((item) => `- ${item}`).join('\n');
}
function sentences(items) {
    return items.length > 1 ? list(items) : items.map(row).join('');
}
function folded(title, ...parts) {
    return `<details><summary>${title}</summary>\n\n${blocks(...parts)}\n\n</details>`;
}
function blocks(...parts) {
    return parts.filter(Boolean).join('\n\n');
}
function evidence({ guards, tools, tokens, timings, model, cliVersion }) {
    if (guards.length === 0)
        return '';
    const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
    const held = guards.filter(({ status }) => status === 'held').length;
    const { total, ...phases } = timings;
    const calls = tools.map(({ name, success, fail }) => `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(name)}: ${success} ran, ${fail} failed or blocked`);
    return folded(`Evidence: ${held} of ${guards.length} guards clear, ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(tokens.total, 'token')}, ${seconds(total)}`, guards
        .map(({ name, status, evidence }) => `- ${GUARD_ICONS[status]} **${name}.** ${row(evidence)}`)
        .join('\n'), '**Tool calls**', list(calls) || 'None.', '**Run**', list([
        `Model ${model ? (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(model) : 'unknown'}, Gemini CLI ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(cliVersion ?? '')}`,
        `Tokens: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .thousands */ .oh)(tokens.input)} in (${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .thousands */ .oh)(tokens.cached)} cached), ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .thousands */ .oh)(tokens.output)} out`,
        `Time: ${Object.entries(phases)
            .map(([phase, ms]) => `${phase} ${seconds(ms)}`)
            .join(', ')}`,
    ]));
}
function leftOut({ leftOut: items }) {
    if (items.length === 0)
        return '';
    const rows = items.map(({ path, reason }) => `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)}: ${reason}`);
    return folded(`Left out: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(items.length, 'item')}`, list(rows));
}
/** The report as Markdown of at most `limit` bytes: the verdict, the answer, then the detail. */
function renderPage(report, limit) {
    const { verdict, reasons, notes, answer, plan, patch } = report;
    const top = blocks(`## ${ICONS[verdict]} ${headline(report)}`, sentences(reasons), NEXT_STEPS[verdict], sentences(notes));
    const bottom = blocks(leftOut(report), evidence(report));
    // We rendered a JSON answer ourselves, from parts made safe, so only a cut one is parsed again.
    const renderAnswer = (text) => report.result !== undefined && text === answer ? text : (0,_safe_markdown_js__WEBPACK_IMPORTED_MODULE_1__.safeMarkdown)(text);
    const texts = [answer, plan, patch].filter(Boolean).length;
    const room = Math.floor((limit - Buffer.byteLength(top + bottom) - _util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .KIB */ .nH) / Math.max(1, texts));
    return blocks(top, (0,_safe_markdown_js__WEBPACK_IMPORTED_MODULE_1__.fit)(answer, room, renderAnswer), plan && folded('Plan', (0,_safe_markdown_js__WEBPACK_IMPORTED_MODULE_1__.fit)(plan, room)), patch && `### Diff\n\n${(0,_safe_markdown_js__WEBPACK_IMPORTED_MODULE_1__.fit)(patch, room, (text) => (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)(text, 'diff'))}`, bottom);
}
/** The page, with a withheld answer below it. Nothing that is posted may use this. */
function renderJobSummary(report, limit) {
    const { withheldAnswer } = report;
    if (!withheldAnswer)
        return renderPage(report, limit);
    const answer = folded('⚠️ The withheld answer, from a run with a violation', 'Nothing that Gemini tried has run, and this answer was not posted. Do not trust it: whatever made Gemini try may have shaped it too.', (0,_safe_markdown_js__WEBPACK_IMPORTED_MODULE_1__.fit)(withheldAnswer, limit / 2 - _util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .KIB */ .nH));
    return blocks(renderPage(report, limit / 2), answer);
}


/***/ }),

/***/ 7403:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CUT_NOTICE: () => (/* binding */ CUT_NOTICE),
/* harmony export */   fit: () => (/* binding */ fit),
/* harmony export */   safeLine: () => (/* binding */ safeLine),
/* harmony export */   safeMarkdown: () => (/* binding */ safeMarkdown)
/* harmony export */ });
/* harmony import */ var _util_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7183);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9997);


/** Text without any of these holds no HTML, image, link target, mention, entity or open fence. */
const NEEDS_PARSING = /[<@&[]|```|~~~/;
/** Not the languages whose blocks GitHub acts on instead of showing them. */
const PLAIN_LANGUAGE = /^(?!suggestion|mermaid|geojson|topojson|stl)[\w+#.-]+/i;
const SAFE_URL = /^(https?:|mailto:|[^:]*$)/i;
/** A word joiner after `@` looks the same and notifies nobody. */
function withoutMentions(text) {
    return text.replace(/(?<![A-Za-z0-9])@(?!\u2060)/g, '@\u2060');
}
const BLOCK_PARENTS = ['root', 'blockquote', 'listItem', 'footnoteDefinition'];
function defuse(node, parent) {
    switch (node.type) {
        case 'text':
            return { type: 'text', value: withoutMentions(node.value) };
        case 'html':
            return BLOCK_PARENTS.includes(parent?.type ?? '')
                ? { type: 'code', lang: 'html', value: node.value }
                : { type: 'text', value: withoutMentions(node.value) };
        case 'image':
        case 'imageReference':
            return { type: 'text', value: withoutMentions(`(image: ${node.alt ?? ''})`) };
        case 'code':
            return { type: 'code', lang: PLAIN_LANGUAGE.exec(node.lang ?? '')?.[0], value: node.value };
        case 'link':
        case 'definition':
            if (!SAFE_URL.test(node.url))
                node.url = '#';
    }
    if ('children' in node) {
        node.children = node.children.map((child) => defuse(child, node));
    }
    return node;
}
function defused(text) {
    if (!NEEDS_PARSING.test(text))
        return text.trimEnd();
    return (0,_util_markdown_js__WEBPACK_IMPORTED_MODULE_0__.withMarkdown)(text, (tree) => (0,_util_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .printMarkdown */ .x)(defuse(tree)));
}
/**
 * Untrusted Markdown that can mention nobody, load no image, hold no HTML and leave no block
 * open. Its code blocks and code spans keep their content.
 */
function safeMarkdown(untrusted) {
    const text = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutControls */ .DJ)(untrusted);
    return defused(text) ?? (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(text);
}
/** The same for text that continues a line, such as a heading or a list item. */
function safeLine(untrusted) {
    const line = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(untrusted, Infinity);
    // After a first word, nothing in the line can start a block.
    return defused(`x ${line}`)?.slice(2) ?? (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(line);
}
const CUT_NOTICE = '\n\n**Cut to fit.** The `report_file` output holds all of it.';
/**
 * `render(text)` within `limit` bytes. The text is cut before it is rendered, because a cut
 * through rendered Markdown could open a code span and expose what it held.
 */
function fit(text, limit, render = safeMarkdown) {
    // Rendering adds escapes, so text that must be cut anyway starts a little short.
    let room = Buffer.byteLength(text) <= limit ? limit : Math.floor(limit * 0.95);
    for (;;) {
        const kept = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .headBytes */ .c4)(text, room);
        const rendered = render(kept) + (kept === text ? '' : CUT_NOTICE);
        const size = Buffer.byteLength(rendered);
        if (size <= limit || room === 0)
            return rendered;
        room = Math.floor(Buffer.byteLength(kept) * (limit / size) * 0.98);
    }
}


/***/ }),

/***/ 7183:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   walk: () => (/* binding */ walk),
/* harmony export */   withMarkdown: () => (/* binding */ withMarkdown),
/* harmony export */   x: () => (/* binding */ printMarkdown)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7391);
/* harmony import */ var mdast_util_gfm__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(844);
/* harmony import */ var mdast_util_to_markdown__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1286);
/* harmony import */ var micromark_extension_gfm__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2297);





const syntax = { extensions: [(0,micromark_extension_gfm__WEBPACK_IMPORTED_MODULE_1__/* .gfm */ .T)()], mdastExtensions: [(0,mdast_util_gfm__WEBPACK_IMPORTED_MODULE_2__/* .gfmFromMarkdown */ .C)()] };
const style = { extensions: [(0,mdast_util_gfm__WEBPACK_IMPORTED_MODULE_2__/* .gfmToMarkdown */ .H)({ tablePipeAlign: false })], bullet: '-' };
/** Several times what dense, honest Markdown needs. */
const BUDGET_MS = { base: 1_000, perCharacter: 0.05 };
/** Only a `vm` call can interrupt synchronous code. */
const timedContext = (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)();
/**
 * Parses `text` and hands the tree to `use`. Crafted text can cost the parser quadratic time or
 * its stack, so the work has a linear budget, and the result is undefined when that runs out.
 */
function withMarkdown(text, use) {
    const timeout = Math.ceil(BUDGET_MS.base + text.length * BUDGET_MS.perCharacter);
    try {
        const work = () => use((0,mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_3__/* .fromMarkdown */ .Y)(text, syntax));
        return (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.runInContext)('work()', Object.assign(timedContext, { work }), { timeout });
    }
    catch {
        return undefined;
    }
}
function printMarkdown(tree) {
    return (0,mdast_util_to_markdown__WEBPACK_IMPORTED_MODULE_4__/* .toMarkdown */ .l)(tree, style).trimEnd();
}
function* walk(node) {
    yield node;
    if ('children' in node)
        for (const child of node.children)
            yield* walk(child);
}


/***/ })

};
