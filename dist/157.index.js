export const id = 157;
export const ids = [157];
export const modules = {

/***/ 38157:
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
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/config/inputs.ts
var inputs = __webpack_require__(64389);
// EXTERNAL MODULE: ./src/config/text-inputs.ts
var text_inputs = __webpack_require__(3161);
// EXTERNAL MODULE: ./src/util/failure.ts
var failure = __webpack_require__(12642);
// EXTERNAL MODULE: ./src/util/files.ts
var files = __webpack_require__(75787);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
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
const OWN_OPTIONS = {
    staged: 'work on exactly what is staged',
    transcript_file: 'save the whole exchange with the model in this file',
    json: 'print the report instead of the answer',
    help: 'show this text',
    version: 'show the version',
};
const flagOf = (name) => name.replaceAll('_', '-');
/** The value of `--settings`, which can hold secrets, also when other arguments are wrong. */
function settingsIn(args) {
    const { values } = (0,external_node_util_.parseArgs)({ args, options: { settings: { type: 'string' } }, strict: false });
    return String(values.settings ?? '');
}
/** The command's options: each input that has a description, each file of a task, and its own. */
class Options {
    #descriptions = new Map();
    constructor(tasks) {
        const files = tasks.flatMap((task) => Object.entries(task.files ?? {}));
        for (const [name, { description }] of [...Object.entries((0,inputs/* allInputs */.j3)(tasks)), ...files]) {
            if (description)
                this.#descriptions.set(name, description);
        }
        for (const [name, description] of Object.entries(OWN_OPTIONS)) {
            this.#descriptions.set(name, description);
        }
    }
    help() {
        const rows = [...this.#descriptions].map(([name, description]) => {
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
${rows.join('\n')}

Credentials come from Gemini CLI's own variables, such as GEMINI_API_KEY.
Exit codes: 0 passed or skipped, 1 violation or findings, 2 error.`;
    }
    read(args) {
        const secret = Object.keys(inputs/* SECRETS */.cW).find((name) => args.some((arg) => arg.split('=')[0] === `--${flagOf(name)}`));
        if (secret) {
            throw new failure/* Failure */.HR(`There is no --${flagOf(secret)}, since other programs can see flags: set Gemini CLI's own variable, such as GEMINI_API_KEY.`);
        }
        const options = {};
        for (const name of this.#descriptions.keys()) {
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
    /** Messages name inputs as the action does. This names them as the command does. */
    inFlagTerms(message) {
        return message.replace(/`([a-z_]+)(?:: (\w+))?`/g, (whole, name, value) => {
            if ((0,util_text/* wasQuoted */.cC)(whole.slice(1, -1)))
                return whole;
            if (name === 'gcp_access_token')
                return '`GOOGLE_CLOUD_ACCESS_TOKEN`';
            if (name in inputs/* SECRETS */.cW)
                return whole.toUpperCase();
            return this.#descriptions.has(name)
                ? `\`--${flagOf(name)}${value ? ` ${value}` : ''}\``
                : whole;
        });
    }
}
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

// EXTERNAL MODULE: ./src/agent/audit/tools.ts
var audit_tools = __webpack_require__(42122);
// EXTERNAL MODULE: ./src/agent/gemini/result.ts
var result = __webpack_require__(89432);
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
    if (uncounted && (0,audit_tools/* toolViolations */.xX)(tools, audit_tools/* HARMLESS_STOCK_TOOLS */.js).length === 0) {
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
    const reasons = (0,audit_tools/* toolViolations */.xX)(tools, audit_tools/* HARMLESS_STOCK_TOOLS */.js);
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
// EXTERNAL MODULE: ./src/config/job.ts
var config_job = __webpack_require__(3409);
// EXTERNAL MODULE: ./src/util/deadline.ts
var deadline = __webpack_require__(84054);
;// CONCATENATED MODULE: ./src/hosts/terminal/host.ts










function cacheFolder() {
    const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
    const inHome = process.platform === 'darwin' ? 'Library/Caches' : '.cache';
    return XDG_CACHE_HOME || LOCALAPPDATA || external_node_path_default().join(external_node_os_default().homedir(), inHome);
}
function checkOutputFiles(values, task, tasks) {
    const reasons = [];
    for (const maker of tasks.filter((other) => other !== task)) {
        for (const name of Object.keys(maker.files ?? {}).filter((option) => values[option])) {
            reasons.push(`\`${name}\` needs \`task: ${maker.name}\`: add that, or remove it.`);
        }
    }
    for (const name of ['transcript_file', ...Object.keys(task.files ?? {})]) {
        const file = values[name];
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
function capitalised(word) {
    return word.charAt(0).toUpperCase() + word.slice(1);
}
async function temporaryFile(name) {
    return external_node_path_default().join(await (0,promises_.mkdtemp)(external_node_path_default().join(external_node_os_default().tmpdir(), 'gemini-plan-guard-')), name);
}
async function saveFiles(files, task, { values }) {
    await replaceFile(values.transcript_file, files.transcript_file ?? '');
    const paths = {};
    for (const [option, { name = option, pathField }] of Object.entries(task.files ?? {})) {
        const content = files[option];
        const file = values[option] ?? (content && pathField ? await temporaryFile(name) : undefined);
        await replaceFile(file, content);
        if (file && content && pathField)
            paths[option] = external_node_path_default().resolve(file);
    }
    return paths;
}
/** A person reads a terminal and a hook's output. Anything else gets Markdown, which it may post. */
function printAnswer(report, { task, setup }, { values }, printer) {
    const isForPerson = process.stdout.isTTY || values.staged;
    if (values.output_schema && report.result !== undefined) {
        printer.json(report.result);
    }
    else if (task.print && report.answer && isForPerson && 'checkout' in setup) {
        const toPath = (file) => external_node_path_default().relative('', external_node_path_default().join(setup.checkout.root, file));
        printer.painted((paint) => task.print?.(report, { paint, toPath }) ?? '');
    }
    else {
        printer.text(report.answer);
    }
}
/** Runs a task in the current folder. */
async function openTerminal(tasks, args, printer, programs) {
    const { values } = args;
    const { log, redact } = printer;
    const parsed = (0,inputs/* parseInputs */.TL)({ ...values, prompt: await promptOf(args, log) }, tasks);
    const job = await (0,config_job/* createJob */._)(tasks, parsed, {
        workspace: process.cwd(),
        env: process.env,
        topic: values.staged ? 'change' : undefined,
        allowsAnyFolder: true,
        validate: (task) => checkOutputFiles(values, task, tasks),
    });
    const source = { kind: values.staged ? 'staged' : 'folder' };
    const target = { commit: '', isChange: false, read: () => Promise.resolve({ source }) };
    let saved = {};
    return {
        job,
        log,
        redact,
        deadline: (0,deadline/* startDeadline */.db)(job.inputs.timeout_minutes, deadline/* REAL_CLOCK */.Ib),
        folders: { temp: external_node_os_default().tmpdir(), cache: cacheFolder(), programs },
        locate: () => Promise.resolve(target),
        async save(files) {
            // A mistake on the command line must not cost the user an earlier run's files.
            saved = job.setup instanceof failure/* Failure */.HR ? {} : await saveFiles(files, job.task, args);
            return saved;
        },
        finish({ report }) {
            const { notes, leftOut } = report;
            if (!printer.printsReport)
                printAnswer(report, job, args, printer);
            for (const note of notes)
                log.info(note);
            if (leftOut.length > 0) {
                log.info(`Left out: ${(0,util_text/* count */.U9)(leftOut.length, 'item')}, which --json lists`);
            }
            for (const file of Object.values(saved)) {
                log.info(`${capitalised(job.task.name)} saved in ${file}`);
            }
            printer.judgement(report);
            return Promise.resolve();
        },
    };
}

// EXTERNAL MODULE: ./src/config/secrets.ts
var secrets = __webpack_require__(38019);
// EXTERNAL MODULE: ./src/report/verdict.ts
var report_verdict = __webpack_require__(90687);
// EXTERNAL MODULE: ./src/util/log.ts
var log = __webpack_require__(29906);
// EXTERNAL MODULE: ./src/util/redact.ts
var redact = __webpack_require__(50767);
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
    constructor(argv, options) {
        // A reader such as `head` may leave early, and the verdict still decides the exit code.
        for (const stream of [process.stdout, process.stderr])
            stream.on('error', () => undefined);
        this.redact = (0,redact/* redactor */.$p)((0,secrets/* findSecrets */.d)({ settings: settingsIn(argv) }, process.env));
        this.printsReport = argv.includes('--json');
        this.log = (0,log/* createLog */.h)({
            print: printLine,
            warn: printLine,
            debugging: argv.includes('--gemini-debug'),
            redact: (message) => options.inFlagTerms(this.redact(message)),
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
    /** `render` must give text that is safe for a terminal. */
    painted(render) {
        process.stdout.write(`${render(painterFor(process.stdout))}\n`);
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

// EXTERNAL MODULE: ./src/report/outcome.ts
var outcome = __webpack_require__(85066);
;// CONCATENATED MODULE: ./src/cli.ts










const TASKS = Object.values(tasks);
/** Returns the exit code. */
async function main(argv, version, programs) {
    (0,network/* addProxySchemes */.q)(process.env);
    const options = new Options(TASKS);
    const printer = new Printer(argv, options);
    try {
        const args = options.read(argv);
        if (args.values.help ?? args.values.version) {
            printer.text(args.values.help ? options.help() : version);
            return 0;
        }
        if (args.words[0] === 'audit') {
            const audit = await auditSaved(args.words.slice(1));
            printer.judgement(audit);
            return report_verdict/* EXIT_CODES */.ai[audit.verdict];
        }
        const host = await openTerminal(TASKS, args, printer, programs);
        (0,deadline/* stopOnSignals */.ZI)(host.deadline);
        const report = await (0,run/* run */.e)(host);
        return report_verdict/* EXIT_CODES */.ai[report.verdict];
    }
    catch (error) {
        printer.judgement((0,outcome/* createReport */.L)({ error }));
        return report_verdict/* EXIT_CODES */.ai.error;
    }
}


/***/ })

};
