export const id = 903;
export const ids = [903];
export const modules = {

/***/ 60903:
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
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 3 modules
var exec = __webpack_require__(81260);
// EXTERNAL MODULE: ./node_modules/semver/functions/valid.js
var valid = __webpack_require__(58780);
var valid_default = /*#__PURE__*/__webpack_require__.n(valid);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(41514);
// EXTERNAL MODULE: ./src/util/async.ts
var util_async = __webpack_require__(99332);
// EXTERNAL MODULE: ./src/util/failure.ts
var failure = __webpack_require__(12642);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
var external_node_os_default = /*#__PURE__*/__webpack_require__.n(external_node_os_);
// EXTERNAL MODULE: ./node_modules/ini/lib/ini.js
var ini = __webpack_require__(15756);
// EXTERNAL MODULE: ./node_modules/npm-registry-fetch/lib/index.js
var lib = __webpack_require__(5706);
var lib_default = /*#__PURE__*/__webpack_require__.n(lib);
// EXTERNAL MODULE: ./src/agent/gemini/install/versions.ts
var versions = __webpack_require__(25840);
;// CONCATENATED MODULE: ./src/agent/gemini/install/registry.ts
// Asks the registry that the runner's npm configuration names, through npm's own client library.






const TIMEOUT_MS = 30_000;
/** As in npm, a variable that is not set stays as it is written. */
function withVariables(text, env) {
    return text.replace(/\$\{(\w+)(\?)?\}/g, (whole, name, isOptional) => env[name] ?? (isOptional ? '' : whole));
}
function readFile(file, env) {
    return (0,external_node_fs_.existsSync)(file) ? (0,ini.parse)(withVariables((0,external_node_fs_.readFileSync)(file, 'utf8'), env)) : {};
}
function readVariables(env) {
    const settings = {};
    for (const [variable, value] of Object.entries(env)) {
        const name = /^npm_config_(.+)/i.exec(variable)?.[1];
        if (!name || !value)
            continue;
        settings[name.startsWith('//') ? name : name.toLowerCase().replace(/(?!^)_/g, '-')] = value;
    }
    return settings;
}
/**
 * Variables win over the user's file, and that over the global one. A project's file does not count,
 * since a pull request could write it. https://docs.npmjs.com/cli/configuring-npm/npmrc
 */
function readSettings(env) {
    const variables = readVariables(env);
    const userFile = variables.userconfig ?? external_node_path_default().join(env.HOME ?? external_node_os_default().homedir(), '.npmrc');
    const own = { ...readFile(userFile, env), ...variables };
    const prefix = own.prefix ?? external_node_path_default().dirname(external_node_path_default().dirname(process.execPath));
    const globalFile = own.globalconfig ?? external_node_path_default().join(prefix, 'etc', 'npmrc');
    return { ...readFile(globalFile, env), ...own };
}
/** The library finds the scope's registry, and the credentials for it, in the settings themselves. */
function optionsFor(settings, signal) {
    const { cafile, noproxy } = settings;
    return {
        ...settings,
        // In the settings, this is npm's own folder.
        cache: undefined,
        spec: versions/* PACKAGE */.Hy,
        ca: cafile && (0,external_node_fs_.existsSync)(cafile) ? (0,external_node_fs_.readFileSync)(cafile, 'utf8') : settings.ca,
        strictSSL: String(settings['strict-ssl']) !== 'false',
        httpsProxy: settings['https-proxy'],
        noProxy: noproxy,
        timeout: TIMEOUT_MS,
        signal,
    };
}
/** `route` follows the registry's address. */
function askRegistry(route, env, signal) {
    return lib_default()(route, optionsFor(readSettings(env), signal));
}

;// CONCATENATED MODULE: ./src/agent/gemini/install/download.ts














const MAX_TRIES = 3;
const WAIT_MS = 1_000;
const versionList = schemas/* object */.Ikc({
    'dist-tags': schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()),
    versions: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ dist: schemas/* object */.Ikc({ integrity: schemas/* string */.YjP().optional() }) })),
});
/** A download can also break after it has begun, so all of it is tried again. */
async function withRetries(work, { clock, signal, log }) {
    for (let tries = 1;; tries++) {
        try {
            return await (0,util_async/* untilAborted */.Eu)(work(), signal);
        }
        catch (error) {
            signal.throwIfAborted();
            const why = (0,util_text/* oneLine */.TN)((0,failure/* messageOf */.bD)(error));
            if (tries < MAX_TRIES) {
                log.debug(`Asking the registry again: ${why}`);
                await clock.sleep(WAIT_MS, signal);
                continue;
            }
            throw new failure/* Failure */.HR(`Gemini CLI could not be downloaded (${why}): check \`gemini_cli_version\` and the registry in the runner's npm configuration, or set \`gemini_cli_path\`.`);
        }
    }
}
/** Asks the registry what an exact version or a dist-tag stands for. */
async function lookUp(spec, downloader) {
    const list = await withRetries(async () => {
        const response = await askRegistry(versions/* PACKAGE */.Hy.replace('/', '%2f'), downloader.env, downloader.signal);
        return versionList.parse(await response.json());
    }, downloader);
    const version = list['dist-tags'][spec] ?? spec;
    const integrity = list.versions[version]?.dist.integrity;
    if (valid_default()(version) && integrity?.startsWith('sha512-'))
        return { version, integrity };
    throw new failure/* Failure */.HR(`The registry has no Gemini CLI "${spec}" with a SHA-512 integrity: correct \`gemini_cli_version\`.`);
}
async function* hashed(chunks, hash) {
    for await (const chunk of chunks) {
        hash.update(chunk);
        yield chunk;
    }
}
/** Inflates while the bytes arrive. */
async function saveArchive({ version, integrity }, file, { env, signal }) {
    const { body } = await askRegistry(`${versions/* PACKAGE */.Hy}/-/gemini-cli-${version}.tgz`, env, signal);
    const hash = (0,external_node_crypto_.createHash)('sha512');
    const gunzip = (0,external_node_zlib_.createGunzip)({ chunkSize: util_text/* MIB */.D6 });
    await (0,external_node_stream_promises_.pipeline)(hashed(body, hash), gunzip, (0,external_node_fs_.createWriteStream)(file, { highWaterMark: 16 * util_text/* MIB */.D6 }), {
        signal,
    });
    if (`sha512-${hash.digest('base64')}` !== integrity) {
        throw new Error('it failed its integrity check');
    }
}
/** Puts a release's verified files into the new `folder`. Nothing in the package is run. */
async function download(release, folder, downloader) {
    await withRetries(() => saveArchive(release, `${folder}.tar`, downloader), downloader);
    await (0,promises_.mkdir)(folder);
    // GNU tar would take the drive of a whole Windows path for a host.
    const args = [
        '-xf',
        `../${external_node_path_default().basename(folder)}.tar`,
        '--strip-components=1',
        '--no-same-owner',
    ];
    const options = { cwd: folder, silent: true, ignoreReturnCode: true };
    const { exitCode, stderr } = await (0,exec/* getExecOutput */.H)('tar', args, options);
    if (exitCode === 0)
        return;
    throw new failure/* Failure */.HR(`Gemini CLI could not be unpacked (${(0,util_text/* oneLine */.TN)(stderr)}): check the cache folder.`);
}


/***/ })

};
