export const id = 568;
export const ids = [568];
export const modules = {

/***/ 99568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  download: () => (/* binding */ download),
  lookUp: () => (/* binding */ lookUp)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
var external_node_http_default = /*#__PURE__*/__webpack_require__.n(external_node_http_);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(44708);
var external_node_https_default = /*#__PURE__*/__webpack_require__.n(external_node_https_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(41514);
// EXTERNAL MODULE: ./src/util/failure.ts
var failure = __webpack_require__(12642);
// EXTERNAL MODULE: ./src/util/process.ts
var util_process = __webpack_require__(22017);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(98995);
;// CONCATENATED MODULE: ./src/agent/gemini/install/npm.ts






/** With `--global`, npm reads no project's `.npmrc`, wherever it is started. */
const FLAGS = ['--global', '--json', '--ignore-scripts', '--no-update-notifier', '--logs-max=0'];
/** A container job may have no npm on its PATH, but the runner's own Node comes with one. */
const NPM_BESIDE_NODE = ['../lib', '.']
    .map((folder) => external_node_path_default().join(external_node_path_default().dirname(process.execPath), folder, 'node_modules', 'npm'))
    .find((folder) => (0,external_node_fs_.existsSync)(external_node_path_default().join(folder, 'bin', 'npm-cli.js')));
function npmCommand(args) {
    if (!NPM_BESIDE_NODE)
        return ['npm', [...args, ...FLAGS]];
    return [process.execPath, [external_node_path_default().join(NPM_BESIDE_NODE, 'bin', 'npm-cli.js'), ...args, ...FLAGS]];
}
/** Runs npm's own library for its settings, in a fifth of the time that starting npm takes. */
async function loadConfig(npmPath, cwd) {
    const fromNpm = (0,external_node_module_.createRequire)(external_node_path_default().join(npmPath, 'package.json'));
    const Config = fromNpm('@npmcli/config');
    const definitions = fromNpm('@npmcli/config/lib/definitions');
    // It writes to the environment that it is given.
    const env = { ...process.env };
    const config = new Config({ ...definitions, npmPath, cwd, env, argv: ['node', 'npm', ...FLAGS] });
    await config.load();
    return config;
}
/** The runner's npm settings. */
async function npmConfig(cwd) {
    if (NPM_BESIDE_NODE)
        return loadConfig(NPM_BESIDE_NODE, cwd);
    const { getExecOutput } = await __webpack_require__.e(/* import() */ 260).then(__webpack_require__.bind(__webpack_require__, 81260));
    const { stdout } = await getExecOutput(...npmCommand(['config', 'list']), { cwd, silent: true });
    return new Map(Object.entries(JSON.parse(stdout)));
}
/** Runs a command that goes to the registry, and so may hang. Returns its JSON output. */
async function npm(args, cwd, signal) {
    const { status, stdout, stderr } = await (0,util_process/* runProcess */.R)(...npmCommand(args), { cwd, signal });
    signal.throwIfAborted();
    const answer = (0,util_text/* tryJson */.MR)(stdout.toString());
    if (status === 0)
        return answer;
    throw new failure/* Failure */.HR(`Gemini CLI could not be downloaded (${(0,util_text/* oneLine */.TN)(answer?.error?.summary ?? stderr)}): check \`gemini_cli_version\` and the registry in the runner's npm configuration, or set \`gemini_cli_path\`.`);
}

// EXTERNAL MODULE: ./src/agent/gemini/install/versions.ts
var versions = __webpack_require__(25840);
;// CONCATENATED MODULE: ./src/agent/gemini/install/download.ts














const viewed = schemas/* object */.Ikc({
    version: schemas/* string */.YjP(),
    'dist.integrity': schemas/* string */.YjP().startsWith('sha512-'),
});
/** Asks the registry what an exact version or a dist-tag stands for. */
async function lookUp(spec, { scratch, signal }) {
    const args = ['view', `${versions/* PACKAGE */.Hy}@${spec}`, 'version', 'dist.integrity'];
    const answer = await npm(args, scratch, signal);
    const { data } = viewed.safeParse([answer].flat().at(-1));
    if (data)
        return { version: data.version, integrity: data['dist.integrity'] };
    throw new failure/* Failure */.HR(`The registry has no Gemini CLI "${spec}" with a SHA-512 integrity: correct \`gemini_cli_version\`.`);
}
/** The manual and the browser agent: a quarter of the bytes, for tools that are never on offer. */
const UNUSED = ['docs', 'examples', 'bundled'];
/** Inflating the network's small chunks one by one takes a quarter longer. */
async function* inBatches(chunks, hash) {
    let batch = [];
    let size = 0;
    for await (const chunk of chunks) {
        hash.update(chunk);
        batch.push(chunk);
        size += chunk.length;
        if (size < util_text/* MIB */.D6)
            continue;
        yield Buffer.concat(batch);
        batch = [];
        size = 0;
    }
    yield Buffer.concat(batch);
}
/** Unpacks while the bytes arrive. The caller discards the folder when this throws. */
async function unpack(tarball, release, folder, signal) {
    await (0,promises_.rm)(folder, { recursive: true, force: true });
    await (0,promises_.mkdir)(folder, { recursive: true });
    const hash = (0,external_node_crypto_.createHash)('sha512');
    // With room to run ahead, inflating does not wait for tar.
    const input = (0,external_node_zlib_.createGunzip)({ chunkSize: 4 * util_text/* MIB */.D6, highWaterMark: 16 * util_text/* MIB */.D6 });
    const received = (0,external_node_stream_promises_.pipeline)(inBatches(tarball, hash), input, { signal }).then(() => true, () => false);
    const args = [
        '-xf',
        '-',
        '--strip-components=1',
        '--no-same-owner',
        ...UNUSED.map((name) => `--exclude=package/bundle/${name}`),
    ];
    try {
        const { status, stderr } = await (0,util_process/* runProcess */.R)('tar', args, { cwd: folder, input, signal });
        signal.throwIfAborted();
        input.resume();
        if (!(await received) || `sha512-${hash.digest('base64')}` !== release.integrity) {
            throw new failure/* Failure */.HR(`The download of Gemini CLI ${release.version} failed its integrity check: run again, and check the registry in the runner's npm configuration.`);
        }
        if (status !== 0) {
            throw new failure/* Failure */.HR(`Gemini CLI could not be unpacked (${(0,util_text/* oneLine */.TN)(stderr)}): check the cache folder.`);
        }
    }
    finally {
        tarball.destroy();
    }
}
const MAX_SILENCE_MS = 30_000;
/** Not `fetch`, which would first have to load and compile its parser. */
function get(url, signal) {
    const client = url.protocol === 'http:' ? (external_node_http_default()) : (external_node_https_default());
    return new Promise((resolve, reject) => {
        const request = client.get(url, { signal, timeout: MAX_SILENCE_MS }, resolve);
        request.on('error', reject);
        request.on('timeout', () => request.destroy(new Error('the registry has gone silent')));
    });
}
/** Streams straight from the registry, which takes a third of npm's time. */
async function downloadDirectly(release, folder, downloader) {
    const { scratch, signal } = downloader;
    const config = await npmConfig(scratch);
    const proxied = Object.entries(process.env).some(([name, url]) => url && /^https?_proxy$/i.test(name));
    if (proxied || config.get('proxy') || config.get('https-proxy')) {
        throw new Error('a proxy is configured');
    }
    const registry = String(config.get('@google:registry') ?? config.get('registry')).replace(/\/$/, '');
    const url = new URL(`${registry}/${versions/* PACKAGE */.Hy}/-/gemini-cli-${release.version}.tgz`);
    const response = await get(url, signal);
    if (response.statusCode === 200)
        return unpack(response, release, folder, signal);
    response.destroy();
    throw new Error(`HTTP ${response.statusCode}`);
}
/** Puts a release's verified files into `folder`. Nothing in the package is run. */
async function download(release, folder, downloader) {
    const { scratch, signal, log } = downloader;
    try {
        await downloadDirectly(release, folder, downloader);
    }
    catch (error) {
        signal.throwIfAborted();
        // npm knows the registry's credentials, proxy and certificates. It also retries, and follows redirects.
        log.debug(`Downloading through npm instead: ${(0,failure/* messageOf */.bD)(error)}`);
        const args = ['pack', `${versions/* PACKAGE */.Hy}@${release.version}`, '--fetch-retry-mintimeout=1000'];
        await npm(args, scratch, signal);
        const tarball = external_node_path_default().join(scratch, `google-gemini-cli-${release.version}.tgz`);
        await unpack((0,external_node_fs_.createReadStream)(tarball), release, folder, signal);
    }
}


/***/ })

};
