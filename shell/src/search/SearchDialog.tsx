import type { Tone } from '@precinct/shared-api';
import { type FoundRecord, searchApi } from '@precinct/shared-api/platform';
import { useApi, useSession } from '@precinct/shared-auth';
import { Icon, StatusTag, useDebounced } from '@precinct/shared-ui';
import { Input, Modal } from 'antd';
import { type KeyboardEvent, type ReactElement, useEffect, useEffectEvent, useId, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Section } from '../routing/sections';
import { usePages } from '../routing/use-pages';
import { useVisitor } from '../routing/use-visitor';
import { findPages } from './find-pages';

type Result = Pick<FoundRecord, 'kind' | 'title' | 'detail' | 'address'> &
  Partial<Pick<FoundRecord, 'status' | 'tone'>>;

const reveal = (option: HTMLElement | null): void => option?.scrollIntoView({ block: 'nearest' });

export function SearchDialog({ section, onClose }: { section: Section; onClose: () => void }): ReactElement {
  const id = useId();
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const [active, setActive] = useState(0);
  const [isEnterWaiting, setEnterWaiting] = useState(false);
  const text = typed.trim();
  const search = useDebounced(text);
  const { data, error } = useApi(searchApi.find, search ? { search } : null, { quiet: true });
  const where = { viewer: useVisitor(), section, contractId: useSession((session) => session.contractId) };
  const pages = findPages(usePages(), text, where).map((page) => ({ ...page, kind: 'Page' }));
  // Records found for older text are not offered, or a quick Enter would open the wrong one.
  const isSearching = text !== '' && (search !== text || (!data && !error));
  const results: Result[] = text === '' ? [] : [...pages, ...(isSearching ? [] : (data?.items ?? []))];

  function open(result: Result | undefined): void {
    if (!result) return setEnterWaiting(isSearching);
    onClose();
    void navigate(result.address);
  }

  const openFirst = useEffectEvent(() => open(results[0]));
  useEffect(() => {
    if (isEnterWaiting && !isSearching) openFirst();
  }, [isEnterWaiting, isSearching]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step || event.key === 'Enter') event.preventDefault();
    if (step && results.length > 0) setActive((active + step + results.length) % results.length);
    if (event.key === 'Enter') open(results[active]);
  }

  function note(): string {
    if (text === '') return 'Type a page, a number such as RWO 42, a name, a tag or a postal code.';
    if (isSearching) return 'Searching…';
    return (
      error?.message ??
      (results.length === 0 ? 'Nothing that you may open matches.' : '↑ ↓ to choose, and Enter to open')
    );
  }

  return (
    <Modal
      open
      className="search-dialog"
      title={<span className="visually-hidden">Search</span>}
      width={680}
      style={{ top: 64 }}
      footer={null}
      closable={false}
      onCancel={onClose}
    >
      <Input
        autoFocus
        size="large"
        role="combobox"
        aria-label="Search"
        aria-expanded={results.length > 0}
        aria-controls={id}
        aria-activedescendant={results[active] && `${id}-${active}`}
        autoComplete="off"
        maxLength={100}
        prefix={<Icon name="search" />}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          setActive(0);
          setEnterWaiting(false);
        }}
        onKeyDown={onKeyDown}
      />
      <ul id={id} role="listbox" aria-label="Results" hidden={results.length === 0}>
        {results.map((result, at) => (
          <li
            key={result.address}
            id={`${id}-${at}`}
            ref={at === active ? reveal : undefined}
            role="option"
            aria-selected={at === active}
            onMouseMove={() => setActive(at)}
            onClick={() => open(result)}
          >
            <span className="soft">{result.kind}</span>
            <strong>{result.title}</strong>
            <span className="soft">{result.detail}</span>
            {result.status && (
              <StatusTag status={result.status} tones={{ [result.status]: result.tone as Tone }} />
            )}
          </li>
        ))}
      </ul>
      <p role="status" className="soft">
        {note()}
      </p>
    </Modal>
  );
}
