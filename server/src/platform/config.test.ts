import { readConfig } from './config';

test('with nothing set, serves an embedded store on loopback port 4400', () => {
  expect(readConfig({ PORT: '', DATABASE_URL: '' })).toMatchObject({
    host: '127.0.0.1',
    port: 4400,
    databaseUrl: undefined,
    publicUrl: 'http://127.0.0.1:4400',
  });
});

test.each([
  [{ PORT: 'http' }, 'PORT must be a number from 1 to 65535'],
  [{ DATABASE_URL: 'mysql://localhost/precinct' }, 'DATABASE_URL must start with postgres://'],
  [{ SECRET_KEY: 'short' }, 'SECRET_KEY must have at least 32 characters'],
])('refuses %j by name', (variables, message) => {
  expect(() => readConfig(variables)).toThrow(message);
});
