import { pagesOf, textOfPdf } from '../../testing/read-pdf';
import { linesTable } from './page-parts';
import { reportPdf } from './report-pdf';

const letterhead = { heading: '海港 Estate', subheading: null, footer: 'In confidence' };
const lines = linesTable(
  [{ label: 'Line', width: 200 }],
  Array.from({ length: 700 }, (_, at) => [`Line ${at + 1}`]),
);

test('a long report comes back whole from its thread, also after one that failed', async () => {
  const [broken, whole] = await Promise.allSettled([
    reportPdf('broken', letterhead, [lines, { image: 'no-such-picture.png' }]),
    reportPdf('a/b', letterhead, [lines]),
  ]);
  expect(broken.status).toBe('rejected');
  if (whole.status === 'rejected') throw whole.reason;

  const { name, body } = whole.value;
  expect(name).toBe('a_b.pdf');
  const text = await textOfPdf(body);
  expect(text).toMatch(/^海港 Estate[^]*Line 700\s+In confidence/);
  expect(text).toContain(`Page ${pagesOf(body)} of ${pagesOf(body)}`);
});
