import { modules } from './open-precinct';
import { openApiDocument } from './platform/http/openapi';

const endpoints = modules.flatMap(({ routes }) => routes.map(({ endpoint }) => endpoint));
console.log(JSON.stringify(openApiDocument(endpoints), null, 1));
