import { limits } from '@precinct/shared-api';
import { screen } from '@testing-library/react';
import { useState } from 'react';
import { press, renderSignedIn, user } from '../testing';
import { FileInput } from './FileInput';

const fileOf = (name: string, size = 1) =>
  Object.defineProperty(new File(['x'], name), 'size', { value: size });
const pick = (...files: File[]) => user.upload(screen.getByLabelText('Files'), files);
const chosen = () => screen.queryAllByRole('listitem').map(({ textContent }) => textContent.trim());

function Holder({ multiple }: { multiple?: boolean }) {
  const [files, setFiles] = useState<File[]>([]);
  return <FileInput aria-label="Files" multiple={multiple} value={files} onChange={setFiles} />;
}

test('every allowed kind is taken, in any case, and one can be removed', async () => {
  const names = 'csv xls xlsx docx doc pdf txt jpeg JPG png gif msg html htm zip'
    .split(' ')
    .map((one) => `a.${one}`);
  renderSignedIn(<Holder multiple />);
  await pick(fileOf(names[0]));
  await pick(...names.slice(1).map((name) => fileOf(name)));
  expect(chosen()).toEqual(names);
  await press('Remove a.csv');
  expect(chosen()).toEqual(names.slice(1));
});

test.each(['setup.exe', 'photo.png.bat', 'pdf'])('%s is refused, and the file is cleared', async (name) => {
  renderSignedIn(<Holder />);
  await pick(fileOf('good.pdf'));
  await pick(fileOf(name));
  await screen.findByText(
    'File format is incorrect. Please select a .csv, .xls, .xlsx, .docx, .doc, .pdf, .txt, .jpeg, .jpg, .png, .gif file!',
  );
  expect(chosen()).toEqual([]);
});

test('a file that is too large is refused, and those already chosen stay', async () => {
  renderSignedIn(<Holder multiple />);
  await pick(fileOf('fits.pdf', limits.fileBytes));
  await pick(fileOf('large.pdf', limits.fileBytes + 1));
  await screen.findByText('large.pdf is larger than 25 MB');
  expect(chosen()).toEqual(['fits.pdf']);
});
