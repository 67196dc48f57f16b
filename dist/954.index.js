export const id = 954;
export const ids = [954];
export const modules = {

/***/ 14954:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/config/network.ts
var network = __webpack_require__(69264);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/util/failure.ts
var failure = __webpack_require__(12642);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/config/inputs.ts + 1 modules
var inputs = __webpack_require__(33028);
;// CONCATENATED MODULE: ./src/hosts/terminal/arguments.ts




const SWITCHES = [
    'use_vertex_ai',
    'use_gemini_code_assist',
    'gemini_debug',
    'staged',
    'json',
    'help',
    'version',
];
/** Each use of one of these adds to the list. Of any other option, the last use counts. */
const LISTS = ['include', 'exclude', 'rules'];
const DESCRIPTIONS = {
    ...Object.fromEntries(Object.entries(inputs/* COMMON */.Sq).map(([name, type]) => [name, type.description])),
    staged: 'work on exactly what is staged',
    patch_file: 'where `--task patch` saves its patch',
    sarif_file: "save a review's findings as SARIF",
    code_quality_file: "save a review's findings as GitLab's Code Quality report",
    transcript_file: 'save the whole exchange with the model in this file',
    json: 'print the report instead of the answer',
    help: 'show this text',
    version: 'show the version',
};
const flagOf = (name) => name.replaceAll('_', '-');
function help() {
    const options = Object.entries(DESCRIPTIONS)
        .filter(([, description]) => description)
        .map(([name, description]) => {
        const usage = `--${flagOf(name)}${SWITCHES.includes(name) ? '' : ' <value>'}`;
        return `  ${usage.padEnd(30)}${description}`;
    });
    return `Runs Gemini CLI on a copy of the current folder, read-only, and checks that it stayed so.

Usage:
  gemini-plan-guard [options] "prompt"     (piped input is added to the prompt)
  gemini-plan-guard --base <ref>           review everything since a branch
  gemini-plan-guard --staged               review what is staged
  gemini-plan-guard audit <file | ->       judge the saved -o json output of any Gemini run

Options:
${options.join('\n')}

Credentials come from Gemini CLI's own variables, such as GEMINI_API_KEY.
Exit codes: 0 passed or skipped, 1 violation or findings, 2 error.`;
}
function readArguments(args) {
    const secret = Object.keys(inputs/* SECRETS */.cW).find((name) => args.some((arg) => arg.split('=')[0] === `--${flagOf(name)}`));
    if (secret) {
        throw new failure/* Failure */.HR(`There is no --${flagOf(secret)}, since other programs can see flags: set Gemini CLI's own variable, such as GEMINI_API_KEY.`);
    }
    const options = {};
    for (const name of Object.keys(DESCRIPTIONS)) {
        options[flagOf(name)] = {
            type: SWITCHES.includes(name) ? 'boolean' : 'string',
            multiple: true,
        };
    }
    options.help = { type: 'boolean', short: 'h' };
    try {
        const { values, positionals } = (0,external_node_util_.parseArgs)({ args, options, allowPositionals: true });
        const entries = Object.entries(values).map(([flag, given]) => {
            const all = [given].flat().map(String);
            return [flag.replaceAll('-', '_'), LISTS.includes(flag) ? all.join('\n') : all.at(-1)];
        });
        return { values: Object.fromEntries(entries), words: positionals };
    }
    catch (error) {
        throw new failure/* Failure */.HR(`${(0,failure/* messageOf */.bD)(error)} (see --help)`);
    }
}
/** The value of `--settings`, which can hold secrets, also when other arguments are wrong. */
function settingsIn(args) {
    const { values } = (0,external_node_util_.parseArgs)({ args, options: { settings: { type: 'string' } }, strict: false });
    return String(values.settings ?? '');
}
/** Messages name inputs as the action does. This names them as the command does. */
function inFlagTerms(message) {
    return message.replace(/`([a-z_]+)(?:: (\w+))?`/g, (whole, name, value) => {
        if ((0,util_text/* wasQuoted */.cC)(whole.slice(1, -1)))
            return whole;
        if (name === 'gcp_access_token')
            return '`GOOGLE_CLOUD_ACCESS_TOKEN`';
        if (name in inputs/* SECRETS */.cW)
            return whole.toUpperCase();
        return DESCRIPTIONS[name] ? `\`--${flagOf(name)}${value ? ` ${value}` : ''}\`` : whole;
    });
}

// EXTERNAL MODULE: ./src/agent/audit/tools.ts
var audit_tools = __webpack_require__(42122);
// EXTERNAL MODULE: ./src/agent/gemini/result.ts
var result = __webpack_require__(89432);
// EXTERNAL MODULE: ./src/agent/tool-names.ts
var tool_names = __webpack_require__(32670);
// EXTERNAL MODULE: ./src/util/files.ts
var files = __webpack_require__(75787);
;// CONCATENATED MODULE: ./src/hosts/terminal/audit-command.ts






const MAX_BYTES = 64 * util_text/* MIB */.D6;
const CURE = 'save the standard output of `gemini -o json`';
function toolsIn(text, name) {
    if (!text.trim()) {
        throw new failure/* Failure */.HR(`${name} is empty, as it is after a failed run, whose error goes to standard error: ${CURE}.`);
    }
    if (/^\{"type":\s*"(init|message|tool_use|result)"/m.test(text)) {
        throw new failure/* Failure */.HR(`${name} is \`stream-json\` output, which has no \`stats.tools.byName\`: ${CURE}.`);
    }
    const results = (0,result/* findResults */.C)(text);
    const started = text.match(/\{\s*"session_id":/g)?.length ?? 0;
    if (results.length === 0 || results.length < started) {
        throw new failure/* Failure */.HR(`${name} holds no JSON result, or one that is cut short: ${CURE}, whole.`);
    }
    const tools = (0,audit_tools/* sumUses */.MR)(results.flatMap((result) => result.tools ?? []));
    const uncounted = results.find((result) => !result.tools);
    // A write in one result is an answer, whatever is missing from another.
    if (uncounted && (0,audit_tools/* toolViolations */.xX)(tools, tool_names/* HARMLESS_STOCK_TOOLS */.js).length === 0) {
        const why = uncounted.error
            ? `, since the run failed (${(0,util_text/* oneLine */.TN)(uncounted.error.message)})`
            : '';
        throw new failure/* Failure */.HR(`${name} has no usable \`stats.tools.byName\`${why}, so it cannot show what the run did: ${CURE} from a run that ends.`);
    }
    return tools;
}
/** Judges the saved output of anyone's Gemini run, in `file` or on standard input. */
async function auditSaved([file, extra]) {
    if (!file || extra)
        throw new failure/* Failure */.HR('`audit` takes one file, or - for standard input.');
    const name = file === '-' ? 'Standard input' : (0,util_text/* code */.aY)(file);
    const bytes = file === '-'
        ? await (0,files/* readUpTo */.Vc)(process.stdin, MAX_BYTES)
        : await (0,files/* readNamedFile */.wh)({ input: 'audit', path: file }, process.cwd(), MAX_BYTES);
    if (bytes.length > MAX_BYTES) {
        throw new failure/* Failure */.HR(`${name} is larger than ${MAX_BYTES / util_text/* MIB */.D6} MiB: ${CURE}, alone.`);
    }
    const tools = toolsIn((0,util_text/* decodeText */.g7)(bytes, name), name);
    const reasons = (0,audit_tools/* toolViolations */.xX)(tools, tool_names/* HARMLESS_STOCK_TOOLS */.js);
    if (tools.some((tool) => tool.name === 'write_file')) {
        reasons.push('In Plan Mode, `write_file` may have saved only the plan file. The counts cannot tell that from any other write.');
    }
    if (reasons.length > 0)
        return { verdict: 'violation', reasons, tools };
    const calls = (0,util_text/* count */.U9)((0,audit_tools/* totalCalls */.cO)(tools), 'tool call');
    return {
        verdict: 'passed',
        reasons: [`No write tool shows in ${calls}. Hooks and MCP servers can act without one.`],
        tools,
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
var external_node_os_default = /*#__PURE__*/__webpack_require__.n(external_node_os_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/config/config.ts + 1 modules
var config_config = __webpack_require__(12318);
// EXTERNAL MODULE: ./src/util/deadline.ts
var deadline = __webpack_require__(84054);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/config/text-inputs.ts
var text_inputs = __webpack_require__(3161);
;// CONCATENATED MODULE: ./src/hosts/terminal/stdin.ts




/** As long as Gemini CLI waits. A CI system may leave standard input open for ever. */
const PATIENCE_MS = 1_000;
async function inputArrives(log) {
    try {
        await (0,external_node_events_.once)(process.stdin, 'readable', { signal: AbortSignal.timeout(PATIENCE_MS) });
        return process.stdin.readableLength > 0;
    }
    catch {
        log.warning('Standard input was silent for a second, so it is not read. Add - to wait for it.');
        process.stdin.destroy();
        return false;
    }
}
/** The argument, followed by whatever is piped in. */
async function promptOf({ values, words }, log) {
    const [given, extra] = [...words.filter((word) => word !== '-'), values.prompt].filter(Boolean);
    if (extra)
        throw new failure/* Failure */.HR('There is more than one prompt: put it all in one pair of quotes.');
    const needed = !(given ?? values.prompt_file ?? values.command ?? values.base ?? values.staged);
    const reads = words.includes('-') || (!process.stdin.isTTY && (needed || (await inputArrives(log))));
    const bytes = reads ? await (0,files/* readUpTo */.Vc)(process.stdin, text_inputs/* MAX_PROMPT_BYTES */.Os) : Buffer.alloc(0);
    if (bytes.length === 0)
        return given;
    return [given, (0,text_inputs/* toText */.fE)(bytes, 'Standard input')].filter(Boolean).join('\n\n');
}

;// CONCATENATED MODULE: ./src/hosts/terminal/host.ts








function cacheFolder() {
    const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
    const inHome = process.platform === 'darwin' ? 'Library/Caches' : '.cache';
    return XDG_CACHE_HOME || LOCALAPPDATA || external_node_path_default().join(external_node_os_default().homedir(), inHome);
}
/** The options that name a file to write, with the task that makes it. */
const OUTPUT_FILES = {
    patch_file: 'patch',
    sarif_file: 'review',
    code_quality_file: 'review',
    transcript_file: undefined,
};
function checkOutputFiles(values, task) {
    const reasons = [];
    for (const [name, maker] of Object.entries(OUTPUT_FILES)) {
        const file = values[name];
        if (file && maker && maker !== task.name) {
            reasons.push(`\`${name}\` needs \`task: ${maker}\`: add that, or remove it.`);
        }
        if (file && !(0,external_node_fs_.existsSync)(external_node_path_default().dirname(file))) {
            reasons.push(`The folder of \`${name}\` ${(0,util_text/* code */.aY)(file)} does not exist: create it.`);
        }
    }
    return reasons;
}
/** An earlier run's file must not pass for this run's. */
async function replaceFile(file, content) {
    if (!file)
        return;
    await (content === undefined ? (0,promises_.rm)(file, { force: true }) : (0,promises_.writeFile)(file, content));
}
async function temporaryPatchFile() {
    const folder = await (0,promises_.mkdtemp)(external_node_path_default().join(external_node_os_default().tmpdir(), 'gemini-plan-guard-patch-'));
    return external_node_path_default().join(folder, 'changes.patch');
}
/** Runs a task in the current folder. A terminal has nowhere to post, so it ignores effects. */
class TerminalHost {
    args;
    printer;
    log;
    redact;
    /** The repository's root, once the arguments have proved good. */
    #root;
    constructor(args, printer) {
        this.args = args;
        this.printer = printer;
        this.log = printer.log;
        this.redact = printer.redact;
    }
    async start() {
        const { values } = this.args;
        const raw = { ...values, prompt: await promptOf(this.args, this.log) };
        const topic = values.staged ? 'change' : undefined;
        const facts = { workspace: process.cwd(), topic, allowsAnyFolder: true };
        const reasons = checkOutputFiles(values, (0,config_config/* readIntent */.N)(raw, facts).task);
        const config = await (0,config_config/* loadConfig */.Z)(raw, { ...facts, reasons });
        this.#root = config.checkout.root;
        const folders = { temp: external_node_os_default().tmpdir(), cache: cacheFolder() };
        return { ...config, folders, deadline: (0,deadline/* startDeadline */.d)(config.inputs.timeout_minutes) };
    }
    gather() {
        return Promise.resolve({ source: { kind: this.args.values.staged ? 'staged' : 'folder' } });
    }
    async save({ patch, sarif, codeQuality, transcript = '' }) {
        // A mistake on the command line must not cost the user an earlier run's files.
        if (!this.#root)
            return undefined;
        const { values } = this.args;
        const patchFile = values.patch_file ?? (patch && (await temporaryPatchFile()));
        await replaceFile(values.transcript_file, transcript);
        await replaceFile(values.sarif_file, sarif);
        await replaceFile(values.code_quality_file, codeQuality);
        await replaceFile(patchFile, patch);
        return patch && patchFile && external_node_path_default().resolve(patchFile);
    }
    publish(report) {
        const { printer, log } = this;
        const { notes, leftOut, patchFile } = report;
        if (!printer.printsReport)
            this.#printAnswer(report);
        for (const note of notes)
            log.info(note);
        if (leftOut.length > 0) {
            log.info(`Left out: ${(0,util_text/* count */.U9)(leftOut.length, 'item')}, which --json lists`);
        }
        if (patchFile)
            log.info(`Patch saved in ${patchFile}`);
        printer.judgement(report);
        return Promise.resolve();
    }
    /** A person reads a terminal and a hook's output. Anything else gets Markdown, which it may post. */
    #printAnswer(report) {
        const { answer, result, findings } = report;
        const { staged, output_schema: schema } = this.args.values;
        const toPath = (file) => external_node_path_default().relative('', external_node_path_default().join(this.#root ?? '', file));
        if (schema && result !== undefined)
            this.printer.json(result);
        else if (findings && answer && (process.stdout.isTTY || staged)) {
            this.printer.findings(report, toPath);
        }
        else
            this.printer.text(answer);
    }
}

// EXTERNAL MODULE: ./src/config/secrets.ts
var secrets = __webpack_require__(38019);
// EXTERNAL MODULE: ./src/report/verdict.ts
var report_verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/util/log.ts
var log = __webpack_require__(29906);
// EXTERNAL MODULE: ./src/util/redact.ts
var redact = __webpack_require__(50767);
;// CONCATENATED MODULE: ./src/hosts/terminal/findings.ts


const COLOURS = { error: 'red', warning: 'yellow', notice: 'blue' };
/** The text is the model's or a file's, so it loses what a terminal or a CI log would obey. */
function indent(text, gutter) {
    const lines = (0,log/* escapeCommands */.g)(text.trimEnd()).split('\n');
    return lines.map((line, index) => `${gutter(index)}${line}`.trimEnd()).join('\n');
}
function describe(finding, path, paint) {
    const { line, severity, title, message, code, suggestion, resolved } = finding;
    const place = paint('bold', (0,log/* escapeCommands */.g)(`${(0,util_text/* oneLine */.TN)(path, 1_000)}:${line}:`));
    const remark = resolved ? '' : ' (no such file or line)';
    const heading = `${place} ${paint(COLOURS[severity], `${severity}:`)} ${(0,log/* escapeCommands */.g)((0,util_text/* oneLine */.TN)(title))}${remark}`;
    const blocks = [heading];
    if (code) {
        blocks.push(indent(code, (index) => paint('dim', `${String(line + index).padStart(6)} | `)));
    }
    blocks.push(indent(message, () => '  '));
    if (suggestion) {
        blocks.push('  Suggested code:', indent(suggestion, () => paint('green', '       | ')));
    }
    return blocks.join('\n');
}
/** `toPath` turns a path from the repository's root into one from the current folder. */
function listFindings({ title = '', result, findings = [] }, toPath, paint) {
    const { summary } = result;
    const blocks = findings.map((finding) => describe(finding, finding.resolved ? toPath(finding.path) : finding.path, paint));
    return [(0,log/* escapeCommands */.g)(summary), ...blocks, paint('bold', title)].join('\n\n');
}

;// CONCATENATED MODULE: ./src/hosts/terminal/print.ts








function painterFor(stream) {
    const { NO_COLOR, FORCE_COLOR = '0' } = process.env;
    const hasColour = !NO_COLOR && (stream.isTTY || FORCE_COLOR !== '0');
    // By itself, a newer Node would judge by standard output, and an older one not at all.
    return (style, text) => (hasColour ? (0,external_node_util_.styleText)(style, text, { validateStream: false }) : text);
}
function printLine(line) {
    process.stderr.write(`${line}\n`);
}
/** The answer alone goes to standard output, and everything else to standard error. */
class Printer {
    redact;
    log;
    /** The report takes the place of the answer. */
    printsReport;
    /** Takes the raw arguments, since it must also print that they cannot be parsed. */
    constructor(argv) {
        // A reader such as `head` may leave early, and the verdict still decides the exit code.
        for (const stream of [process.stdout, process.stderr])
            stream.on('error', () => undefined);
        this.redact = (0,redact/* redactor */.$p)((0,secrets/* findSecrets */.d)({ settings: settingsIn(argv) }, process.env));
        this.printsReport = argv.includes('--json');
        this.log = (0,log/* createLog */.h)({
            print: printLine,
            warn: printLine,
            debugging: argv.includes('--gemini-debug'),
            redact: (message) => inFlagTerms(this.redact(message)),
        });
    }
    text(untrusted) {
        // A GitHub runner obeys commands in a script's output too. Elsewhere the text stays as it is.
        const text = process.env.GITHUB_ACTIONS
            ? (0,log/* escapeCommands */.g)(untrusted)
            : (0,util_text/* withoutControls */.DJ)(untrusted);
        if (text)
            process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
    }
    findings(report, toPath) {
        process.stdout.write(`${listFindings(report, toPath, painterFor(process.stdout))}\n`);
    }
    json(value) {
        const json = JSON.stringify((0,redact/* redactDeep */.KL)(value, this.redact), null, 2);
        // The same JSON value, in a spelling that no CI log takes for a command.
        process.stdout.write(`${json.replace(/#(?=[^ -~]*\[)/g, '\\u0023')}\n`);
    }
    /** The end of every run: the whole of `judgement` under `--json`, its reasons and its verdict. */
    judgement(judgement) {
        const { verdict, reasons } = judgement;
        if (this.printsReport)
            this.json(judgement);
        for (const reason of reasons)
            this.log.warning(reason);
        const colour = report_verdict/* EXIT_CODES */.ai[verdict] === 0 ? 'green' : 'red';
        printLine(`Verdict: ${painterFor(process.stderr)(colour, verdict)}`);
    }
}

// EXTERNAL MODULE: ./src/report/outcome.ts + 2 modules
var outcome = __webpack_require__(66328);
// EXTERNAL MODULE: ./src/run.ts + 38 modules
var run = __webpack_require__(30789);
;// CONCATENATED MODULE: ./src/cli.ts








/** Returns the exit code. */
async function main(argv, version) {
    (0,network/* addProxySchemes */.q)(process.env);
    const printer = new Printer(argv);
    try {
        const args = readArguments(argv);
        if (args.values.help ?? args.values.version) {
            printer.text(args.values.help ? help() : version);
            return 0;
        }
        if (args.words[0] === 'audit') {
            const audit = await auditSaved(args.words.slice(1));
            printer.judgement(audit);
            return report_verdict/* EXIT_CODES */.ai[audit.verdict];
        }
        const report = await (0,run/* run */.e)(new TerminalHost(args, printer));
        return report_verdict/* EXIT_CODES */.ai[report.verdict];
    }
    catch (error) {
        printer.judgement((0,outcome/* createReport */.LU)({ error }));
        return report_verdict/* EXIT_CODES */.ai.error;
    }
}


/***/ })

};
