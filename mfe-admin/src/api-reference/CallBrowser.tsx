import { useAddressValues } from '@precinct/shared-ui';
import { Input } from 'antd';
import { type ReactElement, useState } from 'react';
import { SideList } from '../side-list/SideList';
import { CallDetails } from './CallDetails';
import { type ApiCall, callsMatching } from './api-document';
import './api-reference.css';

const MOST_SHOWN = 100;

function CallList({ calls }: { calls: ApiCall[] }): ReactElement {
  const [opened, setOpened] = useState<ApiCall>();
  return (
    <ul className="api-calls">
      {calls.slice(0, MOST_SHOWN).map((one) => (
        <li key={`${one.method} ${one.path}`}>
          <button
            type="button"
            aria-expanded={one === opened}
            onClick={() => setOpened(one === opened ? undefined : one)}
          >
            <strong>{one.method}</strong> <code>{one.path}</code> <span className="soft">{one.summary}</span>
          </button>
          {one === opened && <CallDetails apiCall={one} />}
        </li>
      ))}
      {calls.length === 0 && <li className="soft api-calls-note">No call matches.</li>}
      {calls.length > MOST_SHOWN && (
        <li className="soft api-calls-note">
          These are the first {MOST_SHOWN} of {calls.length}. Choose a tag, or search, for the others.
        </li>
      )}
    </ul>
  );
}

export function CallBrowser({ calls }: { calls: ApiCall[] }): ReactElement {
  const address = useAddressValues();
  const [search, setSearch] = useState('');
  const found = callsMatching(calls, search);
  const counts = new Map<string, number>();
  for (const { tag } of found) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  const tag = [...counts.keys()].find((one) => one === address.text('tag')) ?? '';
  const tags = [...counts].map(([key, count]) => ({ key, title: key, count }));

  return (
    <SideList
      label="Tags"
      items={[{ key: '', title: 'All calls', count: found.length }, ...tags]}
      current={tag}
      onChoose={(next) => address.set({ tag: next })}
    >
      <Input
        type="search"
        aria-label="Search the calls"
        placeholder="Search by path, summary or permission"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <CallList key={tag} calls={tag ? found.filter((one) => one.tag === tag) : found} />
    </SideList>
  );
}
