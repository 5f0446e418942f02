import { contractLookups } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import { Icon } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useEffect } from 'react';

interface BranchChipProps {
  contract_id: number;
  id: number;
  onClear: () => void;
}

/** Names the branch that limits the list, which the tree may not be showing. One that is gone clears itself. */
export function BranchChip({ contract_id, id, onClear }: BranchChipProps): ReactElement | null {
  const { data } = useApi(contractLookups.properties, { contract_id, id });
  useEffect(() => {
    if (data?.total === 0) onClear();
  }, [data, onClear]);
  const name = data?.items[0]?.name;
  if (!name) return null;
  return (
    <Button
      color="primary"
      variant="filled"
      shape="round"
      size="small"
      iconPlacement="end"
      icon={<Icon name="close" size={13} />}
      title="Show all properties"
      onClick={onClear}
    >
      Within {name.length > 32 ? `${name.slice(0, 32)}…` : name}
    </Button>
  );
}
