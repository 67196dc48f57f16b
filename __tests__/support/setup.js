import { removeTempFolders } from './files.js';

afterAll(removeTempFolders);
