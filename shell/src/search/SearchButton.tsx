import { Icon } from '@precinct/shared-ui';
import { type ReactElement, useEffect, useState } from 'react';
import type { Section } from '../routing/sections';
import { SearchDialog } from './SearchDialog';
import './search.css';

export function SearchButton({ section }: { section: Section }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (
        !(event.ctrlKey || event.metaKey) ||
        event.shiftKey ||
        event.altKey ||
        event.key.toLowerCase() !== 'k'
      )
        return;
      event.preventDefault();
      setOpen(true);
    }
    window.addEventListener('keydown', onKey, true);
    return () => window.removeEventListener('keydown', onKey, true);
  }, []);
  return (
    <>
      <button
        type="button"
        className="search-button"
        aria-label="Search everything"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => setOpen(true)}
      >
        <Icon name="search" />
        <span>Search</span>
        <kbd aria-hidden />
      </button>
      {isOpen && <SearchDialog section={section} onClose={() => setOpen(false)} />}
    </>
  );
}
