import { endpoint, field } from '../core';

export const openApi = endpoint('GET /api/openapi.json', {
  summary: 'Read the description of every call, as an OpenAPI document',
  access: 'public',
  input: field.nothing,
  output: 'file',
});
