import type { Slots } from '@precinct/shared-api/federation';
import { defectReportsApi } from '@precinct/shared-api/suppliers';
import { useApi } from '@precinct/shared-auth';
import { Loaded } from '@precinct/shared-ui';
import type { ReactNode } from 'react';
import { DefectActions } from './DefectActions';
import { DefectBody } from './DefectBody';

export default function DefectPart({ defectId, area }: Slots['lmu.defect']): ReactNode {
  const query = useApi(defectReportsApi.get, { id: defectId });
  if (area === 'actions') return query.data && <DefectActions defect={query.data} />;
  return <Loaded query={query}>{(defect) => <DefectBody defect={defect} />}</Loaded>;
}
