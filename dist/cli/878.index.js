export const id = 878;
export const ids = [878];
export const modules = {

/***/ 4878:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   grep: () => (/* binding */ grep)
/* harmony export */ });
/* harmony import */ var brace_expansion__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9540);
/* harmony import */ var _base_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6579);
/* harmony import */ var _base_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1524);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(766);




const MOST_MATCHES = 100;
const MOST_LINE_BYTES = 400;
const TIME_LIMIT_MS = 30_000;
function pathspecs(glob) {
    return (0,brace_expansion__WEBPACK_IMPORTED_MODULE_0__/* .expand */ .fT)(glob ?? '', { max: 100 }).flatMap((given) => {
        const pattern = given.replace(/^\.\/|^\.$|\/$/g, '');
        if (/^\/|^[a-z]:|\\|(^|\/)\.\.(\/|$)/i.test(pattern)) {
            throw new Error('include_pattern must be a relative path inside the project.');
        }
        const anchored = pattern.includes('/') ? pattern : `**/${pattern}`;
        return pattern ? [`:(glob)${anchored}`, `:(glob)${anchored}/**`] : [];
    });
}
/** Searches the snapshot, and nothing else: git follows no links here. Throws what the model should read. */
async function grep({ cwd, source }, pattern, glob, signal) {
    const { env, dir } = await source.openStore();
    const flags = ['--no-index', '-I', '--line-number', '--ignore-case', '--perl-regexp'];
    const { status, stdout, stderr, overflowed } = await (0,_base_process_js__WEBPACK_IMPORTED_MODULE_2__/* .runProcess */ .R)('git', [
        '-C',
        cwd,
        '-c',
        'core.quotePath=false',
        'grep',
        ...flags,
        '-e',
        pattern,
        '--',
        ...pathspecs(glob),
    ], {
        // Not the snapshot: Windows looks for a program in the working folder first.
        cwd: dir,
        env: (0,_base_git_js__WEBPACK_IMPORTED_MODULE_1__/* .gitEnvironment */ ._K)({ ...env, GIT_WORK_TREE: cwd, LC_ALL: 'C.UTF-8' }),
        signal: AbortSignal.any([signal, AbortSignal.timeout(TIME_LIMIT_MS)]),
        outputLimit: 4 * _base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .MIB */ .D6,
    });
    if (status === 1)
        return 'No matches.';
    if (status !== 0 && !overflowed)
        throw new Error((0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(stderr) || 'The search took too long.');
    const lines = stdout.trimEnd().split('\n', MOST_MATCHES + 1);
    const shown = lines.slice(0, MOST_MATCHES).map((line) => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(line, MOST_LINE_BYTES));
    if (overflowed || lines.length > MOST_MATCHES)
        shown.push('There are more matches: narrow the search.');
    return shown.join('\n');
}


/***/ })

};
