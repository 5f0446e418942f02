import { setFlagsFromString } from 'node:v8';

// On a large machine V8 lets garbage grow to several times the live heap, which an export would fill. Each collection
// sets the next one's threshold, so this must run before the other modules load.
setFlagsFromString('--heap-growing-percent=30');
