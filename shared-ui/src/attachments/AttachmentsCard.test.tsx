import { type Attachment, attachmentsApi, filesApi } from '@precinct/shared-api/platform';
import { screen, waitFor } from '@testing-library/react';
import {
  choose,
  fileNamed,
  fillIn,
  press,
  refusal,
  renderSignedIn,
  savedFiles,
  server,
  user,
} from '../testing';
import { AttachmentsCard } from './AttachmentsCard';

const photo: Attachment = {
  id: 11,
  attachable_type: 'orders',
  attachable_id: 5,
  attachment_type: 'Photo',
  image_file_title: 'Leak',
  image_file_name: 'leak.png',
  image_content_type: 'image/png',
  file_type: 'png',
  file_size: 10,
  user_name: 'Ravi',
  user_department: 'Plumbing',
  image_updated_at: '2026-03-31T16:30:00Z',
  time_zone: 'Asia/Singapore',
  url: { original: '/leak.png' },
};

const card = (canChange = true) => (
  <AttachmentsCard ownerType="orders" ownerId={5} types={['Photo', 'Quotation']} canChange={canChange} />
);
const clickText = async (text: string) => user.click(await screen.findByText(text));

beforeEach(() => server.on(attachmentsApi.list, { items: [photo], total: 1 }));

test("it lists the owner's files, each with a preview in a new tab", async () => {
  renderSignedIn(card());
  const preview = await screen.findByRole('link', { name: 'Preview Leak' });
  expect(preview).toHaveAttribute('href', '/v2/files/11');
  expect(preview).toHaveAttribute('target', '_blank');
  expect(preview.closest('[role=row]')).toHaveTextContent('PhotoLeakpngRaviPlumbing01.04.2026 00:30');
  expect(server.lastInput(attachmentsApi.list)).toMatchObject({
    attachable_type: 'orders',
    attachable_id: 5,
    limit: 100,
  });
});

test('a supplier who may not change them previews in their own portal', async () => {
  renderSignedIn(card(false), { profile: { organization: { id: 2, name: 'Pipes', is_supplier: true } } });
  expect(await screen.findByLabelText('Preview Leak')).toHaveAttribute('href', '/supplier-portal/files/11');
  expect(screen.queryAllByText(/^(Add|Delete|Settings)$/)).toEqual([]);
});

test('a failure to load is reported', async () => {
  server.on(attachmentsApi.list, refusal(500));
  renderSignedIn(card());
  expect(await screen.findByText('Can not load the Attachments')).toBeInTheDocument();
});

test('Download needs a selection, and says how it went', async () => {
  server.on(filesApi.download, refusal(500), fileNamed('leak.png'));
  renderSignedIn(card());
  expect(screen.getByRole('button', { name: 'Download' })).toBeDisabled();
  await user.click(await screen.findByLabelText(/^Select (Leak|Photo)$/));
  await clickText('Download');
  await screen.findByText('Can not download file');
  await clickText('Download');
  await screen.findByText('Download attachment successfully!');
  expect([server.lastInput(filesApi.download), savedFiles]).toEqual([{ ids: [11] }, ['leak.png']]);
});

test('adding needs a type and a file, and then the list is read again', async () => {
  server.on(attachmentsApi.list, { items: [], total: 0 }, { items: [photo], total: 1 });
  server.on(attachmentsApi.add, { ids: [11] });
  renderSignedIn(card());
  await clickText('Add');
  await clickText('SUBMIT');
  await screen.findByText('Please select a attachment type');
  await screen.findByText('Please select a file');

  await choose('Attachment type', 'Quotation');
  await user.upload(screen.getByLabelText('File'), new File(['x'], 'leak.png'));
  await clickText('SUBMIT');
  await screen.findByText('Leak');
  expect(server.inputs(attachmentsApi.add)).toMatchObject([
    { type: 'orders', id: 5, attachment_type: 'Quotation', attachments: [{ name: 'leak.png' }] },
  ]);
});

test('a row opens for editing, which needs no new file', async () => {
  server.on(attachmentsApi.update, { id: 11 });
  renderSignedIn(card());
  await clickText('Leak');
  await fillIn('File title', 'Leak at the sink');
  await clickText('SUBMIT');
  await waitFor(() =>
    expect(server.inputs(attachmentsApi.update)).toEqual([
      { id: 11, attachment_type: 'Photo', file_title: 'Leak at the sink' },
    ]),
  );
});

test('deleting names the owner and the files', async () => {
  server.on(attachmentsApi.delete, { total: 1, skipped: [] });
  renderSignedIn(card());
  await user.click(await screen.findByLabelText(/^Select (Leak|Photo)$/));
  await clickText('Delete');
  await press('Delete', await screen.findByRole('dialog'));
  await screen.findByText('Successfully deleted attachment');
  expect(server.inputs(attachmentsApi.delete)).toEqual([
    { attachable_type: 'orders', attachable_id: 5, ids: [11] },
  ]);
});
