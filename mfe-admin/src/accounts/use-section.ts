import { useLocation } from 'react-router-dom';

interface SectionAddress {
  /** Such as `/settings`. Links stay within it. */
  section: string;
  /** The parts of the address after that. */
  parts: string[];
}

export function useSection(): SectionAddress {
  const [, section = 'settings', ...parts] = useLocation().pathname.split('/');
  return { section: `/${section}`, parts };
}
