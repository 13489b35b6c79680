import { pathToFileURL } from 'node:url';
import { CLI } from './paths.js';
import { runOrStop, setUp } from './setUp.js';

setUp();
console.log('Building Sandtable.');
runOrStop('scripts/build.js');

// npm moves to the checkout, but a file is named from where the user stands.
process.chdir(process.env.INIT_CWD ?? '.');
// In this process, so that stopping it leaves no server behind.
await import(pathToFileURL(CLI).href);
