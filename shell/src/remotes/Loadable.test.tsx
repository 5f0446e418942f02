import type { RemoteManifest } from '@precinct/shared-api/federation';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { PageFailure, Waiting } from './failure-notices';
import { Loadable, type Loader } from './Loadable';
import { useManifests } from './manifests';

const remote = { name: 'mfe-finance', title: 'Finance', version: '1.4.0' } as RemoteManifest;
const Invoices = ({ year }: { year: number }) => <h1>Invoices of {year}</h1>;
const tryAgain = () => userEvent.click(screen.getByRole('button', { name: 'Try again' }));

function show(id: string, load: Loader) {
  return render(
    <>
      <nav>Menu</nav>
      <Loadable
        id={id}
        load={load}
        props={{ year: 2026 }}
        waiting={<Waiting />}
        failed={(failure) => <PageFailure {...failure} remote={remote} />}
      />
    </>,
  );
}

beforeEach(() => {
  jest.spyOn(console, 'error').mockImplementation(() => undefined);
  window.fetch = async () => Response.json({ remotes: [remote] });
});
afterEach(() => jest.restoreAllMocks());

test('code is fetched once, and drawn without waiting the second time', async () => {
  const load = jest.fn().mockResolvedValue({ default: Invoices });
  const { unmount } = show('once', load);
  expect(screen.getByRole('status')).toHaveTextContent('Loading');
  await screen.findByRole('heading', { name: 'Invoices of 2026' });
  unmount();
  show('once', load);
  expect(screen.getByRole('heading')).toHaveTextContent('Invoices of 2026');
  expect(load).toHaveBeenCalledTimes(1);
});

test('a failed load names the remote, and Try again reads the remotes afresh and recovers', async () => {
  const load = jest.fn().mockRejectedValueOnce(new Error('Down')).mockResolvedValue({ default: Invoices });
  show('down', load);
  expect(await screen.findByRole('alert')).toHaveTextContent(
    /Finance cannot be reached.*mfe-finance 1\.4\.0/,
  );
  await tryAgain();
  await screen.findByRole('heading', { name: 'Invoices of 2026' });
  expect(screen.queryByRole('alert')).toBeNull();
  expect(useManifests.getState().remotes).toEqual([remote]);
});

test('a throw while drawing leaves the rest of the page, and Try again draws again', async () => {
  let isBroken = true;
  function Fragile() {
    if (isBroken) throw new Error('Broken');
    return <h1>Mended</h1>;
  }
  show('fragile', async () => ({ default: Fragile }));
  expect(await screen.findByRole('alert')).toHaveTextContent('Finance ran into a fault');
  expect(screen.getByRole('navigation')).toHaveTextContent('Menu');
  isBroken = false;
  await tryAgain();
  expect(await screen.findByRole('heading', { name: 'Mended' })).toBeVisible();
});
