import { useSearchParams } from 'react-router-dom';

/** The selected node of a tree. It is in the address, so that a link shares it along with the filters. */
export function useBranch(
  parameter: string,
): [id: number | undefined, select: (id: number | undefined) => void] {
  const [address, setAddress] = useSearchParams();
  function select(id: number | undefined): void {
    const others = [...address].filter(([name]) => name !== parameter && name !== 'page');
    setAddress(id ? [[parameter, String(id)], ...others] : others, { replace: true });
  }
  return [Number(/^\d{1,9}$/.exec(address.get(parameter) ?? '')) || undefined, select];
}
