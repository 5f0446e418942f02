export * from './lifts';
export * from './part-replacements';
export * from './compliance';
