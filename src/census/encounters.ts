// Whether cycles that share a plane ever meet. Each keeps within a box that moves steadily, so the times at which
// two can be near are found by division, however far off they are. Only those times are looked at cell by cell.
import type { Pausing } from "../pausing.js";
import { areNear, INFLUENCE, ITEMS_PER_PAUSE, sharedNeighborhoods, shifted, WORK_PER_CELL } from "./cells.js";
import { isMoving, type Placed, phaseAt, type Span } from "./cycle.js";

type Interval = readonly [first: number, last: number];

const ALWAYS: Interval = [-Infinity, Infinity];
const NEVER: Interval = [Infinity, -Infinity];
/** Half a cell more than is needed, which outweighs any rounding. */
const MARGIN = INFLUENCE + 0.5;

/** When two spans are near, if the second's origin is `offset` past the first's at time 0. */
function timesNearOnAxis(one: Span, other: Span, offset: number): Interval {
  const least = one.least - other.most - offset - MARGIN;
  const most = one.most - other.least - offset + MARGIN;
  const speed = other.speed - one.speed;
  if (!speed) return least <= 0 && most >= 0 ? ALWAYS : NEVER;
  return speed > 0 ? [least / speed, most / speed] : [most / speed, least / speed];
}

function timesNear(one: Placed, other: Placed): Interval {
  const across = timesNearOnAxis(one.cycle.across, other.cycle.across, other.x - one.x);
  if (across === NEVER) return NEVER;
  const down = timesNearOnAxis(one.cycle.down, other.cycle.down, other.y - one.y);
  return [Math.ceil(Math.max(across[0], down[0])), Math.floor(Math.min(across[1], down[1]))];
}

function areNearAt(one: Placed, other: Placed, time: number): boolean {
  const a = phaseAt(one, time);
  const b = phaseAt(other, time);
  return areNear(a.cells, b.cells, b.x - a.x, b.y - a.y);
}

function haveSameVelocity({ cycle: one }: Placed, { cycle: other }: Placed): boolean {
  return one.across.speed === other.across.speed && one.down.speed === other.down.speed;
}

/** Whether two cycles of one velocity come near each other, as they then do again and again. */
function areCompanions(one: Placed, other: Placed): boolean {
  const [first, last] = timesNear(one, other);
  if (first > last) return false;
  if (!isMoving(one.cycle)) return areNear(one.cycle.envelope, other.cycle.envelope, other.x - one.x, other.y - one.y);
  for (let time = 0; ; ) {
    if (areNearAt(one, other, time++)) return true;
    if (time % one.cycle.period === 0 && time % other.cycle.period === 0) return false;
  }
}

/** Calls `visit` with the indices of each pair that keeps together. The list is in the order of `y`. */
export function* forEachCompanions(all: readonly Placed[], visit: (one: number, other: number) => void): Pausing {
  const tallest = all.reduce((most, { cycle: { down } }) => Math.max(most, down.most - down.least), 0);
  for (let index = 0; index < all.length; index++) {
    const one = all[index];
    const farthest = one.y + one.cycle.down.most + MARGIN + tallest;
    for (let other = index + 1; other < all.length && all[other].y <= farthest; other++) {
      if (haveSameVelocity(one, all[other]) && areCompanions(one, all[other])) visit(index, other);
    }
    if ((index + 1) % ITEMS_PER_PAUSE === 0) yield ITEMS_PER_PAUSE * WORK_PER_CELL;
  }
}

/** Whether any cell near a ship gets another fate than it would if each cycle were alone. */
function isDisturbed(ship: Placed, all: readonly Placed[], time: number, table: Uint8Array): boolean {
  const origin = phaseAt(ship, time);
  const near = all.filter((other) => {
    const [first, last] = timesNear(ship, other);
    return first <= time && time <= last;
  });
  const lists = near
    .map((other) => phaseAt(other, time))
    .map(({ cells, x, y }) => shifted(cells, x - origin.x, y - origin.y));
  const owners = lists.flatMap((cells, owner) => cells.map(() => owner));
  const own = near.indexOf(ship);
  return sharedNeighborhoods(lists.flat(), owners).some((shares) => {
    let [together, apart] = [0, 0];
    for (const share of shares.values()) {
      together |= share;
      apart += table[share];
    }
    return shares.has(own) && table[together] !== apart;
  });
}

/** The first time, from `from` on, at which a ship hits something; Infinity if none ever does. There must be no companions. */
export function* firstCollision(all: readonly Placed[], from: number, table: Uint8Array): Pausing<number> {
  let collision = Infinity;
  for (const ship of all) {
    if (!isMoving(ship.cycle)) continue;
    collision = collisionOf(ship, all, [from, collision], table);
    yield all.length * WORK_PER_CELL;
  }
  return collision;
}

/** The first time in an interval at which one ship hits something, or else the interval's end. */
function collisionOf(ship: Placed, all: readonly Placed[], [from, end]: Interval, table: Uint8Array): number {
  let collision = end;
  for (const other of all) {
    if (haveSameVelocity(ship, other)) continue;
    const [first, last] = timesNear(ship, other);
    for (let time = Math.max(first, from); time <= last && time < collision; time++) {
      // Past 2^53, generations cannot be told apart, and so a near miss cannot be told from a hit.
      // A literal, since V8 allocates to optimise a read of Number.MAX_SAFE_INTEGER, and Node can deadlock if that
      // happens as a short search exits (https://github.com/nodejs/node/issues/54918).
      if (time >= 2 ** 53) collision = time;
      else if (areNearAt(ship, other, time) && isDisturbed(ship, all, time, table)) collision = time;
    }
  }
  return collision;
}
