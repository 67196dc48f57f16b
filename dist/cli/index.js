#!/usr/bin/env node
import path from 'node:path';
import { cli } from '../index.js';

await cli('1.1.0', path.join(import.meta.dirname, '..', 'programs'));
