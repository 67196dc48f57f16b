"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
// Runs in Gemini CLI's process before anything else, and records what Node really refuses there.
const childProcess = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
// The process starts in a folder of its own, and moves into the snapshot later.
const resultFile = path.resolve('probe.json');
function isRefused(action) {
    try {
        action();
        return false;
    }
    catch (error) {
        return error.code === 'ERR_ACCESS_DENIED';
    }
}
function record(result) {
    fs.writeFileSync(resultFile, JSON.stringify(result));
}
const outside = path.join(process.env.GEMINI_CLI_HOME ?? '', '..', 'outside');
const refused = {
    program: isRefused(() => childProcess.spawnSync(path.join(outside, 'no-such-program'))),
    write: isRefused(() => fs.writeFileSync(outside, '')),
};
record(refused);
// start.mts sends this event.
process.once('inSnapshot', () => {
    const snapshot = process.permission?.has('fs.write', process.cwd()) === false;
    record({ ...refused, snapshot });
});
