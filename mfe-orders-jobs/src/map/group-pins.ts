interface Point {
  x: number;
  y: number;
}

const APART_PX = 40;

/** Gathers the pins that would cover each other on the screen. A group stands where its first pin does. */
export function groupPins<Pin>(pins: Pin[], pointOf: (pin: Pin) => Point): [Pin, ...Pin[]][] {
  const groups: (Point & { members: [Pin, ...Pin[]] })[] = [];
  for (const pin of pins) {
    const { x, y } = pointOf(pin);
    const near = groups.find((group) => Math.abs(group.x - x) < APART_PX && Math.abs(group.y - y) < APART_PX);
    if (near) near.members.push(pin);
    else groups.push({ x, y, members: [pin] });
  }
  return groups.map(({ members }) => members);
}
