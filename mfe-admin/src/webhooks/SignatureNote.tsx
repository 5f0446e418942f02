import type { ReactElement } from 'react';

export function SignatureNote(): ReactElement {
  return (
    <p>
      Messages are signed as Standard Webhooks, so any of its libraries can check them. The{' '}
      <code>webhook-signature</code> header is <code>v1,</code> and the base64 HMAC-SHA256 of{' '}
      <code>id.timestamp.body</code>, with the id and timestamp from the <code>webhook-id</code> and{' '}
      <code>webhook-timestamp</code> headers. The key is the secret after <code>whsec_</code>, decoded from
      base64. A message that is sent again keeps its id.
    </p>
  );
}
