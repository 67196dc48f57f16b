// Runs in Gemini CLI's process. It loads the CLI's code, and holds the CLI back until its work is known.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { allowRouteFolders, delegateSearch, mendNode } from './workarounds.mjs';
const OWN_IMPORT = /(?:from |import |import\()"(\.\/[\w-]+\.js)"/g;
/** The CLI's entry script would run at once, so only the modules that it names are loaded. */
async function loadModules(entry) {
    const exported = {};
    for (const [, name = ''] of readFileSync(entry, 'utf8').matchAll(OWN_IMPORT)) {
        Object.assign(exported, await import(new URL(name, entry).href));
    }
    return exported;
}
mendNode();
const cli = await loadModules(pathToFileURL(process.argv[1] ?? ''));
allowRouteFolders(cli);
// The action writes the work file first, and standard input then.
await once(process.stdin, 'readable');
const { cwd, search } = JSON.parse(readFileSync('work.json', 'utf8'));
delegateSearch(cli, search);
process.chdir(cwd);
process.emit('inSnapshot');
