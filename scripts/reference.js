import { writeFileSync } from 'node:fs';
import { PAGE, referencePage } from './reference-page.js';

writeFileSync(PAGE, await referencePage());
