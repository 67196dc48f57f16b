import { afterAll } from '@jest/globals';
import { removeTempFolders } from './files.js';

afterAll(removeTempFolders);
