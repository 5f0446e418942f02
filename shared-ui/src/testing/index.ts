export * from '@precinct/shared-auth/testing';
export { choose, fillIn, press, user } from './gestures';
export { renderSignedIn } from './render-signed-in';
