import type { ReactElement } from 'react';

export function Logo(): ReactElement {
  return (
    <span className="logo">
      <svg width="24" height="24" viewBox="0 0 24 24" aria-hidden>
        <rect width="24" height="24" rx="6" fill="var(--accent)" />
        <path d="M6 18V10h3.5v8zm4.5 0V6H14v12zm4.5 0v-5h3v5z" fill="white" />
      </svg>
      Precinct
    </span>
  );
}
