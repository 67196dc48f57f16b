export const id = 403;
export const ids = [403,183];
export const modules = {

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
