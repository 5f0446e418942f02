import { openApi } from '@precinct/shared-api/platform';
import { openApiDocument } from './openapi';
import { publicRoute, type Route } from './route';

let document: Buffer | undefined;

export const openApiRoute: Route = publicRoute(openApi, ({ services }) => {
  document ??= Buffer.from(JSON.stringify(openApiDocument(services.endpoints)));
  return Promise.resolve({
    name: 'openapi.json',
    contentType: 'application/json',
    body: document,
    inline: true,
  });
});
