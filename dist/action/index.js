import path from 'node:path';
import { action } from '../index.js';

await action(path.join(import.meta.dirname, '..', 'programs'));
