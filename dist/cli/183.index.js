export const id = 183;
export const ids = [183];
export const modules = {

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
