import { readConfig } from '../config';
import { closeHttp } from './close-http';
import { createHttp } from './create-http';

test('closing lets a request under way finish, and takes no more', async () => {
  const http = await createHttp(readConfig({}));
  let closed: Promise<void> | undefined;
  http.get('/slow', async () => {
    closed = closeHttp(http);
    await new Promise((resolve) => setTimeout(resolve, 200));
    return 'done';
  });
  const url = `${await http.listen({ port: 0, host: '127.0.0.1' })}/slow`;
  expect(await (await fetch(url)).text()).toBe('done');
  await closed;
  await expect(fetch(url)).rejects.toThrow('fetch failed');
});
