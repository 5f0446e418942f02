import { fieldInWords } from './field-words';

test.each([
  ['lines.0.unit_price', 'Lines 1 unit price'],
  ['fm_code_id', 'FM code'],
  ['lines.2.gst', 'Lines 3 GST'],
  ['slab', 'Slab'],
])('%s is called "%s"', (path, words) => {
  expect(fieldInWords(path)).toBe(words);
});
