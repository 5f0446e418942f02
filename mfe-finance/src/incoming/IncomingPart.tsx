import type { Slots } from '@precinct/shared-api/federation';
import { incomingDocumentsApi } from '@precinct/shared-api/suppliers';
import { useApi } from '@precinct/shared-auth';
import { Loaded } from '@precinct/shared-ui';
import type { ReactNode } from 'react';
import { IncomingActions } from './IncomingActions';
import { IncomingBody } from './IncomingBody';

export default function IncomingPart({ documentId, area }: Slots['lmu.document']): ReactNode {
  const query = useApi(incomingDocumentsApi.get, { id: documentId });
  if (area === 'actions') return query.data && <IncomingActions document={query.data} />;
  return <Loaded query={query}>{(document) => <IncomingBody document={document} />}</Loaded>;
}
