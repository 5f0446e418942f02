import { axisMarks } from './axis-marks';

test.each([
  [0, [0, 1]],
  [5, [0, 1, 2, 3, 4, 5]],
  [57, [0, 20, 40, 60]],
  [1216, [0, 500, 1000, 1500]],
  [0.3, [0, 0.1, 0.2, expect.closeTo(0.3)]],
])('the axis for %p', (highest, marks) => {
  expect(axisMarks(highest)).toEqual(marks);
});
