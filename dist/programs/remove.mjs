// Removes a folder once its standard input closes, as it does when the action ends or is killed.
import { rmSync } from 'node:fs';
const [, , folder] = process.argv;
process.stdin.resume().on('close', () => {
    if (folder)
        rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});
