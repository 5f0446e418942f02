export * from './lifts';
export * from './part-replacements';
