import { contractLookups } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import { LinesTable, Loaded, Page, Section } from '@precinct/shared-ui';
import { Input } from 'antd';
import { type ReactElement, useState } from 'react';

export default function __Pascal__Page(): ReactElement {
  const [search, setSearch] = useState('');
  const contracts = useApi(contractLookups.contracts, { search }, { keepPrevious: true });
  const searchBox = <Input aria-label="Find a contract" placeholder="Find a contract" maxLength={200} onChange={({ target }) => setSearch(target.value)} />;
  return (
    <Page title="__Title__" actions={searchBox}>
      <Section title="Your contracts">
        <Loaded query={contracts}>
          {({ items }) => (
            <LinesTable
              lines={items}
              empty="None."
              columns={[
                { key: 'detail', label: 'Code', width: 120 },
                { key: 'name', label: 'Contract' },
              ]}
            />
          )}
        </Loaded>
      </Section>
    </Page>
  );
}
