export const id = 17;
export const ids = [17];
export const modules = {

/***/ 7017:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   download: () => (/* binding */ download),
/* harmony export */   lookUp: () => (/* binding */ lookUp)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_6___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_6__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(1514);
/* harmony import */ var _util_failure_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2642);
/* harmony import */ var _util_process_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2017);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9997);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5948);












async function npm(args, { scratch, signal }) {
    // With `--global`, npm reads no project's `.npmrc`, wherever the scratch folder lies.
    const flags = ['--global', '--json', '--ignore-scripts', '--no-update-notifier', '--logs-max=0'];
    const { status, stdout, stderr } = await (0,_util_process_js__WEBPACK_IMPORTED_MODULE_8__/* .runProcess */ .R)('npm', [...args, ...flags], {
        cwd: scratch,
        signal,
    });
    signal.throwIfAborted();
    const answer = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_9__/* .tryJson */ .MR)(stdout);
    if (status === 0)
        return answer;
    throw new _util_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .Failure */ .HR(`Gemini CLI could not be downloaded (${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_9__/* .oneLine */ .TN)(answer?.error?.summary ?? stderr)}): check \`gemini_cli_version\` and the registry in the runner's npm configuration, or set \`gemini_cli_path\`.`);
}
const viewed = zod__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP(),
    'dist.integrity': zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP().startsWith('sha512-'),
});
/** Asks the registry what an exact version or a dist-tag stands for. */
async function lookUp(spec, downloader) {
    const answer = await npm(['view', `${_versions_js__WEBPACK_IMPORTED_MODULE_10__/* .PACKAGE */ .Hy}@${spec}`, 'version', 'dist.integrity'], downloader);
    const { data } = viewed.safeParse([answer].flat().at(-1));
    if (data)
        return { version: data.version, integrity: data['dist.integrity'] };
    throw new _util_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .Failure */ .HR(`The registry has no Gemini CLI "${spec}" with a SHA-512 integrity: correct \`gemini_cli_version\`.`);
}
/** The manual and the browser agent: a quarter of the bytes, for tools that are never on offer. */
const UNUSED = ['docs', 'examples', 'bundled'];
/** Inflating the network's small chunks one by one takes a quarter longer. */
async function* inBatches(chunks, hash) {
    let [batch, size] = [[], 0];
    for await (const chunk of chunks) {
        hash.update(chunk);
        batch.push(chunk);
        if ((size += chunk.length) < _util_text_js__WEBPACK_IMPORTED_MODULE_9__/* .MIB */ .D6)
            continue;
        yield Buffer.concat(batch);
        [batch, size] = [[], 0];
    }
    yield Buffer.concat(batch);
}
/** Unpacks while the bytes arrive. The caller discards the folder when this throws. */
async function unpack(tarball, release, folder, signal) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(folder, { recursive: true, force: true });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)(folder, { recursive: true });
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha512');
    // With room to run ahead, inflating does not wait for tar.
    const input = (0,node_zlib__WEBPACK_IMPORTED_MODULE_6__.createGunzip)({ chunkSize: 4 * _util_text_js__WEBPACK_IMPORTED_MODULE_9__/* .MIB */ .D6, highWaterMark: 16 * _util_text_js__WEBPACK_IMPORTED_MODULE_9__/* .MIB */ .D6 });
    const received = (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_5__.pipeline)(inBatches(tarball, hash), input, { signal }).then(() => true, () => false);
    const args = [
        '-xf',
        '-',
        '--strip-components=1',
        '--no-same-owner',
        ...UNUSED.map((name) => `--exclude=package/bundle/${name}`),
    ];
    try {
        const { status, stderr } = await (0,_util_process_js__WEBPACK_IMPORTED_MODULE_8__/* .runProcess */ .R)('tar', args, { cwd: folder, input, signal });
        signal.throwIfAborted();
        input.resume();
        if (!(await received) || `sha512-${hash.digest('base64')}` !== release.integrity) {
            throw new _util_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .Failure */ .HR(`The download of Gemini CLI ${release.version} failed its integrity check: run again, and check the registry in the runner's npm configuration.`);
        }
        if (status !== 0)
            throw new _util_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .Failure */ .HR(`Gemini CLI could not be unpacked (${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_9__/* .oneLine */ .TN)(stderr)}): check the cache folder.`);
    }
    finally {
        tarball.destroy();
    }
}
/** Streams straight from the registry, which takes a third of npm's time. */
async function downloadDirectly(release, folder, downloader) {
    // Node loads its HTTP client on first use, so let that happen while npm starts.
    const [listed] = await Promise.all([npm(['config', 'list'], downloader), fetch('data:,')]);
    const config = listed;
    const proxied = Object.entries(process.env).some(([name, url]) => url && /^https?_proxy$/i.test(name));
    if (proxied || config.proxy || config['https-proxy'])
        throw new Error('a proxy is configured');
    const registry = String(config['@google:registry'] ?? config.registry).replace(/\/$/, '');
    const url = `${registry}/${_versions_js__WEBPACK_IMPORTED_MODULE_10__/* .PACKAGE */ .Hy}/-/gemini-cli-${release.version}.tgz`;
    const { ok, status, body } = await fetch(url, { signal: downloader.signal });
    if (!ok || !body)
        throw new Error(`HTTP ${status}`);
    await unpack(node_stream__WEBPACK_IMPORTED_MODULE_4__.Readable.fromWeb(body), release, folder, downloader.signal);
}
/** Puts a release's verified files into `folder`. Nothing in the package is run. */
async function download(release, folder, downloader) {
    const { scratch, signal, log } = downloader;
    try {
        await downloadDirectly(release, folder, downloader);
    }
    catch (error) {
        signal.throwIfAborted();
        // npm knows the registry's credentials, proxy and certificates, and how to retry.
        log.debug(`Downloading through npm instead: ${(0,_util_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}`);
        await npm(['pack', `${_versions_js__WEBPACK_IMPORTED_MODULE_10__/* .PACKAGE */ .Hy}@${release.version}`, '--fetch-retry-mintimeout=1000'], downloader);
        const tarball = node_path__WEBPACK_IMPORTED_MODULE_3___default().join(scratch, `google-gemini-cli-${release.version}.tgz`);
        await unpack((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(tarball), release, folder, signal);
    }
}


/***/ })

};
