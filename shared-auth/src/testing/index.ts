export { dutyWith, profileOf, signInAs, type User } from './users';
export { fileNamed, refusal, server, unreachable, withProgress } from './scripted-server';
export { savedFiles } from './saved-files';
